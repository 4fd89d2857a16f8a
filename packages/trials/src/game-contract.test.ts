// What render-loop's `Game` promises, asked of every game, on the soak's levels and with its bots.
import { createRandom, pick } from "@gridcade/random";
import { createRun, defineGame, encodeReplay, hashState, parseReplay, verifyReplay } from "@gridcade/render-loop";
import { describe, expect, test } from "vitest";
import { SOAK_PLANS } from "./soak/soak.js";

const SEED = "contract";
/** In simulated seconds. */
const PLAYED = 40;
const LONGEST_GAME = 20 * 60;

/** For each game, a change that makes its state wrong; and whether it ends sooner with nobody playing. */
const CASES = {
  "tower-defense": { spoil: (state) => Object.assign(state, { gold: -1 }) },
  "egg-hunter": { spoil: (state) => Object.assign(state.player, { eggs: -1 }) },
  invaders: { spoil: (state) => Object.assign(state.ship, { x: -100 }), endsIdle: true },
  dungeon: { spoil: (state) => state.creatures.push(state.creatures[0]), endsIdle: true },
};

const hashOf = (game, { state }) => hashState(game.save(state));
const seatsOf = (game) => Array.from({ length: game.seats }, (_, seat) => seat);
const seated = (move, seat) => move.map((command) => ({ ...command, seat }));
const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** The commands of each tick, as the soak's bots give them. */
function scriptOf(game, { setup, begin }, seconds) {
  const run = createRun(game, { setup, seed: SEED });
  const driver = begin(run.state);
  const script = [];
  while (run.tick < seconds * game.ticksPerSecond && !driver.isOver()) {
    script.push(driver.commands(run.tick));
    driver.follow(run.step(structuredClone(script.at(-1))));
  }
  return script;
}

/** A run of its own, down to its setup, that has played a script. */
function played(game, setup, script, options) {
  const run = createRun(game, { setup: structuredClone(setup), seed: SEED, ...options });
  const events = script.map((commands) => run.step(structuredClone(commands)));
  return { run, events };
}

/** Three branches go on in turns: by the script, by random moves, and idle. Each must end as it would have alone. */
function expectIndependentForks(game, setup, script) {
  const half = script.length >> 1;
  const past = script.slice(0, half);
  const { run } = played(game, setup, past);
  const random = createRandom(SEED);
  const anyMoves = ({ state }) => seatsOf(game).flatMap((seat) => seated(pick(random, game.moves(state, seat)), seat));
  const branches = [
    { run, next: ({ tick }) => script[tick] },
    { run: run.fork(), next: anyMoves },
    { run: run.fork().fork(), next: () => [] },
  ].map((branch) => ({ ...branch, commands: [], events: [] }));

  for (let tick = half; tick < script.length; tick++) {
    for (const branch of branches) {
      branch.commands.push(branch.next(branch.run));
      branch.events.push(branch.run.step(structuredClone(branch.commands.at(-1))));
    }
    // To make a fork must not disturb the others either.
    if (tick % game.ticksPerSecond === 0) branches[1].run.fork().step();
  }
  for (const branch of branches) {
    const alone = played(game, setup, [...past, ...branch.commands]);
    expect(hashOf(game, branch.run), "a branch's state").toBe(hashOf(game, alone.run));
    expect(branch.events, "a branch's events").toEqual(alone.events.slice(half));
  }
  expect(new Set(branches.map((branch) => hashOf(game, branch.run))).size, "branches that differ").toBeGreaterThan(1);
}

/** The game is stored as JSON and opened again, several times over. */
function expectSnapshotsToGoOn(game, setup, script) {
  const whole = played(game, setup, script, { record: true });
  let { run } = played(game, setup, [], { record: true });
  const events = script.map((commands, tick) => {
    if (tick % Math.ceil(script.length / 7) === 0)
      run = createRun(game, { ...throughJson({ setup, snapshot: run.snapshot() }), record: true });
    return run.step(structuredClone(commands));
  });
  expect(hashOf(game, run), "the state after a snapshot").toBe(hashOf(game, whole.run));
  expect(events).toEqual(whole.events);
  const file = encodeReplay(run.replay());
  expect(file).toBe(encodeReplay(whole.run.replay()));
  expect(verifyReplay(game, parseReplay(file, game).replay).ok).toBe(true);
}

