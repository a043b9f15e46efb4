import { shooterFor } from "../../combat/declare.ts";
import { envelope } from "../../combat/envelope.ts";
import { outcomeOf } from "../../combat/orders.ts";
import { post } from "../../combat/post.ts";
import { modelOf } from "../../data/actors/actor-model.ts";
import { SkirmishVehicleModel } from "../../data/actors/skirmish-vehicle.ts";
import { requestOf } from "../../data/messages/request.ts";
import { refTo } from "../../data/ref.ts";
import { withChanges } from "../../platform/generation.ts";
import { SYSTEM_ID, t } from "../../platform/text.ts";
import { AttackDialog } from "../attack/dialog.ts";
import { TOUR_ID } from "../tour.ts";
import { becomes, same, skip, type Checks } from "./check.ts";
import { weaponOf } from "./scratch.ts";

type Window = foundry.applications.api.ApplicationV2;

/** Opens a window, looks for something in it, and closes it whatever comes of that. */
async function shows(window: Window, selector: string): Promise<void> {
  try {
    await window.render({ force: true });
    await becomes(() => window.element.querySelector(selector) !== null, true);
    same(/HULLDOWN\.[\w.]+/.exec(window.element.textContent)?.[0], undefined);
  } finally {
    await window.close({ animate: false });
  }
}

/** What the system assumes about documents, windows and chat. */
export const DOCUMENT_CHECKS: Checks = {
  async defaults(scratch) {
    const { width, height, bar1, lockRotation, actorLink } = scratch.actor("tank").prototypeToken;
    same([width, height, bar1.attribute, lockRotation, actorLink], [2, 3, "hp", false, false]);
  },

  async sheets(scratch) {
    const actors = (["hunter", "squad", "car", "hero"] as const).map((role) => scratch.actor(role));
    for (const { sheet } of [...actors, ...actors.flatMap(({ items }) => items.contents)]) {
      await shows(sheet as Window, 'input[name^="system."]');
    }
  },

  async dialog(scratch) {
    const [hunter, tank] = await scratch.duel();
    tank.object!.setTarget(true, { releaseOthers: true });
    await shows(await AttackDialog.open(shooterFor(hunter, weaponOf(hunter))), ".hd-odds li");
  },

  async wallMaterial(scratch) {
    const [wall] = await scratch.scene.createEmbeddedDocuments("Wall", [{ c: [100, 100, 300, 100] }]);
    await shows(wall!.sheet as Window, `[name="flags.${SYSTEM_ID}.material"]`);
  },

  async sidebar() {
    same(document.querySelector(".hd-sidebar-tools") !== null, true);
  },

  async tour() {
    const { steps } = game.tours.get(`${SYSTEM_ID}.${TOUR_ID}`)!;
    const lost = steps.filter(({ selector }) => selector && !document.querySelector(selector));
    same([steps.length > 0, lost.map(({ selector }) => selector)], [true, []]);
  },

  async dropsOnce(scratch) {
    const actor = (await scratch.place("tank", 14, 7)).actor!;
    const sheet = actor.sheet as Window;
    try {
      for (let renders = 0; renders < 3; renders++) await sheet.render({ force: true });
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(scratch.actor("hunter").items.contents[0]!.toDragData()));
      sheet.element.querySelector(".hd-sheet")!.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      await becomes(() => actor.items.size > 0, true);
      // Any second copy was asked for before this round trip began.
      await game.time.sync();
      same(actor.items.size, 1);
    } finally {
      await sheet.close({ animate: false });
    }
  },

  async forces() {
    const { index } = game.packs.get(`${SYSTEM_ID}.skirmish-forces`)!;
    const actorId = index.find(({ _id }) => !game.actors.has(_id))?._id ?? skip("allImported");
    const data = { name: t("SelfCheck.title"), active: false, navigation: false, tokens: [{ actorId }] };
    let scene: Scene | undefined;
    try {
      scene = await Scene.create(data);
      same(modelOf(scene!.tokens.contents[0]!.actor)?.ruleset, "skirmish");
    } finally {
      await scene?.delete();
      await game.actors.get(actorId)?.delete();
    }
  },

  async effects(scratch) {
    const { actor } = await scratch.place("tank", 14, 7);
    const changes = withChanges([{ key: "system.shield", operation: "add", value: "2" }]);
    await actor!.createEmbeddedDocuments("ActiveEffect", [{ name: "Shield", ...changes }]);
    await becomes(() => actor!.system instanceof SkirmishVehicleModel && actor!.system.rules.shield, 6);
  },

  async stamps(scratch) {
    const subject = refTo(await scratch.place("tank", 14, 7));
    const message = await post({ kind: "sustain", subject, points: 1 }, { privacy: "gm" });
    const { posted, wasEdited } = requestOf(message)!;
    await outcomeOf(message);
    same([posted > 0, wasEdited, requestOf(message)!.wasEdited], [true, false, true]);
  },

  async handover(scratch) {
    const player = game.users.find(({ isGM }) => !isGM) ?? skip("noPlayer");
    const subject = refTo(await scratch.place("tank", 14, 7));
    const id = foundry.utils.randomID();
    const system = { messageId: id, action: { kind: "sustain", subject, points: 1 } };
    const data = { ...envelope([subject], "blind", ""), _id: id, type: "request", author: player.id, system };
    const message = (await ChatMessage.create(data as never, { keepId: true })) as ChatMessage;
    const verdict = (): unknown[] => [
      requestOf(message)!.ruling.status,
      requestOf(message)!.ruling.sender === player.id,
    ];
    await becomes(verdict, ["refused", true]);
    same(message.testUserPermission(player, "OWNER"), false);
  },

  async packs() {
    for (const pack of game.packs.filter(({ metadata }) => metadata.packageName === SYSTEM_ID)) {
      const documents = await pack.getDocuments();
      // A v14 scene with no level cannot be played on.
      const sound = documents.filter((each) =>
        each instanceof Actor ? modelOf(each) : (each as { levels?: Set<unknown> }).levels?.size !== 0,
      );
      same([pack.metadata.name, sound.length, sound.length > 0], [pack.metadata.name, pack.index.size, true]);
    }
  },
};
