import { systemClock } from "../loop/clock.js";
import type { ActionState } from "./action-state.js";

// In the order of the standard mapping.
const BUTTONS = "A B X Y L R LT RT Select Start LS RS Up Down Left Right".split(" ");
const DEAD_ZONE = 0.4;

function connected(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads?.() ?? [];
  } catch {
    // A frame's permissions policy may forbid gamepads.
    return [];
  }
}

/** Gamepads send no events, so they are read on each frame while one is plugged in. The left stick is the cross. */
export function listenToGamepads<Action extends string>(
  state: ActionState<Action>,
  boundTo: (name: string) => Action[],
  signal: AbortSignal,
): void {
  let stop: (() => void) | undefined;
  let before = new Set<string>();

  const read = (): Set<string> => {
    const down = new Set<string>();
    for (const pad of connected()) {
      const [x = 0, y = 0] = pad?.axes ?? [];
      for (const [index, name] of BUTTONS.entries()) if (pad?.buttons[index]?.pressed) down.add(`Pad${name}`);
      if (Math.abs(x) > DEAD_ZONE) down.add(x < 0 ? "PadLeft" : "PadRight");
      if (Math.abs(y) > DEAD_ZONE) down.add(y < 0 ? "PadUp" : "PadDown");
    }
    return down;
  };
  const poll = (): void => {
    const down = read();
    for (const name of before) if (!down.has(name)) state.release(name);
    for (const name of down) if (!before.has(name)) state.hold(name, boundTo(name));
    before = down;
  };
  const follow = (): void => {
    stop?.();
    stop = !signal.aborted && connected().some(Boolean) ? systemClock.onFrame(poll) : undefined;
    if (!signal.aborted) poll();
  };

  addEventListener("gamepadconnected", follow, { signal });
  addEventListener("gamepaddisconnected", follow, { signal });
  signal.addEventListener("abort", follow);
  // A button that is already down started the screen that is listening now, and is no new press.
  before = read();
  follow();
}
