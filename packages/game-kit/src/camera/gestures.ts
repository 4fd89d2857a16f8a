import { distance } from "@gridcade/render-loop";
import type { Point } from "./moves.js";

/** Points are in CSS pixels from the element's top-left corner. */
export interface Gestures {
  /** `precise` for a mouse, whose owner could see what hovering showed. */
  tap?(point: Point, how: { readonly precise: boolean; readonly shift: boolean }): void;
  hover?(point: Point | undefined): void;
  pan?(by: Point): void;
  zoom?(factor: number, about: Point): void;
  /** A right click. */
  cancel?(): void;
  /** One finger, or the main button, starts to drag from `from`. What it gives has the drag, which otherwise pans. */
  grab?(from: Point, how: { readonly precise: boolean; readonly shift: boolean }): Drag | undefined;
}

export interface Drag {
  move(to: Point): void;
  /** Not `kept` when a second finger made a pinch of it, or the browser took it away. */
  end(kept: boolean): void;
}

// A finger always slides a little; less than this is still a tap.
const SLOP = 9;

/**
 * Tells taps from drags and pinches on a board. Given a view, it hears nothing while that view's scene is not the one
 * on show. Returns the function that stops listening.
 */
export function listenToGestures(
  board: HTMLElement | { readonly canvas: HTMLElement; readonly asleep?: boolean },
  gestures: Gestures,
): () => void {
  const element = "canvas" in board ? board.canvas : board;
  const listening = new AbortController();
  const { signal } = listening;
  const down = new Map<number, Point>();
  let dragging = false;
  let drag: Drag | undefined;
  const letGo = (kept: boolean): void => {
    drag?.end(kept);
    drag = undefined;
  };

  const pointOf = (event: MouseEvent): Point => {
    const box = element.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void =>
    element.addEventListener(type, (event) => ("asleep" in board && board.asleep) || listener(event), {
      signal,
      passive: false,
    });

  on("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointOf(event));
    dragging = down.size > 1;
    letGo(false);
    // So that Space and Enter go to the game, and not to the last button that was pressed.
    (document.activeElement as HTMLElement | null)?.blur();
  });
  on("pointermove", (event) => {
    const point = pointOf(event);
    const last = down.get(event.pointerId);
    if (event.pointerType === "mouse") gestures.hover?.(dragging && last ? undefined : point);
    if (!last || (!dragging && distance(last, point) < SLOP)) return;
    if (!dragging && event.buttons === 1) {
      drag = gestures.grab?.(last, { precise: event.pointerType === "mouse", shift: event.shiftKey });
    }
    dragging = true;
    down.set(event.pointerId, point);
    if (drag) return drag.move(point);
    gestures.pan?.({ x: (point.x - last.x) / down.size, y: (point.y - last.y) / down.size });
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other && distance(last, other) > 0) {
      gestures.zoom?.(distance(point, other) / distance(last, other), {
        x: (point.x + other.x) / 2,
        y: (point.y + other.y) / 2,
      });
    }
  });
  on("pointerup", (event) => {
    letGo(true);
    if (!down.delete(event.pointerId) || dragging) return;
    if (event.button === 0)
      gestures.tap?.(pointOf(event), { precise: event.pointerType === "mouse", shift: event.shiftKey });
    else if (event.button === 2) gestures.cancel?.();
  });
  on("pointercancel", (event) => {
    letGo(false);
    down.delete(event.pointerId);
  });
  on("pointerleave", () => gestures.hover?.(undefined));
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    // A trackpad's pinch arrives as a small wheel with Control held.
    gestures.zoom?.(Math.exp(-Math.max(-200, Math.min(200, pixels * (event.ctrlKey ? 5 : 1))) / 600), pointOf(event));
  });
  element.style.touchAction = "none";
  return () => listening.abort();
}
