import { createRun } from "@gridcade/render-loop";
import { invaders, NUMBERS } from "../rules/index.js";
import { bodyAt, centreOf } from "../rules/state.js";

/** A firing range: no invader comes but those that the test puts there. `busy` lets them come by themselves. */
export function range({ seed = 1, busy = false, ...changes } = {}) {
  const numbers = { ...NUMBERS, ...(busy ? {} : { firstBatchSeconds: 1e6 }), ...changes };
  const run = createRun(invaders, { setup: numbers, seed });
  const { state } = run;
  const events = [];
  const tick = (...commands) =>
    events.push(...run.step(commands.map((command) => ({ seat: 0, pressed: false, ...command }))));
  return {
    state,
    tick,
    shipX: () => centreOf(state.ship).x,
    count: (type) => events.filter((event) => event.type === type).length,
    tap: (action) => tick({ action, pressed: true }),
    /** Lets time pass, with these actions held. */
    wait(seconds, ...actions) {
      for (let done = 0; done < Math.round(seconds * 60); done++) tick(...actions.map((action) => ({ action })));
    },
    /** By its centre; the ship starts at x = 250, with its nose at y = 542. */
    put(kind, x, y, more = {}) {
      const bonus = kind === "life" || kind === "beam";
      const body = { ...bodyAt(state.nextId++, { x, y }, numbers[bonus ? "bonus" : kind]), kind };
      const list = bonus ? state.bonuses : state.enemies;
      list.push(bonus ? body : { ...body, look: 0, deserters: 0, ...more });
      return list.at(-1);
    },
  };
}
