import { SYSTEM_ID, systemPath, t } from "../platform/text.ts";

export const TOUR_ID = "first-battle";

/** Registers the tour for a first-time GM. It never starts by itself. */
export function registerTour(): void {
  const loaded = foundry.nue.Tour.fromJSON(systemPath(`tours/${TOUR_ID}.json`));
  void loaded.then((tour) => game.tours.register(SYSTEM_ID, TOUR_ID, tour));
  Hooks.on("renderActorDirectory", (_directory, html) => void loaded.then((tour) => offer(tour, html)));
}

/** A world with no actors is a new one. Its GM is offered the tour there, until they take it or make an actor. */
function offer(tour: foundry.nue.Tour, directory: HTMLElement): void {
  directory.querySelector(".hd-welcome")?.remove();
  if (!game.user.isGM || game.actors.size > 0 || tour.status !== "unstarted") return;
  const button = document.createElement("button");
  button.type = "button";
  button.className = "hd-welcome";
  button.textContent = t("Tour.offer");
  button.addEventListener("click", () => {
    button.remove();
    void tour.start();
  });
  directory.querySelector(".directory-header")?.append(button);
}
