// What our games promise beyond what `check` finds, asked of every game, on the soak's levels and with its bots.
import { createRandom, pick } from "@gridcade/random";
import { createRun, encodeReplay, hashState, parseReplay, sampleInputs, verifyReplay } from "@gridcade/render-loop";
import { describe, expect, test } from "vitest";
import { SOAKABLES } from "./soak/games.js";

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
function scriptOf({ game, bots }, setup, seconds) {
  const [run, players] = [createRun(game, { setup, seed: SEED }), bots(SEED)];
  const script = [];
  while (run.tick < seconds * game.ticksPerSecond && !game.outcome(run.state, 0)) {
    script.push(sampleInputs(game, players, run.state, run.tick));
    run.step(structuredClone(script.at(-1)));
  }
  return script;
}

/** A run of its own, down to its setup, that has played a script. */
function played(game, setup, script, options) {
  const run = createRun(game, { setup: structuredClone(setup), seed: SEED, ...options });
  const events = script.map((commands) => run.step(structuredClone(commands)));
  return { run, events };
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

describe.each(Object.keys(SOAKABLES))("%s", (name) => {
  const { game, levels, bots } = SOAKABLES[name];
  const [setup] = Object.values(levels());
  const script = scriptOf(SOAKABLES[name], setup, PLAYED);
  const seats = seatsOf(game);

  /** The run every few seconds, from its start. */
  function* moments(run = played(game, setup, []).run) {
    for (const commands of script) {
      if (run.tick % (4 * game.ticksPerSecond) === 0) yield run;
      run.step(structuredClone(commands));
    }
  }

  test("a snapshot goes on as the run would, and its replay verifies from tick 0", () =>
    expectSnapshotsToGoOn(game, setup, script));

  test("moves are distinct, waiting comes first, and each seat has some that matter", () => {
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

  test("its bots keep to its seats, and progress is a number that moves", () => {
    expect(new Set(script.flat().map(({ seat }) => seat))).toEqual(new Set(seats));
    const progress = Array.from(moments(), ({ state }) => seats.map((seat) => game.progress(state, seat)));
    expect(progress.flat().filter((value) => !Number.isFinite(value))).toEqual([]);
    expect(new Set(progress.map(String)).size).toBeGreaterThan(1);
  });

  test("it ends for all seats at once and for good, and a win is further on than the start", () => {
    const { run } = played(game, setup, []);
    const players = bots(SEED);
    const outcomes = () => seats.map((seat) => game.outcome(run.state, seat));
    const atStart = seats.map((seat) => game.progress(run.state, seat));
    while (!outcomes().some(Boolean) && run.tick < LONGEST_GAME * game.ticksPerSecond) {
      if (CASES[name].endsIdle) run.step();
      else run.step(sampleInputs(game, players, run.state, run.tick));
    }
    const ending = outcomes();
    expect(run.tick).toBeGreaterThan(0);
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
