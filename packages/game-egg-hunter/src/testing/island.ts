import { createRun } from "@gridcade/render-loop";
import { eggHunter, landOf, setupFor } from "../rules/index.js";
import { fileOf, picture } from "./drawn-maps.js";

export { fileOf, mapOf, picture } from "./drawn-maps.js";

const KEYS = { "^": "up", ">": "right", v: "down", "<": "left", "!": "act" };

/** Ducks that never move, lay or die. */
export const STILL = { duckStep: 1e5, duckShortestLife: 1e5, duckLongestLife: 1e5 };

export function island(text, { others = [], seed = 1, ...meta } = {}) {
  const files = [fileOf(text, meta), ...others];
  const run = createRun(eggHunter, { setup: setupFor(files), seed, record: true });
  const { state } = run;
  const events = [];
  const tick = (...commands) => events.push(...run.step(commands.map((command) => ({ seat: 0, ...command }))));
  const settle = () => {
    do tick();
    while (state.outcome === "playing" && (state.player.stepLeft > 0 || state.player.goal >= 0));
  };
  const game = {
    ...{ run, files, state, tick },
    land: () => landOf(state).land,
    seen: (type) => events.filter((event) => event.type === type),
    refusals: () => events.flatMap(({ reason }) => reason ?? []),
    wait(seconds) {
      for (let done = 0; done < Math.round(seconds * 60); done++) tick();
    },
    /** Taps each key in turn, and waits for what it starts to end. "!" is act. */
    press(keys) {
      for (const key of keys) {
        tick({ action: KEYS[key], pressed: true });
        settle();
      }
      return game;
    },
    tap(x, y) {
      tick({ action: "go-to", x, y });
      settle();
      return game;
    },
    /** The first map with "*" on these cells, or by default on the player; the other signs are as they were drawn. */
    marking(cells = new Set([state.player.cell])) {
      return picture(text).map((row, y) =>
        [...row].map((sign, x) => (cells.has(y * row.length + x) ? "*" : sign)).join(""),
      );
    },
    cellsVisitedByDucks(seconds) {
      const cells = new Set();
      for (let done = 0; done < seconds * 60; done++) {
        for (const { cell } of state.lands[0].ducks) cells.add(cell);
        tick();
      }
      return game.marking(cells);
    },
  };
  return game;
}

const timings = { hatch: 1, layChanceWhenScarce: 0.3, duckShortestLife: 3, duckLongestLife: 30 };
/** Two small maps with one of everything, and ducks that lay and die within seconds. */
export const busyIsland = (seed) =>
  island("~eNe~~. B@U.O~d ~R=.dw. ~e==.e~", {
    ...{ seed, timings, quotas: [999], passages: [{ x: 4, y: 1, to: { map: "cave.ehm", x: 0, y: 0 } }] },
    others: [
      fileOf(".Oe d.N", { timings, passages: [{ x: 1, y: 0, to: { map: "island.ehm", x: 1, y: 1 } }] }, "cave.ehm"),
    ],
  });
