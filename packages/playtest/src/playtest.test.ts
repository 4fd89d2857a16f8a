import { createRun, verifyReplay } from "@gridcade/render-loop";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createSearchWorker, playtest, RulesError, searchInParallel } from "./index.js";
import { openFixture } from "./testing/fixture-games.js";

const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** `@` walks to `X`. `k` opens `D`, and `^` kills. */
const maze = {
  name: "maze",
  init(picture) {
    const rows = picture.trim().split(/\s+/);
    const y = rows.findIndex((row) => row.includes("@"));
    return { rows, x: rows[y].indexOf("@"), y, hasKey: false };
  },
  step(state, commands) {
    for (const { way } of commands) {
      const [x, y] = [state.x + WAYS[way][0], state.y + WAYS[way][1]];
      const tile = state.rows[y]?.[x] ?? "#";
      if (tile === "#" || (tile === "D" && !state.hasKey)) continue;
      Object.assign(state, { x, y, hasKey: state.hasKey || tile === "k" });
    }
  },
  moves: () => Object.keys(WAYS).map((way) => [{ way }]),
  outcome: ({ rows, x, y }) => ({ X: "won", "^": "lost" })[rows[y][x]],
};

const afterStep = (game, more) => ({
  ...game,
  step(state, commands) {
    game.step(state, commands);
    more(state);
  },
});
const withClock = afterStep(maze, (state) => Object.assign(state, { clock: (state.clock ?? 0) + 1 }));

/** The replay verifies, ends in a win, and holds only what `moves` offered. */
function expectFairWin(game, tested) {
  const replay = tested.replay();
  expect(tested.verdict).toBe("won");
  expect(game.outcome(verifyReplay(game, replay).state, 0)).toBe("won");
  const run = createRun(game, { setup: replay.setup });
  for (let tick = 1; tick <= replay.ticks; tick++) {
    const [, , given = []] = replay.commands.find(([first, count]) => tick >= first && tick < first + count) ?? [];
    expect(game.moves(run.state, 0)).toContainEqual(given.map(({ seat, ...command }) => command));
    run.step(given);
  }
}

describe("verdicts", () => {
  test("it fetches a key that lies the wrong way, by the shortest way", () => {
    const tested = playtest(maze, { setup: "k...@.D.X" });
    expectFairWin(maze, tested);
    expect(tested.ticks).toBe(12);
  });

  test("a level with no way through cannot be won", () => {
    expect(playtest(maze, { setup: "..@.D.X" })).toMatchObject({
      won: false,
      verdict: "unwinnable",
      reason: "every move was tried in each of its 4 states",
    });
  });

  test("on random mazes it wins exactly those that a flood fill says can be won", () => {
    const tiles = fc.array(fc.constantFrom(...".....##^"), { minLength: 23, maxLength: 23 });
    const property = fc.property(tiles, (middle) => {
      const cells = ["@", ...middle, "X"];
      const reached = new Set([0]);
      for (const at of reached)
        for (const next of [at - 5, at + 5, at % 5 ? at - 1 : -1, at % 5 < 4 ? at + 1 : -1])
          if (".X".includes(cells[next])) reached.add(next);
      const setup = cells.join("").replace(/.{5}/g, "$& ");
      expect(playtest(maze, { setup, budget: 10_000 }).verdict).toBe(reached.has(24) ? "won" : "unwinnable");
    });
    fc.assert(property, { seed: 3, numRuns: 20 });
  });

  test("with a clock in the state there is no proof, and it says how far it got", () => {
    const seen = [];
    const game = { ...withClock, progress: ({ x }) => x };
    const tested = playtest(game, { setup: "..@.D.X", budget: 120_000, onProgress: ({ spent }) => seen.push(spent) });
    expect(tested).toMatchObject({ verdict: "no-win", spent: 120_000, rating: undefined });
    expect(tested.reason).toMatch(/different states were seen; the longest game lasted .* a progress of 3$/);
    expect(verifyReplay(game, tested.replay()).state.x).toBe(3);
    expect(seen).toEqual([expect.any(Number), expect.any(Number), 120_000]);
  });

  test("a time limit gives a proof again", () => {
    const game = { ...withClock, outcome: (state) => maze.outcome(state) ?? (state.clock === 11 ? "lost" : undefined) };
    expect(playtest(game, { setup: "k...@.D.X" }).verdict).toBe("unwinnable");
  });

  test("a save that loses the key gives no false proof", () => {
    const forgetful = { ...maze, save: ({ x, y }) => ({ x, y }), load: (saved, state) => ({ ...state, ...saved }) };
    expect(playtest(forgetful, { setup: "k@D..#X", budget: 20_000 }).verdict).toBe("no-win");
  });

  test("a level that is over before it begins", () => {
    const over = (outcome) => playtest({ ...maze, outcome: () => outcome }, { setup: "@" });
    expect([over("won"), over("lost")]).toMatchObject([{ won: true, ticks: 0 }, { verdict: "unwinnable" }]);
  });

  test("it plays every seat, and waits where there is no move", () => {
    const lock = {
      seats: 2,
      init: () => ({ delay: 3, turned: 0 }),
      step(state, commands) {
        if (state.delay > 0) state.delay--;
        else state.turned = commands.filter(({ key, seat }) => key === seat + 1).length;
      },
      moves: ({ delay }) => (delay > 0 ? [] : [0, 1, 2].map((key) => [{ key }])),
      outcome: ({ turned }) => (turned === 2 ? "won" : undefined),
    };
    const keys = [1, 2].map((key) => ({ key, seat: key - 1 }));
    expect(playtest(lock).commands).toEqual([[4, 1, keys]]);
  });

  test("moves that depend on the state are asked for on every tick", () => {
    const moves = (state) => maze.moves().filter(([{ way }]) => way !== "right" || state.x !== 2);
    expect(playtest({ ...maze, moves }, { setup: "@...X" }).verdict).toBe("unwinnable");
  });

  test("it follows progress through a lock that is too long to try", () => {
    const lock = {
      init: () => ({ typed: "" }),
      step: (state, [{ digit }]) => void Object.assign(state, { typed: state.typed + digit }),
      moves: () => [..."0123"].map((digit) => [{ digit }]),
      outcome: ({ typed }) => (typed.length < 30 ? undefined : typed === "312".repeat(10) ? "won" : "lost"),
    };
    const progress = ({ typed }) => [...typed].reduce((sum, digit, at) => sum + (digit === "312"[at % 3] ? 1 : -1), 0);
    expect([lock, { ...lock, progress }].map((game) => playtest(game, { budget: 60_000 }).won)).toEqual([false, true]);
  });
});

