import type { Data } from "../../shared/data.ts";
import { group, h } from "../ui/dom.ts";
import { DialogV2 } from "./dialog.ts";

/** A box for a path stands in for the file browser. */
export class FilePicker {
  static implementation = FilePicker;

  constructor(readonly options: { current?: unknown; callback: (path: string) => unknown }) {}

  async browse(): Promise<void> {
    const content = h(
      "div",
      {},
      group("Image path", h("input", { type: "text", name: "path", value: this.options.current })),
    );
    const answer = (await DialogV2.input({ window: { title: "Choose an Image" }, content })) as Data | null;
    if (answer) await this.options.callback(answer.path as string);
  }
}
