import { createRandom, nextInt } from "@gridcade/random";
import { createRun, defineGame } from "../index.js";

/** A small game for tests: a point that commands push, and that a random wind blows about. */
export const drifter = defineGame({
  name: "drifter",
  init: (setup, seed) => ({ x: setup?.x ?? 0, ticks: 0, wind: createRandom(seed), trail: new Int16Array(4) }),
  step(state, commands, emit) {
    state.ticks++;
    state.x += nextInt(state.wind, -1, 1) / 8;
    state.trail[state.ticks % 4] = state.x;
    for (const { action } of commands) {
      if (action === "right") state.x++;
      emit(action);
    }
  },
});

export const RIGHT = { seat: 0, action: "right" };

/** Holds "right" on ticks 41 to 50, and waves on tick 100. */
export const script = (tick) => (tick > 40 && tick <= 50 ? [RIGHT] : tick === 100 ? [{ seat: 1, action: "wave" }] : []);

export function recordDrifter(ticks = 200, seed = 7) {
  const run = createRun(drifter, { setup: { x: 3 }, seed, record: true });
  while (run.tick < ticks) run.step(script(run.tick + 1));
  return run;
}
