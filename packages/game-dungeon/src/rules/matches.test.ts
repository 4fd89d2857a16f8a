import { findRegions } from "@gridcade/grid-collision";
import { createRun, encodeReplay, hashState, parseReplay, sampleInputs, verifyReplay } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { createBot } from "../bot/index.js";
import { arrive, bareFloor, groundFor } from "./floors.js";
import { distance, dungeon, indexOf, isLit, isTrap, NUMBERS, SHEPHERD, TRAPPER, viewFor } from "./index.js";

const setup = { numbers: NUMBERS, trapper: true, lesson: false };

function botsFor(seed) {
  const bots = [createBot(SHEPHERD, "middle", seed), createBot(TRAPPER, "middle", seed)];
  return (state) => sampleInputs(dungeon, bots, state, state.tick);
}

test("every floor is stocked as planned, with one thing a cell and no danger at the entrance", () => {
  for (let seed = 0; seed < 40; seed++) {
    for (const [index, plan] of NUMBERS.floors.entries()) {
      const state = dungeon.init(setup, seed, 1);
      state.ground = groundFor(NUMBERS, String(seed), index + 1);
      state.floor = bareFloor(index + 1, state.ground);
      arrive(state);
      const { things, monsters } = state.floor;
      const count = (kind) => things.filter((thing) => thing.kind === kind).length;
      expect(Object.fromEntries(Object.keys(plan.things).map((kind) => [kind, count(kind)]))).toEqual(plan.things);
      expect(monsters).toHaveLength(plan.monsters.length + 1);
      const cells = [...things, ...monsters.slice(1), ...state.creatures].map((each) => indexOf(state.ground, each));
      expect(new Set(cells).size).toBe(cells.length);
      expect(cells.filter((cell) => state.ground.blocked[cell])).toEqual([]);
      const events = [];
      for (let tick = 0; tick < 25; tick++) dungeon.step(state, [], (event) => events.push(event.type));
      expect(events).not.toContain("hurt");
    }
  }
});

test("a lesson opens on a 1 and a 6, with a mushroom and a chest in sight, and nobody can come to harm", () => {
  for (let seed = 0; seed < 150; seed++) {
    const view = viewFor(dungeon.init({ ...setup, lesson: true }, seed, 1), SHEPHERD);
    expect(view.dice.slice(0, 2)).toEqual([1, 6]);
    expect(view.things.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["mushroom", "chest"]));
  }
  const state = dungeon.init({ ...setup, lesson: true }, 1, 1);
  const events = [];
  for (let tick = 0; tick < 4000; tick++) dungeon.step(state, [], (event) => events.push(event));
  expect(events).toEqual([]);
});

test.each(["a", "b", "c"])("through match %s, bodies keep to the floor and the stairs stay in reach", (seed) => {
  const state = dungeon.init(setup, seed, 1);
  const sample = botsFor(seed);
  const faults = [];
  while (state.outcome === "playing") {
    const before = viewFor(state, TRAPPER);
    dungeon.step(state, sample(state), (event) => {
      if (event.type !== "place") return;
      if (before.creatures.some((creature) => distance(creature, event) <= 3)) faults.push("placed too near");
      const blocked = state.ground.blocked.slice();
      for (const thing of state.floor.things) if (thing.kind === "rubble") blocked[indexOf(state.ground, thing)] = 1;
      const { labels } = findRegions({ ...state.ground, blocked });
      const regions = [state.ground.exit, ...before.creatures].map((each) => labels[indexOf(state.ground, each)]);
      if (new Set(regions).size > 1) faults.push("sealed");
    });
    const view = viewFor(state, SHEPHERD);
    for (const body of [...state.creatures, ...state.floor.monsters]) {
      if (state.ground.blocked[indexOf(view, body)]) faults.push("in a wall");
    }
    if (view.monsters.some((monster) => !isLit(view, indexOf(view, monster)))) faults.push("a monster in the dark");
    if (view.things.some((thing) => view.cells[indexOf(view, thing)] !== "." || (isTrap(thing.kind) && thing.hidden))) {
      faults.push("an unseen thing");
    }
  }
  expect(faults).toEqual([]);
  expect(state.floor.number).toBeGreaterThan(1);
});

test("a recorded match verifies, and goes on the same from a save on any floor", () => {
  const run = createRun(dungeon, { setup, seed: "kept", record: true });
  const sample = botsFor("kept");
  let twin = dungeon.init(setup, "kept", 1);
  while (run.state.outcome === "playing") {
    if (run.tick % 97 === 0) {
      expect(hashState(dungeon.save(twin))).toBe(hashState(dungeon.save(run.state)));
      twin = dungeon.load(structuredClone(dungeon.save(run.state)), dungeon.init(setup, "kept", 1));
    }
    const commands = sample(run.state);
    run.step(commands);
    dungeon.step(twin, commands, () => {});
  }
  const { replay } = parseReplay(encodeReplay(run.replay()), dungeon);
  expect(verifyReplay(dungeon, replay)).toMatchObject({ ok: true, state: { outcome: run.state.outcome } });
});
