import type { Camera } from "../drawing/surface.js";
import type { View } from "../drawing/view.js";
import type { ActionState, Place } from "./action-state.js";

export interface PointerOptions {
  /** Needed for `"Pointer"`. Another element may stand in for its `canvas`, to take presses from further around. */
  readonly view?: Pick<View<never>, "locate"> & { readonly canvas: HTMLElement };
  /** The camera that the view draws through. With it, a pointer's `x` and `y` are in the world, not on the surface. */
  readonly camera?: () => Camera;
  /** `"Pointer"` is then a click or a tap, sent as it ends. Drags and pinches are left to move a camera. */
  readonly tapsOnly?: boolean;
}

/** In CSS pixels. A finger always slides a little. */
const TAP_SLOP = 9;

function listenToTaps(canvas: HTMLElement, onTap: (event: PointerEvent) => void, signal: AbortSignal): void {
  let down: PointerEvent | undefined;
  function press(event: PointerEvent): void {
    down = event.isPrimary && event.button === 0 && event.target === canvas ? event : undefined;
  }
  function move({ clientX, clientY }: PointerEvent): void {
    if (down && Math.hypot(clientX - down.clientX, clientY - down.clientY) >= TAP_SLOP) down = undefined;
  }
  function lift({ type, pointerId }: PointerEvent): void {
    if (type === "pointerup" && down?.pointerId === pointerId) onTap(down);
    down = undefined;
  }
  addEventListener("pointerdown", press, { signal });
  addEventListener("pointermove", move, { signal });
  for (const type of ["pointerup", "pointercancel"] as const) addEventListener(type, lift, { signal, capture: true });
}

/** Mouse, pen and fingers on the view's canvas, for `"Pointer"`. */
export function listenToPointers<Action extends string>(
  state: ActionState<Action>,
  boundTo: (name: string) => Action[],
  { view, camera, tapsOnly }: PointerOptions,
  signal: AbortSignal,
): void {
  if (!view) return;
  const holder = (event: PointerEvent): string => `pointer ${event.pointerId}`;
  function hold(event: PointerEvent, binding = "Pointer"): void {
    // Asked on each tick, since the world scrolls under a finger that keeps still.
    const place: Place = () => {
      const point = view?.locate(event, camera?.());
      // Hundredths are finer than any finger, and keep a replay short.
      return point && { x: Math.round(point.x * 100) / 100, y: Math.round(point.y * 100) / 100 };
    };
    state.hold(holder(event), boundTo(binding), place);
  }

  /** A touch that the browser takes away was not let go. */
  function lift(event: PointerEvent, isLetGo: boolean): void {
    if (isLetGo && state.holds(holder(event))) hold(event, "PointerUp");
    state.release(holder(event));
  }

  function tap(event: PointerEvent): void {
    hold(event);
    lift(event, true);
  }

  // Otherwise a finger that drags scrolls the page, and is cancelled.
  view.canvas.style.touchAction = "none";
  if (tapsOnly) {
    listenToTaps(view.canvas, tap, signal);
    return;
  }
  addEventListener("pointerdown", (event) => event.button === 0 && event.target === view.canvas && hold(event), {
    signal,
  });
  addEventListener("pointermove", (event) => state.holds(holder(event)) && hold(event), { signal });
  for (const type of ["pointerup", "pointercancel"] as const)
    addEventListener(type, (event) => lift(event, type === "pointerup"), { signal, capture: true });
}
