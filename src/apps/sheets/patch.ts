import morphdom from "morphdom";

const CONTROLS = "input, select, textarea, button";

/**
 * Brings a sheet up to date without replacing it. A hit can land at any moment, and must not cost the user their focus,
 * their scroll position, a half-typed value or a click that is under way.
 */
export function patch(shown: HTMLElement, fresh: HTMLElement): void {
  const hadFocus = shown.contains(document.activeElement);
  morphdom(shown, fresh, {
    getNodeKey: (node) => (node instanceof HTMLElement ? (node.dataset.key ?? node.getAttribute("name")) : undefined),
    onBeforeElUpdated(element, next) {
      if (isUnsaved(element)) return false;
      // morphdom updates only the value of an empty textarea, which would then pass for unsaved.
      if (element instanceof HTMLTextAreaElement) element.defaultValue = next.textContent;
      return true;
    },
  });
  // The control in focus has gone, as a Delete button does. The keyboard carries on from the open tab.
  if (hadFocus && !shown.contains(document.activeElement))
    shown.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
}

function isUnsaved(element: HTMLElement): boolean {
  const isTyped = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
  return isTyped && element.value !== element.defaultValue && element.type !== "checkbox";
}

/** Disables a sheet for someone who cannot edit it, all but the controls that are marked `data-always`. */
export function lock(sheet: HTMLElement): void {
  for (const control of sheet.querySelectorAll(`.hd-sheet :is(${CONTROLS}):not([data-always])`)) {
    control.toggleAttribute("disabled", true);
  }
}
