/** What is asking to have one weapon drawn. The pointer outranks an open attack dialog for as long as it stays. */
type Holder = "pointer" | "dialog";

interface Preview {
  actor: Actor;
  armId: string;
}

const previews: Partial<Record<Holder, Preview>> = {};
let onChange: (() => void) | undefined;

/** Draws one arm's Field of Fire and lines of fire in place of the selected token's. `null` lets go of it. */
export function previewArm(actor: Actor, armId: string | null, holder: Holder = "pointer"): void {
  if (armId) previews[holder] = { actor, armId };
  else if (previews[holder]?.actor === actor) delete previews[holder];
  onChange?.();
}

/** An element that is removed from under the pointer never hears it leave, so this lets go on its behalf. */
export function dropPointerPreview(): void {
  if (previews.pointer) previewArm(previews.pointer.actor, null);
}

export function currentPreview(): Preview | undefined {
  return previews.pointer ?? previews.dialog;
}

export function watchPreview(listener: () => void): void {
  onChange = listener;
}
