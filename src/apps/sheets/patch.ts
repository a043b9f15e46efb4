import morphdom from "morphdom";

const CONTROLS = "input, select, textarea, button";

/**
 * Brings a sheet up to date without replacing it. A hit can land at any moment, and must not cost the user their focus,
 * their scroll position, a half-typed value or a click that is under way.
 */
export function patch(shown: HTMLElement, fresh: HTMLElement): void {
  const hadFocus = hasFocus(shown);
  morphdom(shown, fresh, {
    getNodeKey: (node) => (node.nodeType === Node.ELEMENT_NODE ? keyOf(node as HTMLElement) : undefined),
    onBeforeElUpdated(element, next) {
      if (isUnsaved(element)) return false;
      // morphdom updates only the value of an empty textarea, which would then pass for unsaved.
      if (element.matches("textarea")) (element as HTMLTextAreaElement).defaultValue = next.textContent;
      return true;
    },
  });
  // The control in focus has gone, as a Delete button does. The keyboard carries on from the open tab.
  if (hadFocus && !hasFocus(shown)) shown.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
}

/** On v14 the sheet may be in a browser window of its own, with its own document and element classes. */
function hasFocus(element: HTMLElement): boolean {
  return element.contains(element.ownerDocument.activeElement);
}

function keyOf(element: HTMLElement): string | null {
  return element.dataset.key ?? element.getAttribute("name");
}

function isUnsaved(element: HTMLElement): boolean {
  const { value, defaultValue } = element as HTMLInputElement;
  return element.matches("input:not([type=checkbox]), textarea") && value !== defaultValue;
}

/** Disables a sheet for someone who cannot edit it, all but the controls that are marked `data-always`. */
export function lock(sheet: HTMLElement): void {
  for (const control of sheet.querySelectorAll(`.hd-sheet :is(${CONTROLS}):not([data-always])`)) {
    control.toggleAttribute("disabled", true);
  }
}
