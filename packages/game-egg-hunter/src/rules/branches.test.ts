import { createRandom, pick } from "@gridcade/random";
import { createRun, hashState } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { busyIsland, fileOf, island, STILL } from "../testing/island.js";
import { eggHunter, setupFor } from "./index.js";

const hashOf = (run) => hashState(eggHunter.save(run.state));

function stepAtRandom(run, random) {
  run.step(run.tick % 7 === 0 ? pick(random, [[], ...eggHunter.moves(run.state, 0)]) : []);
  eggHunter.invariant(run.state);
}

test.each([1, 2, 3, 4])("two forks that take turns play as each would alone (seed %i)", (seed) => {
  const { run } = busyIsland(seed);
  const alone = ["left", "right"].map((name) => {
    const [own, random] = [busyIsland(seed).run, createRandom(seed, name)];
    while (own.tick < 900) stepAtRandom(own, random);
    return hashOf(own);
  });
  const branches = ["left", "right"].map((name) => ({ run: run.fork(), random: createRandom(seed, name) }));
  for (let tick = 0; tick < 900; tick++) {
    for (const branch of branches) {
      if (tick % 5 === 0) branch.run = branch.run.fork();
      stepAtRandom(branch.run, branch.random);
    }
  }
  expect(branches.map((branch) => hashOf(branch.run))).toEqual(alone);
  expect(alone[0]).not.toBe(alone[1]);
  eggHunter.invariant(run.state);
});

test("a fork keeps a question that was asked from a boat", () => {
  const game = island("~~N~ @eB~ ~~~~", { timings: STILL }).press(">>^");
  expect(game.state.question.kind).toBe("deposit");
  expect(hashOf(game.run.fork())).toBe(hashOf(game.run));
});

/** Asks about what is to the right, and goes up through a passage on a key that was already down. */
function throughPassage(thing, setup = {}) {
  const passages = [{ x: 1, y: 0, to: { map: "far.ehm", x: 0, y: 0 } }];
  const files = [fileOf(`~O~~ @e${thing}~ ~~~~`, { passages }), fileOf(".e.. .... ....", {}, "far.ehm")];
  const run = createRun(eggHunter, { setup: { ...setupFor(files), ...setup } });
  for (let tick = 0; tick < 20; tick++) run.step([{ action: "right", pressed: tick === 0 }]);
  expect(run.state.question).not.toBeNull();
  run.step([{ action: "up", pressed: false }]);
  expect(run.state.player.land).toBe(1);
  return run;
}

test.each(["N", "U"])("a passage ends the question about %s", (thing) => {
  const run = throughPassage(thing);
  expect(run.state.question).toBeNull();
  run.step([{ action: "act", pressed: true }]);
  expect(run.state.player).toMatchObject({ eggs: 1, airborne: false, cell: 0 });
});

test("in a replay without that option the question stays, in a fork too, and its answer deposits nothing", () => {
  const run = throughPassage("N", { passageEndsQuestion: undefined });
  expect(run.fork().state.question).toEqual({ kind: "deposit", cell: 6 });
  run.step([{ action: "act", pressed: true }]);
  expect([run.state.question, run.state.player.eggs]).toEqual([null, 1]);
});

test("taking the move that makes most progress wins", () => {
  let { run } = island("~~~~~~~~ ~e.@#.e~ ~N.....~ ~~~~~~~~", { quotas: [2], timings: { hatch: 1 } });
  while (!eggHunter.outcome(run.state, 0) && run.tick < 3600) {
    const tried = eggHunter.moves(run.state, 0).map((move) => {
      const fork = run.fork();
      for (let tick = 0; tick < 90; tick++) fork.step(tick === 0 ? move : []);
      return fork;
    });
    [run] = tried.sort((a, b) => eggHunter.progress(b.state, 0) - eggHunter.progress(a.state, 0));
  }
  expect([eggHunter.outcome(run.state, 0), eggHunter.moves(run.state, 0)]).toEqual(["won", []]);
});

test("a field of eggs offers few moves, waiting first", () => {
  const moves = eggHunter.moves(island(`@${"e".repeat(29)} ${`${"e".repeat(30)} `.repeat(29)}`).state, 0);
  expect([moves[0], moves.length]).toEqual([[], 11]);
});
