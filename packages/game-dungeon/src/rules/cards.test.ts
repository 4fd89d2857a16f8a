import { expect, test } from "vitest";
import { Sketch } from "../testing/sketch.js";
import { legalCells, objectionTo, SHEPHERD, TRAPPER } from "./index.js";

const FLOOR = `
  ##################
  #B....------.::::#
  #.##########.::::#
  #............#####
  ############.....#
  ################>#
  ##################`;

function lit(game, card) {
  const view = game.view(TRAPPER);
  const legal = legalCells(view, card);
  const cells = [...view.cells].map((cell, index) => (legal.includes(index) ? "*" : cell));
  return cells.join("").match(new RegExp(`.{${view.width}}`, "g"));
}
const rows = (picture) => picture.trim().split(/\s+/);

test("a card comes every 8 s, and one that finds the hand full is lost", () => {
  const game = new Sketch(FLOOR, { trapper: true });
  const drawn = [];
  while (drawn.length < 3) drawn.push(game.until("draw").state.tick);
  expect([drawn[2] - drawn[1], game.view(TRAPPER).nextCard]).toEqual([80, 80]);
  expect(game.wait(20).view(TRAPPER).hand).toHaveLength(3);
  game.send({ type: "discard", card: game.view(TRAPPER).hand[0] });
  expect(game.view(TRAPPER).hand).toHaveLength(2);
  expect(game.wait(4).view(TRAPPER).hand).toHaveLength(3);
});

test("no card is dealt without a trapper, nor one that the floor has no place for", () => {
  expect(new Sketch(FLOOR).wait(30).seen("draw")).toEqual([]);
  const game = new Sketch("##### #B..# #...# #####", { trapper: true });
  for (let card = 0; card < 15; card++) game.until("draw").send({ type: "discard", card: game.state.cards.hand[0] });
  expect(new Set(game.seen("draw").map(({ card }) => card))).toEqual(new Set(["snare", "lure"]));
});

test("a snare goes anywhere but within three cells of a creature, or by the stairs", () => {
  expect(lit(new Sketch(FLOOR), "snare")).toEqual(
    rows(`
      ##################
      #....************#
      #.##########*****#
      #....********#####
      ############***..#
      ################.#
      ##################`),
  );
});

test("a boulder needs a straight corridor, and gas a room", () => {
  const game = new Sketch(FLOOR);
  expect(lit(game, "boulder").slice(1, 3)).toEqual(["#.....******.....#", "#.##########.....#"]);
  expect(lit(game, "gas").slice(1, 3)).toEqual(["#............****#", "#.##########.****#"]);
});

test("rubble may force a detour, but never cut off the stairs", () => {
  const game = new Sketch(FLOOR, { hand: ["rubble", "rubble"] });
  expect(lit(game, "rubble").slice(3, 5)).toEqual(["#....*******.#####", "############.....#"]);
  game.send({ type: "place", card: "rubble", x: 8, y: 3 });
  expect(objectionTo(game.view(TRAPPER), "rubble", { x: 8, y: 1 })).toBe("seals");
  game.send({ type: "place", card: "rubble", x: 8, y: 1 });
  expect(game.seen("place")).toHaveLength(1);
});

test.each([
  ["too near", { card: "snare", x: 4, y: 1 }, TRAPPER],
  ["in a wall", { card: "snare", x: 8, y: 2 }, TRAPPER],
  ["past the edge, where the next row would be", { card: "snare", x: 26, y: 0 }, TRAPPER],
  ["not in the hand", { card: "lure", x: 8, y: 1 }, TRAPPER],
  ["by the shepherd", { card: "snare", x: 8, y: 1 }, SHEPHERD],
])("a card played %s stays in the hand", (_, command, seat) => {
  const game = new Sketch(FLOOR, { hand: ["snare"] }).send({ type: "place", ...command }, seat);
  expect(game.view(TRAPPER)).toMatchObject({ hand: ["snare"], things: [{ kind: "stairs" }] });
});

test("a trap in plain sight changes nothing that the shepherd has, until it springs", () => {
  const [trapped, clean] = [0, 1].map(() => new Sketch(FLOOR, { hand: ["snare"], dice: [3] }));
  trapped.send({ type: "place", card: "snare", x: 6, y: 1 });
  clean.wait(0.1);
  for (const game of [trapped, clean]) game.order({ x: 6, y: 1 }).wait(1);
  expect(trapped.view(TRAPPER).things).toContainEqual({ x: 6, y: 1, kind: "snare", uses: 1, hidden: true });
  expect([trapped.view(), trapped.told]).toEqual([clean.view(), clean.told]);
  expect(trapped.until("snare").view().things).toEqual([{ x: 6, y: 1, kind: "snare", uses: 0 }]);
});

test("what is placed out of sight is not shown, even on floor that was seen before", () => {
  const game = new Sketch(FLOOR, { hand: ["rubble"] }).order({ x: 3, y: 3 }).wait(3);
  expect(game.view().cells[1 * 18 + 7]).toBe(".");
  game.send({ type: "place", card: "rubble", x: 7, y: 1 });
  expect([game.seen("place").length, game.view().things]).toEqual([1, []]);
  expect(game.order("B").wait(3).view().things).toMatchObject([{ kind: "rubble" }]);
});
