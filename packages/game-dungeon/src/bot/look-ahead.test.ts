import { createRandom } from "@gridcade/random";
import { sampleInputs } from "@gridcade/render-loop";
import { expect, test, vi } from "vitest";
import { CHARGES, dungeon, indexOf, isLit, SHEPHERD, setupFor, TRAPPER, viewFor } from "../rules/index.js";
import { Sketch } from "../testing/sketch.js";
import { imagine } from "./imagine.js";
import { createBot } from "./index.js";

const start = (seed) => dungeon.init(setupFor({ flock: "motley" }), seed, 1);

/** A state with the same view for this seat, and all else changed. */
function twinOf(state, seat) {
  const twin = dungeon.load(structuredClone(dungeon.save(state)), state);
  const { floor, dice, cards } = twin;
  for (const stream of [dice.stream, cards.stream, twin.whims]) Object.assign(stream, createRandom("other"));
  if (seat === TRAPPER) for (const creature of twin.creatures) creature.whimAt = 0;
  else {
    cards.hand.length = 0;
    floor.things = floor.things.filter(({ seen }) => seen);
    floor.monsters = floor.monsters.filter((monster) => isLit(floor, indexOf(state.ground, monster)));
  }
  return twin;
}

test.each([SHEPHERD, TRAPPER])(
  "hard seat %i looks ahead by its view alone, and by a bounded number of ticks",
  (seat) => {
    const state = start("twins");
    Object.assign(state.pouch.charges, { reroll: 9, swap: 9, bank: 9 });
    const [bot, twinBot, rival] = [
      createBot(seat, "hard", 1),
      createBot(seat, "hard", 1),
      createBot(1 - seat, "middle", 1),
    ];
    const step = vi.spyOn(dungeon, "step");
    const simulated = [];
    while (state.tick < 400) {
      step.mockClear();
      const commands = sampleInputs(dungeon, [bot], state, state.tick);
      simulated.push(step.mock.calls.length);
      const twin = step.mock.calls.length > 0 ? twinOf(state, seat) : state;
      expect(sampleInputs(dungeon, [twinBot], twin, state.tick)).toEqual(commands);
      dungeon.step(state, [...commands, ...sampleInputs(dungeon, [rival], state, state.tick)], () => {});
    }
    step.mockRestore();
    expect(Math.max(...simulated)).toBeGreaterThan(45);
    expect(Math.max(...simulated)).toBeLessThanOrEqual(270);
  },
);

test("an imagined state shows the trapper what the true one does", () => {
  const state = start("imagined");
  const bots = [createBot(SHEPHERD, "middle", 1), createBot(TRAPPER, "middle", 1)];
  while (state.tick < 150) dungeon.step(state, sampleInputs(dungeon, bots, state, state.tick), () => {});
  const view = viewFor(state, TRAPPER);
  const { cells, things, monsters, dice, hand } = view;
  const imagined = viewFor(imagine(view, state.floor.known, "guess"), TRAPPER);
  expect(imagined).toMatchObject({ cells, things, monsters, dice, hand });
});

function play(sketch, seconds) {
  const bot = createBot(SHEPHERD, "hard", 1);
  for (let tick = 0; tick < 10 * seconds; tick++) sketch.send(bot.sample(sketch.view(), tick));
  return sketch;
}

test("the hard shepherd swaps a 1 away from an ogre", () => {
  const sketch = new Sketch("##### #BBO# #BB.# #####", { dice: [1, 3, 3, 6, 6], rules: { relics: CHARGES } });
  sketch.state.pouch.charges.swap = 1;
  expect(play(sketch, 1).events.slice(0, 3)).toMatchObject([{ type: "wake" }, { type: "swap" }, { luck: "great" }]);
});

test("the hard shepherd gives its tinker time to spot a pit in a passage", () => {
  const sketch = play(new Sketch("############## #BT.....p...># ##############", { dice: [2, 2] }), 8);
  expect([sketch.seen("disarm").length, sketch.wounds()]).toEqual([1, [0, 0]]);
});