describe.each(Object.keys(SOAK_PLANS))("%s", async (name) => {
  const { plan } = await SOAK_PLANS[name]();
  const { game } = plan;
  const soakRun = plan.run(0, SEED);
  const { setup } = soakRun;
  const script = scriptOf(game, soakRun, PLAYED);
  const seats = seatsOf(game);

  /** The run every few seconds, from its start. */
  function* moments(run = played(game, setup, []).run) {
    for (const commands of script) {
      if (run.tick % (4 * game.ticksPerSecond) === 0) yield run;
      run.step(structuredClone(commands));
    }
  }

  test("forks that are stepped in turns are independent", () => expectIndependentForks(game, setup, script));

  test("a snapshot goes on as the run would, and its replay verifies from tick 0", () =>
    expectSnapshotsToGoOn(game, setup, script));

  test("each move fits the command schema, and waiting comes first", () => {
    const random = createRandom(SEED);
    const seatsThatMatter = new Set();
    for (const run of moments()) {
      const after = (commands) => {
        const branch = run.fork();
        branch.step(commands);
        game.invariant(branch.state);
        return hashOf(game, branch);
      };
      for (const seat of seats) {
        const moves = game.moves(run.state, seat);
        expect(moves[0]).toEqual([]);
        expect(new Set(moves.map((move) => JSON.stringify(move))).size, "distinct moves").toBe(moves.length);
        const misfits = moves.flat().filter((command) => game.schemas.command["~standard"].validate(command).issues);
        expect(misfits).toEqual([]);
        const tried = Array.from({ length: 5 }, () => after(seated(pick(random, moves), seat)));
        if (new Set([after([]), ...tried]).size > 1) seatsThatMatter.add(seat);
      }
    }
    expect(seatsThatMatter).toEqual(new Set(seats));
  });

  test("the invariant holds, and can fail", () => {
    const { run } = played(game, setup, []);
    for (const { state } of moments(run)) game.invariant(state);
    CASES[name].spoil(run.state);
    expect(() => game.invariant(run.state)).toThrow(expect.not.objectContaining({ name: "TypeError" }));
  });

  test("to ask about a state changes nothing", () => {
    const { run } = played(game, setup, []);
    for (const { state } of moments(run)) {
      game.invariant(state);
      for (const ask of [game.outcome, game.moves, game.progress, game.viewFor])
        for (const seat of seats) expect(ask?.(state, seat)).toEqual(ask?.(run.fork().state, seat));
    }
    expect(hashOf(game, run)).toBe(hashOf(game, played(game, setup, script).run));
  });

  test("its bots keep to its seats, and progress is a number that moves", () => {
    expect(new Set(script.flat().map(({ seat }) => seat))).toEqual(new Set(seats));
    const progress = Array.from(moments(), ({ state }) => seats.map((seat) => game.progress(state, seat)));
    expect(progress.flat().filter((value) => !Number.isFinite(value))).toEqual([]);
    expect(new Set(progress.map(String)).size).toBeGreaterThan(1);
  });

  test("it ends for all seats at once and for good, and a win is further on than the start", () => {
    const { run } = played(game, setup, []);
    const driver = soakRun.begin(run.state);
    const outcomes = () => seats.map((seat) => game.outcome(run.state, seat));
    const atStart = seats.map((seat) => game.progress(run.state, seat));
    while (!outcomes().some(Boolean) && run.tick < LONGEST_GAME * game.ticksPerSecond) {
      if (CASES[name].endsIdle) run.step();
      else driver.follow(run.step(driver.commands(run.tick)));
    }
    const ending = outcomes();
    expect(run.tick).toBeGreaterThan(0);
    expect(driver.isOver()).toBe(true);
    for (const seat of seats) {
      expect(["won", "lost"]).toContain(ending[seat]);
      if (ending[seat] === "won") expect(game.progress(run.state, seat)).toBeGreaterThan(atStart[seat]);
    }
    for (const commands of script) run.step(structuredClone(commands));
    expect(outcomes()).toEqual(ending);
    game.invariant(run.state);
  });

  if (game.viewFor) {
    test("a seat's view is plain data, which later ticks leave as it is", () => {
      const views = Array.from(moments(), ({ state }) =>
        seats.map((seat) => game.viewFor(state, seat)).map((view) => ({ view, sent: throughJson(view) })),
      );
      for (const { view, sent } of views.flat()) expect(view).toEqual(sent);
    });
  }
});

describe("these checks can fail", () => {
  const script = Array.from({ length: 20 }, () => [{ seat: 0, by: 1 }]);
  /** It adds up its commands in scratch, which `load` must rebuild. */
  const counter = (load) =>
    defineGame({
      init: () => ({ total: 0, scratch: [0] }),
      step(state, commands) {
        for (const { by } of commands) state.scratch[0] += by;
        [state.total] = state.scratch;
      },
      moves: () => [[], [{ by: 100 }]],
      save: ({ total }) => ({ total }),
      load,
    });

  test("on branches that share their scratch", () => {
    const game = counter(({ total }, { scratch }) => ({ total, scratch: scratch.fill(total) }));
    expect(() => expectIndependentForks(game, null, script)).toThrow("a branch's state");
  });

  test("on a load that does not rebuild it", () => {
    const game = counter(({ total }) => ({ total, scratch: [0] }));
    expect(() => expectSnapshotsToGoOn(game, null, script)).toThrow("the state after a snapshot");
  });
});
