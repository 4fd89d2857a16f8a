import { createRun } from "@gridcade/render-loop";
import { parseTdl } from "@gridcade/tdl-parser";
import { NUMBERS, setupFor, towerDefense } from "../rules/index.js";

/** By default a straight road along row 2, from column 2 to 42, with bare grass and gold to spare. */
export function sourceOf(fields = {}) {
  const all = {
    LIFE: 20,
    MONEY: 9000,
    PATH: "40R",
    PADDING: "2,2,2,2",
    WATER: 0,
    PLANTS: 0,
    WAVES: "[(1,0)]",
    ...fields,
  };
  return Object.entries(all)
    .map(([key, value]) => `${key}=${value}`)
    .join("\n");
}

export function arena(fields = {}, numbers = NUMBERS, options = {}) {
  const run = createRun(towerDefense, { setup: { ...setupFor(parseTdl(sourceOf(fields)).level, options), numbers } });
  const events = [];
  const step = (...commands) => {
    const emitted = run.step(commands.map((command) => ({ seat: 0, ...command })));
    events.push(...emitted.map((event) => ({ ...event, seconds: run.state.time / 60 })));
    return emitted;
  };
  const order = (command) => step(command, { type: "hold" });
  return {
    state: run.state,
    step,
    order,
    seen: (type) => events.filter((event) => event.type === type),
    build(tower, x, y, levels = {}) {
      order({ type: "build", tower, x, y });
      for (const [track, level] of Object.entries(levels)) {
        for (let done = 0; done < level; done++) order({ type: "upgrade", track, x, y });
      }
      return run.state.towers.at(-1);
    },
    wait(seconds) {
      for (let tick = 0; tick < Math.round(seconds * 60); tick++) step();
    },
    until(type) {
      for (let tick = 0; tick < 60 * 600; tick++) if (step().some((event) => event.type === type)) return;
      throw new Error(`no ${type} in ten minutes`);
    },
  };
}
