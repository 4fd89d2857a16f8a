import { createRun, sampleInputs } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { createBot } from "../bot/index.js";
import { dungeon, eventsFor, indexOf, isLit, isTrap, SHEPHERD, setupFor, TRAPPER, viewFor } from "./index.js";

/** The rules that the shepherd's view breaks. `sighted` has the cells of this floor that have been in sight. */
function leaksOf(state, sighted) {
  const { floor, ground, dice } = state;
  const view = viewFor(state, SHEPHERD);
  const isSpotted = ({ kind, x, y }) =>
    floor.things.some((one) => one.x === x && one.y === y && one.kind === kind && one.seen);
  const rules = {
    "only cells that have been in sight":
      view.cells === Array.from(ground.cells, (cell, at) => (sighted.has(at) ? cell : " ")).join(""),
    "nothing that moves in the dark": [...view.monsters, ...view.boulders].every((body) =>
      isLit(floor, indexOf(ground, body)),
    ),
    "no gas in the dark": view.gas.every((cell) => isLit(floor, cell)),
    "only things that were seen": view.things.every((thing) =>
      isTrap(thing.kind) ? isSpotted(thing) && !thing.hidden : sighted.has(indexOf(ground, thing)),
    ),
    "only the next five dice": String(view.dice) === String(dice.queue.slice(0, 5)),
    "nothing of the cards": !(view.hand ?? view.nextCard ?? view.sites ?? view.knock),
  };
  return Object.keys(rules).filter((rule) => !rules[rule]);
}

test.each(["d", "e"])("through match %s the shepherd is told no secret, and each die taken is told", (seed) => {
  const run = createRun(dungeon, { setup: setupFor(), seed });
  const { state } = run;
  const bots = [createBot(SHEPHERD, "middle", seed), createBot(TRAPPER, "middle", seed)];
  const sightedByFloor = [];
  const [leaks, events] = [new Set(), []];
  while (state.outcome === "playing") {
    sightedByFloor[state.floor.number] ??= new Set();
    const sighted = sightedByFloor[state.floor.number];
    for (let cell = 0; cell < state.ground.cells.length; cell++) if (isLit(state.floor, cell)) sighted.add(cell);
    if (run.tick % 5 === 0) for (const leak of leaksOf(state, sighted)) leaks.add(leak);
    const latest = run.step(sampleInputs(dungeon, bots, state, run.tick));
    if (eventsFor(state, SHEPHERD, latest).some((event) => "card" in event)) leaks.add("no event of a card");
    events.push(...latest.map(({ type }) => type));
  }
  expect([...leaks]).toEqual([]);
  expect(events).toContain("place");
  expect(events.filter((type) => type === "die")).toHaveLength(state.dice.taken);
});
