import { expect, test } from "vitest";
import { NUMBERS, SHEPHERD, TRAPPER } from "../rules/index.js";
import { Sketch } from "../testing/sketch.js";
import { createBot, playMatch, STRENGTHS, withDiceHidden } from "./index.js";

const ROOM = "######## #m.T..c# ########";
const firstOrder = (bot, dice) => bot.sample(new Sketch(ROOM, { dice }).view()).at(-1);

test("a shepherd that reads the dice burns a 1, and not a 6; with them hidden it cannot", () => {
  const middle = () => createBot(SHEPHERD, "middle", 1);
  expect(firstOrder(middle(), [1, 6])).toMatchObject({ x: 1 });
  expect(firstOrder(middle(), [6, 1])).toMatchObject({ x: 6 });
  expect(firstOrder(withDiceHidden(middle()), [1, 6])).toMatchObject({ x: 6 });
});

test("the hard trapper keeps a boulder for a low die", () => {
  const sample = (die) =>
    createBot(TRAPPER, "hard", 1).sample(
      new Sketch("################# #BBB....-----..># #################", { hand: ["boulder"], dice: [die] }).view(
        TRAPPER,
      ),
    );
  expect(sample(6)).toEqual([]);
  expect(sample(1)).toMatchObject([{ type: "place", card: "boulder" }]);
});

test.each(STRENGTHS)("the %s shepherd finds its way down a floor", (strength) => {
  const numbers = { ...NUMBERS, floors: NUMBERS.floors.slice(0, 1) };
  for (let seed = 0; seed < 6; seed++) {
    expect(playMatch(seed, { numbers, shepherd: createBot(SHEPHERD, strength, seed) }).escaped).toBe(true);
  }
});

test.each(STRENGTHS)("the %s trapper plays only legal cards, and an idle flock dies on the first floor", (strength) => {
  const bot = createBot(TRAPPER, strength, 1);
  let [asked, played] = [0, 0];
  const sample = (view) => {
    const commands = bot.sample(view, view.tick);
    asked += commands.filter(({ type }) => type === "place").length;
    return commands;
  };
  const result = playMatch(1, {
    trapper: { ...bot, sample },
    onEvent: ({ type }) => (played += Number(type === "place")),
  });
  expect(result).toMatchObject({ escaped: false, floor: 1 });
  expect(asked).toBeGreaterThan(5);
  expect(played).toBe(asked);
});
