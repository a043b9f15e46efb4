import { t } from "../../platform/text.ts";

/** A sheet's tabs in order: the partial that fills each, by its id. */
export type Tabs = Record<string, string>;

interface TabsView {
  tabs: { id: string; label: string; isOpen: boolean }[];
  tab: string;
  /** The partial that fills the open tab. */
  panel: string;
}

export function tabsView(tabs: Tabs, open: string): TabsView {
  return {
    tabs: Object.keys(tabs).map((id) => ({ id, label: t(`Sheet.Tab.${id}`), isOpen: id === open })),
    tab: open,
    panel: `hd-${tabs[open]}`,
  };
}

/** The arrow keys move between tabs, as they do in any tab list. Foundry would otherwise move the selected token. */
export function onTabKey(event: KeyboardEvent): void {
  const tab = event.target as HTMLElement;
  if (tab.role !== "tab") return;
  const { firstElementChild: first, lastElementChild: last } = tab.parentElement!;
  const moves: Record<string, Element | null> = {
    ArrowLeft: tab.previousElementSibling ?? last,
    ArrowRight: tab.nextElementSibling ?? first,
    Home: first,
    End: last,
  };
  const next = moves[event.key] as HTMLElement | undefined;
  if (!next) return;
  event.preventDefault();
  event.stopPropagation();
  next.focus();
  next.click();
}
