import type { Command } from "@gridcade/game-invaders/rules";
import type { Input } from "@gridcade/render-loop";
import { keys } from "../keys.js";

const ACTIONS = { left2: "left", right2: "right", fire2: "fire", beam2: "beam" } as const;

/** The second ship's keys, and the second gamepad. */
export function createSecondInput(): Input<Command> & { dispose(): void } {
  const input = keys.createInput({ actions: Object.keys(ACTIONS) as (keyof typeof ACTIONS)[], seat: 1 });
  return {
    ...input,
    sample: (state, tick) =>
      input.sample(state, tick).map((command) => ({ ...command, action: ACTIONS[command.action] })),
  };
}
