/**
 * One user's turn, run in their page through the system's own API. It goes by what that page believes, which may be
 * out of date. Resolves to whether anything was resolved, so that nobody floods a table that has no GM.
 */
export async function takeTurn(seed: number) {
  sandbox.dice.seed(seed);
  const { random } = sandbox.dice;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const { api } = game.system;
  const { isGM } = game.user;
  const scene = canvas.scene ?? game.scenes.active;
  const isArena = scene.name === "Arena";
  const all = scene.tokens.contents;
  const own = all.filter(({ actor }) => actor.isOwner);
  const model = ({ actor }) => actor.system;
  const team = ({ name }) => name.split(" ")[0];
  const canAct = (token) => !model(token).isDown && (model(token).canAct ?? true);

  function attack() {
    const attacker = pick(own.filter(canAct));
    if (!attacker) return undefined;
    const { ruleset, isVehicle } = model(attacker);
    const isCharge = ruleset === "heroic" && isVehicle && random() < 0.4;
    const enemies = all.filter(
      (other) => team(other) !== team(attacker) && model(other).ruleset === ruleset && !model(other).isDown,
    );
    // Everybody favours the same few, so that attacks cross.
    const favoured = enemies.filter((other) => !isCharge || model(other).isVehicle).slice(0, random() < 0.5 ? 3 : 99);
    const chosen = new Set(
      [pick(favoured), ruleset === "skirmish" && random() < 0.4 && pick(favoured)].filter(Boolean),
    );
    const targets = [...chosen].map((target) => ({ target, overrides: { fireAnyway: isGM } }));
    const weapon = isCharge ? "charge" : pick(attacker.actor.items.contents);
    return targets.length > 0 ? api.attack({ attacker, weapon, targets }) : undefined;
  }

  /** What the buttons on sheets and cards post. The API has no call for these. */
  async function ask(action, dice = []) {
    const _id = foundry.utils.randomID();
    const rolls = await Promise.all(dice.map((formula) => new Roll(formula).evaluate()));
    void ChatMessage.create({ _id, type: "request", rolls, system: { messageId: _id, action } }, { keepId: true });
  }
  const ref = ({ uuid, name }) => ({ uuid, name, hidden: false });

  function recover() {
    const away = pick(scene.flags["hull-down"]?.reserve ?? []);
    if (isGM && away) return ask({ kind: "return", subject: ref({ ...away, uuid: `${scene.uuid}.Token.${away.id}` }) });
    const target = pick(own.filter((token) => !canAct(token)));
    return target && api.repair({ target });
  }

  function drive() {
    const loose = pick(all.filter((token) => model(token).outOfControl));
    if (loose) return ask({ kind: "crash", subject: ref(loose), into: { material: 8 } }, ["2d6"]);
    const car = pick(all.filter((token) => token.name.endsWith("car") && !model(token).isWreck));
    const seat = car && pick(["pilot", "passenger"].filter((id) => !model(car).occupants[id]));
    return (
      seat &&
      ask({ kind: "board", subject: ref(car), seat, character: ref(game.actors.getName(`${team(car)} ${seat}`)) })
    );
  }

  function undo() {
    const card = pick(game.messages.contents.slice(-15).filter(({ system }) => system.verdict?.status === "applied"));
    return card && api.undo(card);
  }

  function drag() {
    const vehicles = own.filter((token) => model(token).isVehicle);
    const wrecks = isGM ? vehicles.filter((token) => model(token).isWreck) : [];
    const token = pick(wrecks.length > 0 ? wrecks : vehicles.filter((each) => !model(each).isDown));
    const [top, depth] = token && model(token).ruleset === "heroic" ? [1300, 400] : [100, 800];
    const to = { x: Math.round(200 + random() * 1200), y: Math.round(top + random() * depth) };
    void token?.update({ ...to, rotation: 15 * Math.floor(random() * 24) }).catch(() => {});
  }

  /** Deletes a token in the thick of it, and sets down a fresh one. */
  function replace() {
    const token = pick(all.filter(({ name }) => /tank|squad|drone/.test(name)));
    if (isArena || !token) return;
    const { name, x, y, actorId, baseActor } = token;
    const { width, height } = baseActor.prototypeToken;
    void token.delete().then(
      () => scene.createEmbeddedDocuments("Token", [{ name, x, y, width, height, actorId }]),
      () => {},
    );
  }

  const chances = isGM
    ? [
        [attack, 0.8],
        [attack, 0.3],
        [recover, 0.5],
        [drive, 0.4],
        [undo, 0.4],
        [drag, 0.25],
        [replace, 0.08],
      ]
    : [
        [attack, 1],
        [attack, 0.6],
        [recover, 0.6],
        [drag, 0.15],
      ];
  const asked = chances.filter(([, chance]) => random() < chance).map(([move]) => move());
  const answers = await Promise.allSettled(asked);
  const fault = answers.find(({ status, reason }) => status === "rejected" && !reason.reason);
  if (fault) console.error(fault.reason);
  return answers.some(({ value }) => value?.status === "applied");
}