describe("faulty rules", () => {
  const faultOf = (game, setup = "@...X") => {
    try {
      return playtest(game, { setup, budget: 20_000 });
    } catch (error) {
      return error;
    }
  };
  const failAt2 = ({ x }) => {
    if (x === 2) throw new Error("no floor");
  };

  test("a throw names the member and the tick, with the inputs that lead there", () => {
    const error = faultOf(afterStep(maze, failAt2));
    expect(error).toBeInstanceOf(RulesError);
    expect(error.message).toBe(`the game's step fails at tick ${error.play.ticks}: no floor`);
    expect(error.play.commands.at(-1)[2]).toEqual([{ way: "right", seat: 0 }]);
  });

  test.each([
    ["init", { init: () => failAt2({ x: 2 }) }, "no floor"],
    ["moves", { moves: (state) => failAt2(state) ?? maze.moves() }, "no floor"],
    ["moves", { moves: () => [{ way: "left" }] }, "each move must be a list of commands"],
    ["outcome", { outcome: ({ x }) => x === 4 }, 'it must give "won", "lost" or nothing, and gave true'],
    ["outcome", { outcome: ({ x }) => (x === 4 ? "win" : undefined) }, 'and gave "win"'],
    ["load", { save: ({ x }) => x }, "needs a load"],
    ["save", { init: (setup) => ({ ...maze.init(setup), since: new Date() }) }, "state.since"],
  ])("a faulty %s is named", (member, change, words) => {
    expect(faultOf({ ...maze, ...change })).toMatchObject({ member, message: expect.stringContaining(words) });
  });

  test("a win that does not play again is no win", () => {
    let steps = 0;
    const game = { ...afterStep(maze, (state) => Object.assign(state, { lucky: ++steps === 9000 })) };
    const outcome = ({ lucky }) => (lucky ? "won" : undefined);
    const error = faultOf({ ...afterStep(game, (state) => Object.assign(state, { steps })), outcome });
    expect(error.message).toContain("does not play again");
  });

  test("a member that is missing is named", () => {
    expect(faultOf({ ...maze, moves: undefined }).message).toContain("needs the game's moves");
    expect(faultOf({ ...maze, outcome: undefined }).message).toContain("needs the game's outcome");
  });
});

describe("the fixture games", () => {
  test.each([
    ["platformer", 2, 400],
    ["crates", 3, 60],
    ["lander", 1, 30],
  ])("%s, level %i, is won in %i ticks or fewer", async (name, level, ticks) => {
    const { game, setups } = await openFixture(name);
    const tested = playtest(game, { setup: setups[level - 1] });
    expectFairWin(game, tested);
    expect(tested.ticks).toBeLessThanOrEqual(ticks);
  });

  test("any number of workers finds the same", async () => {
    const { game, setups } = await openFixture("crates");
    const task = { setup: setups[1], seed: 0, onProgress() {} };
    const search = (count) => {
      const workers = Array.from({ length: count }, () => createSearchWorker(game));
      return searchInParallel(
        workers.map((worker) => async (request) => structuredClone(worker(structuredClone(request)))),
        task,
      );
    };
    const alone = await search(1);
    expect(alone.verdict).toBe("won");
    expect(await search(3)).toEqual(alone);
  });
});

describe("the rating", () => {
  const spareOf = (game, setup) => playtest(game, { setup, budget: 50_000 }).rating.spare;

  test("falls as more slips kill", () => {
    const [safe, edge, ridge] = [
      "######## @......X ########",
      "^^^^^^^^ @......X ########",
      "^^^^^^^^ @......X ^^^^^^^^",
    ];
    expect(spareOf(maze, safe)).toBeGreaterThan(spareOf(maze, edge));
    expect(spareOf(maze, edge)).toBeGreaterThan(spareOf(maze, ridge));
  });

  test("falls as the time limit nears the length of the win", () => {
    const spares = [40, 16, 12].map((limit) => {
      const outcome = (state) => maze.outcome(state) ?? (state.clock >= limit ? "lost" : undefined);
      return spareOf({ ...withClock, outcome }, "k...@.D.X");
    });
    expect(spares).toEqual([...new Set(spares)].sort().reverse());
  });
});
