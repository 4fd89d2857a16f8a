/** A source of frames. */
export interface Clock {
  /** Calls `frame` with the time in milliseconds, until the function that it returns is called. */
  onFrame(frame: (now: number) => void): () => void;
}

/** A clock whose time passes only when it is told to. */
export interface ManualClock extends Clock {
  /** Lets time pass, as one frame. */
  advance(milliseconds: number): void;
}

/** A clock that a test or a server runs by hand. */
export function createManualClock(): ManualClock {
  const listeners = new Set<(now: number) => void>();
  let now = 0;
  return {
    onFrame(frame) {
      listeners.add(frame);
      frame(now);
      return () => listeners.delete(frame);
    },
    advance(milliseconds) {
      now += milliseconds;
      for (const frame of [...listeners]) frame(now);
    },
  };
}

/** The display's frames in a browser; a timer elsewhere. */
export const systemClock: Clock = {
  onFrame(frame) {
    if (typeof requestAnimationFrame !== "function") {
      const timer = setInterval(() => frame(performance.now()), 4);
      return () => clearInterval(timer);
    }
    const next = (now: number): void => {
      request = requestAnimationFrame(next);
      frame(now);
    };
    let request = requestAnimationFrame(next);
    return () => cancelAnimationFrame(request);
  },
};
