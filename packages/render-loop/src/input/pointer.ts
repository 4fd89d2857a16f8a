import type { InputOptions } from "./action-input.js";
import type { ActionState, Place } from "./action-state.js";

/** Mouse, pen and fingers: on the view's canvas for `"Pointer"`, and on any element with a `data-action`. */
export function listenToPointers<Action extends string>(
  state: ActionState<Action>,
  bindings: { boundTo(name: string): Action[]; has(action: string): action is Action },
  { view, camera }: Pick<InputOptions<Action>, "view" | "camera">,
  signal: AbortSignal,
): void {
  const onCanvas = new Set<number>();
  const holder = (event: PointerEvent): string => `pointer ${event.pointerId}`;
  // Asked on each tick, since the world scrolls under a finger that keeps still.
  const place =
    (event: PointerEvent): Place =>
    () => {
      const point = view?.locate(event, camera?.());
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
