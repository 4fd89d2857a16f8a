import { signal } from "@preact/signals";

/** Often enough for a number to seem live, and seldom enough for a panel to cost nothing. */
const EVERY_MS = 80;

/** Lets a HUD follow a state that changes in place, with no list of what it reads. */
export interface FrameSignal {
  /** In a component or an effect: subscribes it. */
  watch(): void;
  /** Tells of a change, now or within a few frames. */
  soon(): void;
  now(): void;
  stop(): void;
}

export function createFrameSignal(): FrameSignal {
  const changes = signal(0);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let owed = false;

  function now(): void {
    clearTimeout(timer);
    owed = false;
    timer = setTimeout(() => {
      timer = undefined;
      if (owed) now();
    }, EVERY_MS);
    changes.value = changes.peek() + 1;
  }

  return {
    watch: () => void changes.value,
    soon() {
      if (timer === undefined) now();
      else owed = true;
    },
    now,
    stop: () => clearTimeout(timer),
  };
}
