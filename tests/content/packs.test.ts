import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import build from "../../packs/index.ts";
import { renderPage } from "../../packs/journal.ts";
import { entry, idOf } from "../../packs/sources.ts";
import { contains, corners, gap, gapToSegment } from "../../src/rules/index.ts";

const packs = build();
const actors = [...packs["skirmish-forces"], ...packs["heroic-cast"]];
const fileOf = (path) => path.replace("systems/hull-down/", "");

function sizeOf(path) {
  const [, width, height] = /^<svg [^>]*width="(\d+)" height="(\d+)"/.exec(readFileSync(fileOf(path), "utf8"));
  return [Number(width), Number(height)];
}

test("the sources fill exactly the packs that the manifest declares", () => {
  const declared = JSON.parse(readFileSync("system.json", "utf8")).packs.map(({ name }) => name);
  expect(Object.keys(packs).toSorted()).toEqual(declared.toSorted());
});

test("ids stay as released, since links in people's worlds hold them", () => {
  expect(actors.find(({ name }) => name === "Bulwark Battle Tank")._id).toBe("a9fb31f98dc1c099");
});

test("a misspelt key is named", () => {
  expect(() => entry({ rifles: {} }, "riffles")).toThrow('"riffles"');
});

test("every picture that a pack names exists", () => {
  const paths = JSON.stringify(packs).match(/systems\/hull-down\/[^"]+/g);
  expect(paths.filter((path) => !existsSync(fileOf(path)))).toEqual([]);
});

test.each(actors)("the art of $name has the proportions of its token", ({ prototypeToken: { texture, ...size } }) => {
  expect(sizeOf(texture.src)).toEqual([size.width * 200, size.height * 200]);
});

test("the Heroic vehicles show both sides of Structure 8, and every kind of seat", () => {
  const vehicles = actors.filter(({ type }) => type === "heroicVehicle").map(({ system }) => system);
  expect(vehicles.filter(({ structure }) => structure.max < 8).length).toBeGreaterThanOrEqual(4);
  expect(vehicles.filter(({ structure }) => structure.max >= 8).length).toBeGreaterThanOrEqual(4);
  const kinds = vehicles.flatMap(({ seats }) => seats.flatMap(({ role, exposure }) => [role, exposure]));
  expect(new Set(kinds)).toEqual(new Set(["pilot", "gunner", "passenger", "exposed", "protected", "concealed"]));
});

describe.each(packs.scenes)("$name", (scene) => {
  const seated = JSON.stringify(scene.tokens.map(({ delta }) => delta));
  const shapes = scene.tokens
    .filter(({ actorId }) => !seated.includes(`Actor.${actorId}`))
    .map(({ x, y, width, height, rotation, lockRotation }) => {
      const centre = { x: x + width * 50, y: y + height * 50 };
      return lockRotation
        ? { ...centre, radius: 50 }
        : { ...centre, width: width * 100, length: height * 100, rotation };
    });

  test("is the size of its map, and every hull lies on it", () => {
    const { width, height } = scene;
    expect(sizeOf(scene.background.src)).toEqual([width, height]);
    const map = { x: width / 2, y: height / 2, width, length: height, rotation: 0 };
    const points = shapes.flatMap((shape) => ("radius" in shape ? [shape] : corners(shape)));
    expect(points.filter((point) => !contains(map, point))).toEqual([]);
  });

  test("starts with nobody touching a wall or anybody else", () => {
    const walls = scene.walls.map(({ c }) => ({ a: { x: c[0], y: c[1] }, b: { x: c[2], y: c[3] } }));
    expect(shapes.filter((shape) => walls.some((wall) => gapToSegment(shape, wall) === 0))).toEqual([]);
    expect(shapes.filter((shape) => shapes.some((other) => other !== shape && gap(shape, other) === 0))).toEqual([]);
  });

  test("is on the grid, so that a first drag does not nudge a token sideways", () => {
    expect(scene.tokens.filter(({ actorId, x, y }) => !seated.includes(actorId) && (x % 100 || y % 100))).toEqual([]);
  });
});

describe("a journal page", () => {
  const link = `@UUID[Compendium.hull-down.rules.JournalEntry.${idOf("rules")}.JournalEntryPage.${idOf("heroic.md")}]`;

  test("takes its name from the first heading, which Foundry then draws", () => {
    expect(renderPage("# Skirmish\n\nText.", [])).toEqual({ title: "Skirmish", html: "<p>Text.</p>\n" });
  });

  test.each([
    ["[Heroic](heroic.md)", `${link}{Heroic}`],
    ["[**crashes**](./heroic.md#crashes)", `${link}{crashes}`],
    ["[the API](api.md)", "the API"],
    ["[below](#cover)", "below"],
    ["[Foundry](https://foundryvtt.com)", '<a href="https://foundryvtt.com">Foundry</a>'],
    ["Look![a card](images/card.png)", "Look"],
  ])("renders %s", (markdown, html) => {
    expect(renderPage(markdown, ["heroic.md"]).html).toBe(`<p>${html}</p>\n`);
  });
});
