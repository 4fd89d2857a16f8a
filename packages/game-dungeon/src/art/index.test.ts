import { expect, test } from "vitest";
import { CARDS, CREATURE_KINDS, QUIRKS, RELICS } from "../rules/index.js";
import { BACKGROUND } from "../view/index.js";
import { pixelsPerUnit, sprites } from "./index.js";

const named = (name) => sprites.find((sprite) => sprite.name === name);
const INTENTS = "idle wander obey fight shiny hungry panic sleep copy forgot alarm stuck hurry curious".split(" ");
const ICONS = `heart belly blade stairs skull shepherd trapper flock trophy floor
  door chest food mushroom shrine cage monster trap rubble lure explore knock`.split(/\s+/);

test("no name is used twice", () => {
  const names = sprites.map(({ name }) => name);
  expect(names.filter((name, i) => names.indexOf(name) !== i)).toEqual([]);
});

test.each([
  ["portrait", CREATURE_KINDS],
  ["quirk", QUIRKS],
  ["intent", INTENTS],
  ["die", [1, 2, 3, 4, 5, 6]],
  ["card", CARDS],
  ["relic", RELICS],
  ["icon", ICONS],
])("the HUD's %s pictures all differ, and stay square in the atlas", (family, members) => {
  const square = { tile: true, svg: expect.stringContaining(`width="${pixelsPerUnit}" height="${pixelsPerUnit}"`) };
  const pictures = members.map((member) => named(`${family}-${member}`));
  expect(pictures).toMatchObject(members.map(() => square));
  expect(new Set(pictures.map(({ svg }) => svg)).size).toBe(members.length);
});

test("each kind of creature looks different with each quirk, in each of seven poses", () => {
  const frames = sprites.filter(({ name }) => CREATURE_KINDS.some((kind) => name.startsWith(`${kind}-`)));
  expect(new Set(frames.map(({ svg }) => svg)).size).toBe(CREATURE_KINDS.length * QUIRKS.length * 7);
});

test("the unknown is the colour of the view's background, so that the map has no edge", () => {
  const stops = named("gloom-3333").svg.match(/stop-color="[^"]+" stop-opacity="[^"]+"/g);
  expect([...new Set(stops)]).toEqual([`stop-color="${BACKGROUND}" stop-opacity="1.000"`]);
});

test("no sprite holds a slip that a renderer would skip in silence", () => {
  for (const { name, svg } of sprites) expect(svg, name).not.toMatch(/NaN|Infinity|undefined|false|--\d/);
});
