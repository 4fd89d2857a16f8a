import type { Camera } from "../drawing/surface.js";
import type { View } from "../drawing/view.js";
import type { ActionState, Place } from "./action-state.js";

export interface PointerOptions {
  /** Needed for `"Pointer"`. Another element may stand in for its `canvas`, to take presses from further around. */
  readonly view?: Pick<View<never>, "locate"> & { readonly canvas: HTMLElement };
  /** The camera that the view draws through. With it, a pointer's `x` and `y` are in the world, not on the surface. */
  readonly camera?: () => Camera;
}

/** Mouse, pen and fingers on the view's canvas, for `"Pointer"`. */
export function listenToPointers<Action extends string>(
  state: ActionState<Action>,
  boundTo: (name: string) => Action[],
  { view, camera }: PointerOptions,
  signal: AbortSignal,
): void {
  if (!view) return;
  const holder = (event: PointerEvent): string => `pointer ${event.pointerId}`;
  function hold(event: PointerEvent): void {
    // Asked on each tick, since the world scrolls under a finger that keeps still.
    const place: Place = () => {
      const point = view?.locate(event, camera?.());
      // Hundredths are finer than any finger, and keep a replay short.
      return point && { x: Math.round(point.x * 100) / 100, y: Math.round(point.y * 100) / 100 };
    };
    state.hold(holder(event), boundTo("Pointer"), place);
  }

  addEventListener("pointerdown", (event) => event.button === 0 && event.target === view.canvas && hold(event), {
    signal,
  });
  addEventListener("pointermove", (event) => state.holds(holder(event)) && hold(event), { signal });
  for (const type of ["pointerup", "pointercancel"] as const)
    addEventListener(type, (event) => state.release(holder(event)), { signal, capture: true });
  // Otherwise a finger that drags scrolls the page, and is cancelled.
  view.canvas.style.touchAction = "none";
}
