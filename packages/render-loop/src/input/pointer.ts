import type { View } from "../drawing/view.js";
import type { ActionState, Point } from "./action-state.js";

export type PointerTarget = Pick<View<never>, "canvas" | "locate">;

/** Mouse, pen and fingers: on the view's canvas for `"Pointer"`, and on any element with a `data-action`. */
export function listenToPointers<Action extends string>(
  state: ActionState<Action>,
  bindings: { boundTo(name: string): Action[]; has(action: string): action is Action },
  view: PointerTarget | undefined,
  signal: AbortSignal,
): void {
  const onCanvas = new Set<number>();
  const holder = (event: PointerEvent): string => `pointer ${event.pointerId}`;
  const place = (event: PointerEvent): Point | undefined => {
    const point = view?.locate(event);
    // Hundredths are finer than any finger, and keep a replay short.
    return point && { x: Math.round(point.x * 100) / 100, y: Math.round(point.y * 100) / 100 };
  };

  const down = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const action = (event.target as Element).closest?.<HTMLElement>("[data-action]")?.dataset.action;
    onCanvas.delete(event.pointerId);
    if (action && bindings.has(action)) {
      state.hold(holder(event), [action]);
    } else if (event.target === view?.canvas) {
      onCanvas.add(event.pointerId);
      state.hold(holder(event), bindings.boundTo("Pointer"), place(event));
    }
  };
  const move = (event: PointerEvent): void => {
    if (onCanvas.has(event.pointerId) && state.holds(holder(event))) {
      state.hold(holder(event), bindings.boundTo("Pointer"), place(event));
    }
  };
  const up = (event: PointerEvent): void => {
    onCanvas.delete(event.pointerId);
    state.release(holder(event));
  };
  addEventListener("pointerdown", down, { signal });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", up, { signal, capture: true });
  addEventListener("pointercancel", up, { signal, capture: true });
  // Otherwise a finger that drags scrolls the page, and is cancelled.
  if (view) view.canvas.style.touchAction = "none";
}
