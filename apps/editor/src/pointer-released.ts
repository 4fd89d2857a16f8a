/** In case the pointerup event never comes. */
const LONGEST_WAIT_MS = 10_000;

const waiting = new Set<() => void>();
let pressed = false;

for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
  const follow = (): void => {
    pressed = type === "pointerdown";
    if (!pressed) for (const resume of waiting) resume();
  };
  globalThis.addEventListener?.(type, follow, { capture: true });
}

/** Resolves once no button or finger is down. Copying a large map for a worker would cost a drag a frame. */
export function pointerReleased(): Promise<void> {
  if (!pressed) return Promise.resolve();
  return new Promise((resolve) => {
    const resume = (): void => {
      waiting.delete(resume);
      // After the release has been handled, so that the edit which it ends is counted.
      setTimeout(resolve);
    };
    waiting.add(resume);
    setTimeout(resume, LONGEST_WAIT_MS);
  });
}
