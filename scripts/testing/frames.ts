/**
 * Runs in the page. With no GPU a game's frame takes all of a sixtieth of a second, so a page that nobody looks at
 * keeps a core busy. This gives it a frame at once after each key, click or touch, and otherwise ten a second: a loop
 * runs the same ticks, several to a frame. The editor draws only what has changed, and is left alone.
 */
export function paceFrames(): void {
  if (location.pathname.includes("/editor/")) return;
  const REST_MS = 100;
  const realFrame = requestAnimationFrame.bind(globalThis);
  const realTimeout = setTimeout.bind(globalThis);
  const requests = new Map<number, FrameRequestCallback>();
  let [lastId, frames, owed, asked, resting] = [0, 0, 0, false, false];

  function ask(): void {
    if (asked || requests.size === 0 || (resting && owed === 0)) return;
    asked = true;
    realFrame((now) => {
      const frame = ++frames;
      [asked, resting, owed] = [false, true, Math.max(0, owed - 1)];
      realTimeout(() => {
        resting &&= frame !== frames;
        ask();
      }, REST_MS);
      for (const [id, callback] of [...requests]) {
        try {
          if (requests.delete(id)) callback(now);
        } catch (error) {
          reportError(error);
        }
      }
    });
  }

  globalThis.requestAnimationFrame = (callback) => {
    requests.set(++lastId, callback);
    ask();
    return lastId;
  };
  globalThis.cancelAnimationFrame = (id) => void requests.delete(id);
  for (const type of ["keydown", "keyup", "pointerdown", "pointermove", "pointerup", "click", "wheel"]) {
    const wake = (): void => {
      // One frame for the input's tick, and one for what follows from it.
      owed = 2;
      ask();
    };
    addEventListener(type, wake, { capture: true, passive: true });
  }
}
