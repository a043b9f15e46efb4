import { MODELS } from "../../data/register.ts";
import { setting } from "../../platform/settings.ts";

/** Makes the Create Actor and Create Item dialogs offer only the rulesets that the world plays. */
export function registerCreateDialogs(): void {
  CONFIG.Actor.documentClass = class HullDownActor extends CONFIG.Actor.documentClass {
    static override createDialog(data?: never, createOptions?: never, options?: never): never {
      return super.createDialog(data, createOptions, offering(MODELS.Actor, options)) as never;
    }
  } as typeof CONFIG.Actor.documentClass;
  CONFIG.Item.documentClass = class HullDownItem extends CONFIG.Item.documentClass {
    static override createDialog(data?: never, createOptions?: never, options?: never): never {
      return super.createDialog(data, createOptions, offering(MODELS.Item, options)) as never;
    }
  } as typeof CONFIG.Item.documentClass;
}

function offering(models: object, options: object = {}): never {
  const played = setting("rulesets");
  const types = Object.keys(models).filter((type) => type.startsWith(played));
  return (played === "both" ? options : { types, ...options }) as never;
}
