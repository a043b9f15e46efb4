import { DEFAULT_MATERIAL } from "../../battlefield/obstacles.ts";
import { SYSTEM_ID, systemPath } from "../../platform/text.ts";

/** Adds Material (H24) to a wall's configuration, under its movement restriction. */
export async function addWallMaterial(
  sheet: { id: string; document?: WallDocument },
  html: HTMLElement,
): Promise<void> {
  const name = `flags.${SYSTEM_ID}.material`;
  const group = await foundry.applications.handlebars.renderTemplate(systemPath("templates/config/wall-material.hbs"), {
    id: `${sheet.id}-material`,
    name,
    value: sheet.document?.flags?.[SYSTEM_ID]?.material,
    placeholder: DEFAULT_MATERIAL,
  });
  if (html.querySelector(`[name="${name}"]`)) return;
  html.querySelector('[name="move"]')?.closest(".form-group")?.insertAdjacentHTML("afterend", group);
}
