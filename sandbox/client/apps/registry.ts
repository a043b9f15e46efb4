import type { Data } from "../../shared/data.ts";
import type { Document } from "../documents/document.ts";
import type { Application } from "./application.ts";

type Sheet = new (options: Data) => Application;
interface Registration {
  types?: string[];
  makeDefault?: boolean;
}

const sheets: (Registration & { documentName: string; sheet: Sheet })[] = [];

export function registerSheet(
  owner: { documentName: string },
  _scope: string,
  sheet: Sheet,
  options: Registration = {},
): void {
  sheets.push({ documentName: owner.documentName, sheet, ...options });
}

export function sheetFor(document: Document): Application | undefined {
  const fitting = sheets.filter(
    ({ documentName, types }) => documentName === document.documentName && (types?.includes(document.type) ?? true),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
  return chosen && new chosen.sheet({ document });
}
