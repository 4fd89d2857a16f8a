import { systemClock } from "../loop/clock.js";
import type { ActionState } from "./action-state.js";
import { PAD_BUTTONS } from "./binding-names.js";

const DEAD_ZONE = 0.4;

interface Claim {
  readonly seat: number;
  readonly gamepad?: number;
}

/** The page's inputs, each with whether it now has a gamepad's button among its bindings. */
const claims = /* @__PURE__ */ new Map<Claim, () => boolean>();
/** The browser's slot for each gamepad, in the order that they came. One that goes leaves its place to the next to come. */
const slots: number[] = [];

function connected(): (Gamepad | null | undefined)[] {
  try {
    const pads = [...navigator.getGamepads()];
    for (const [slot, pad] of pads.entries()) {
      const free = slots.findIndex((known) => !pads[known]);
      if (pad && !slots.includes(slot)) slots[free < 0 ? slots.length : free] = slot;
    }
    return slots.map((slot) => pads[slot]);
  } catch {
    // An insecure page has no gamepads, and a frame's permissions policy may forbid them.
    return [];
  }
}

/** A lone seat has them all. Several have one each, in order. */
function padsOf({ seat, gamepad }: Claim): ReturnType<typeof connected> {
  const seats = new Set([...claims].flatMap(([claim, usesPad]) => (usesPad() ? claim.seat : [])));
  if (gamepad === undefined && seats.size < 2) return connected();
  return [connected()[gamepad ?? [...seats].filter((other) => other < seat).length]];
}

/** Gamepads send no events, so they are read on each frame while one is plugged in. The left stick is the cross. */
export function listenToGamepads<Action extends string>(
  state: ActionState<Action>,
  boundTo: (...names: string[]) => Action[],
  claim: Claim,
  signal: AbortSignal,
): void {
  let stop: (() => void) | undefined;
  let before = new Set<string>();

  const read = (): Set<string> => {
    const down = new Set<string>();
    for (const pad of padsOf(claim)) {
      const [x = 0, y = 0] = pad?.axes ?? [];
      // Of a pad that the browser does not know, only the first stick and four buttons are where they are expected.
      const buttons = pad?.mapping === "" ? PAD_BUTTONS.slice(0, 4) : PAD_BUTTONS;
      for (const [index, name] of buttons.entries()) if (pad?.buttons[index]?.pressed) down.add(name);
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
    if (signal.aborted) claims.delete(claim);
    else poll();
  };

  claims.set(claim, () => boundTo(...PAD_BUTTONS).length > 0);
  addEventListener("gamepadconnected", follow, { signal });
  addEventListener("gamepaddisconnected", follow, { signal });
  signal.addEventListener("abort", follow);
  // A button that is already down started the screen that is listening now, and is no new press.
  before = read();
  follow();
}
