import type { Clock } from "../loop/clock.js";

/** A clock whose frames begin once `ready` has resolved, so that no game starts unseen. */
export function gatedClock(clock: Clock, ready: Promise<unknown>): Clock {
  let open = false;
  ready.then(
    () => {
      open = true;
    },
    // The failure is the caller's to handle, through the view's own `ready`; it is also said once, in case they do not.
    (error) => console.error(error),
  );
  return { onFrame: (frame) => clock.onFrame((now) => open && frame(now)) };
}
