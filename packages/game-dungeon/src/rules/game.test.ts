import { createRun, hashState, sampleInputs } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { createBot } from "../bot/index.js";
import { dungeon, NUMBERS, SHEPHERD, TRAPPER, viewFor } from "./index.js";

const setup = { numbers: NUMBERS, trapper: true, lesson: false };
const hashOf = ({ state }) => hashState(dungeon.save(state));
const botsOf = (strength) => [createBot(SHEPHERD, strength, 1), createBot(TRAPPER, strength, 1)];
const play = (run, bots) => run.step(sampleInputs(dungeon, bots, run.state, run.tick));

test("a game ends one way for the shepherd, and the other for the trapper", () => {
  const state = dungeon.init(setup, 1, 1);
  const ends = (outcome) => [SHEPHERD, TRAPPER].map((seat) => dungeon.outcome({ ...state, outcome }, seat));
  expect(ends("playing")).toEqual([undefined, undefined]);
  expect(ends("escaped")).toEqual(["won", "lost"]);
  expect(ends("perished")).toEqual(["lost", "won"]);
});

test("the buffers that forks share carry nothing from one tick to the next", () => {
  const [alone, shared] = [0, 1].map(() => createRun(dungeon, { setup, seed: "forks" }));
  const [bots, rivals] = [botsOf("middle"), botsOf("easy")];
  const heard = new Set();
  let fork = shared.fork();
  while (alone.tick < 900) {
    if (alone.tick % 100 === 0) fork = shared.fork();
    play(fork, rivals);
    viewFor(fork.state, SHEPHERD);
    const { opaque, barred, believed, scent } = shared.state.ground;
    for (const buffer of [opaque, barred, believed.blocked, believed.costs, scent.distances])
      buffer.fill(alone.tick % 2);

    const commands = sampleInputs(dungeon, bots, alone.state, alone.tick);
    const events = alone.step(commands);
    expect(shared.step(commands)).toEqual(events);
    expect(viewFor(shared.state, SHEPHERD).cells).toBe(viewFor(alone.state, SHEPHERD).cells);
    for (const { type } of events) heard.add(type);
  }
  expect(hashOf(shared)).toBe(hashOf(alone));
  expect([...heard]).toEqual(expect.arrayContaining(["door", "wake", "floor"]));
});

test("what one branch explores stays dark in the other", () => {
  const run = createRun(dungeon, { setup, seed: 1 });
  const known = ({ state }) => viewFor(state, SHEPHERD).cells;
  const before = known(run);
  const [explorer, idler, bots] = [run.fork(), run.fork(), botsOf("middle")];
  while (explorer.tick < 100) play(explorer, bots);
  expect(known(explorer)).not.toBe(before);
  expect([known(run), known(idler)]).toEqual([before, before]);
});

test("a snapshot of a lower floor goes on as the run does", () => {
  const [run, bots] = [createRun(dungeon, { setup, seed: "kept" }), botsOf("middle")];
  while (run.state.floor.number < 2 || run.tick % 50 > 0) play(run, bots);
  const twin = createRun(dungeon, { setup, snapshot: JSON.parse(JSON.stringify(run.snapshot())) });
  for (let tick = 0; tick < 200; tick++) {
    const commands = sampleInputs(dungeon, bots, run.state, run.tick);
    expect(twin.step(commands)).toEqual(run.step(commands));
  }
  expect(hashOf(twin)).toBe(hashOf(run));
});

test("the shepherd's moves are the same whatever lies in the dark, or in the trapper's hand", () => {
  const state = dungeon.init(setup, 7, 1);
  const moves = dungeon.moves(state, SHEPHERD);
  state.floor.things = state.floor.things.filter(({ seen }) => seen);
  state.floor.monsters = state.floor.monsters.filter(({ seenAs }) => seenAs);
  state.cards.hand.push("pit");
  expect(dungeon.moves(state, SHEPHERD)).toEqual(moves);
  expect(moves[0]).toEqual([]);
  expect(moves.length).toBeGreaterThan(2);
});

test("each of the trapper's moves plays or discards a card", () => {
  const run = createRun(dungeon, { setup, seed: 7 });
  while (run.state.cards.hand.length < 3) run.step();
  const [waiting, ...moves] = dungeon.moves(run.state, TRAPPER);
  expect(waiting).toEqual([]);
  expect(moves.length).toBeGreaterThan(6);
  for (const [command] of moves)
    expect(run.fork().step([{ ...command, seat: TRAPPER }])[0]).toMatchObject({
      type: command.type,
      card: command.card,
    });
});

test("moves and progress are enough to get down a floor", () => {
  const numbers = { ...NUMBERS, floors: NUMBERS.floors.slice(0, 1) };
  let run = createRun(dungeon, { setup: { ...setup, numbers, trapper: false }, seed: 7 });
  while (!dungeon.outcome(run.state, SHEPHERD)) {
    const branches = dungeon.moves(run.state, SHEPHERD).map((move) => {
      const branch = run.fork();
      for (let tick = 0; tick < 40; tick++) branch.step(tick === 0 ? move : []);
      return branch;
    });
    [run] = branches.sort((a, b) => dungeon.progress(b.state, SHEPHERD) - dungeon.progress(a.state, SHEPHERD));
  }
  expect(dungeon.outcome(run.state, SHEPHERD)).toBe("won");
  expect(dungeon.moves(run.state, SHEPHERD)).toEqual([]);
});

test("the invariant names what is wrong", () => {
  const state = dungeon.init(setup, 1, 1);
  expect(() => dungeon.invariant(state)).not.toThrow();
  Object.assign(state.creatures[0], { x: 0, y: 0 });
  expect(() => dungeon.invariant(state)).toThrow("all is on open floor");
});
