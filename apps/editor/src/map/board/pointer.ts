import { listenToGestures } from "@gridcade/game-kit";
import { app } from "../../app.js";
import { clamp } from "../../clamp.js";
import { actionOf } from "../../keys.js";
import type { MapEditor } from "../map-editor.js";
import type { Cell } from "../model/index.js";
import type { ToolInput } from "../tool-input.js";
import type { BoardView } from "./board-view.js";
import { edgeSpeed, edgeStep } from "./edge-scroll.js";

/** After a sideways scroll, the wheel is taken for a trackpad's for this many milliseconds. */
const TRACKPAD_MS = 600;
/** A slower frame scrolls no further than this one would. */
const LONGEST_FRAME_MS = 100;

/**
 * A mouse or a pen works from the moment that it is pressed, with either button. Fingers, the middle button and the
 * wheel are left to the gestures that every board has. Returns the function that stops listening.
 */
export function listenToPointer(
  canvas: HTMLCanvasElement,
  boardView: BoardView,
  editor: MapEditor,
  toolInput: ToolInput,
): () => void {
  const { viewport } = editor;
  const listening = new AbortController();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => canvas.addEventListener(type, listener, { signal: listening.signal, passive: false });
  const cellUnder = ({ x, y }: Cell): Cell => {
    const { left, top } = canvas.getBoundingClientRect();
    return viewport.cellAt(boardView.locate({ clientX: left + x, clientY: top + y }));
  };
  /** The key that is being held to pan. */
  let panKey: string | undefined;
  let hovering: PointerEvent | undefined;
  let scrolledAt = Number.NEGATIVE_INFINITY;
  const pans = (): boolean =>
    panKey !== undefined || (editor.tools.active.peek() === "pan" && !editor.navigation.passage.peek()?.pointing);
  const follow = (): void => hovering && toolInput.move(viewport.cellAt(boardView.locate(hovering)));

  /** Where a drag has got to, and when the view last followed it. */
  let dragging: { point: Cell; at: number } | undefined;
  function scroll(now: number): void {
    const speed = dragging && edgeSpeed(viewport, editor.document.map, dragging.point);
    if (!dragging || !speed || (!speed.x && !speed.y) || !toolInput.span.peek() || listening.signal.aborted) {
      dragging = undefined;
      return;
    }
    const seconds = clamp(now - dragging.at, 0, LONGEST_FRAME_MS) / 1000;
    dragging.at = now;
    const step = edgeStep(viewport, editor.document.map, speed, seconds);
    viewport.panBy({ x: -step.x, y: -step.y });
    toolInput.move(cellUnder(dragging.point));
    requestAnimationFrame(scroll);
  }

  on("pointerdown", (event) => {
    if (event.pointerType === "touch" || event.button === 1 || pans()) return;
    event.stopImmediatePropagation();
    if (event.button > 2) return;
    canvas.setPointerCapture(event.pointerId);
    if (toolInput.span.peek()) toolInput.cancel();
    const how = { erase: event.button === 2, shift: event.shiftKey, alt: event.altKey };
    toolInput.press(viewport.cellAt(boardView.locate(event)), how);
  });
  on("pointermove", (event) => {
    hovering = event.pointerType === "touch" ? undefined : event;
    follow();
    if (!toolInput.span.peek() || event.buttons === 0) return;
    if (!dragging) requestAnimationFrame(scroll);
    dragging = { point: boardView.locate(event), at: dragging?.at ?? event.timeStamp };
  });
  on("pointerup", (event) => event.pointerType !== "touch" && toolInput.release());
  on("pointercancel", () => toolInput.cancel());
  on("pointerleave", (event) => {
    hovering = undefined;
    if (event.pointerType !== "touch") toolInput.move(undefined);
  });
  // The middle button would otherwise start the browser's own scrolling.
  on("mousedown", (event) => event.button === 1 && event.preventDefault());
  on("wheel", (event) => {
    if (event.deltaX !== 0) scrolledAt = event.timeStamp;
    if (event.ctrlKey || event.timeStamp - scrolledAt > TRACKPAD_MS) return;
    scrolledAt = event.timeStamp;
    event.preventDefault();
    event.stopImmediatePropagation();
    viewport.panBy({ x: -event.deltaX, y: -event.deltaY });
    follow();
  });

  const holdToPan = (event: Event): void => {
    const { code, target } = event as KeyboardEvent;
    const pressed = event.type === "keydown";
    if (pressed ? actionOf(event as KeyboardEvent) !== "holdToPan" : event.type === "keyup" && code !== panKey) return;
    // Over the board it pans, even if a button still has the focus.
    panKey = pressed && hovering && !(target instanceof HTMLInputElement) && !app.covered.peek() ? code : undefined;
    if (panKey) {
      event.preventDefault();
      canvas.focus();
    }
    canvas.classList.toggle("panning", panKey !== undefined);
  };
  for (const type of ["keydown", "keyup", "blur"]) addEventListener(type, holdToPan, { signal: listening.signal });

  const endTouch = (kept: boolean): void => {
    const last = editor.navigation.onMap(editor.navigation.cursor.peek());
    if (kept) toolInput.release();
    else toolInput.cancel();
    // A finger does not hover, so hide the brush's preview.
    toolInput.move(undefined);
    if (kept && editor.tools.active.peek() === "pan") editor.navigation.marked.value = last;
  };
  const stopGestures = listenToGestures(canvas, {
    tap(point) {
      if (panKey) return;
      toolInput.press(cellUnder(point));
      endTouch(true);
    },
    grab(from) {
      if (pans()) return undefined;
      toolInput.press(cellUnder(from));
      return { move: (to) => toolInput.move(cellUnder(to)), end: endTouch };
    },
    pan(by) {
      viewport.panBy(by);
      follow();
    },
    zoom(factor, about) {
      viewport.zoomBy(factor, about);
      follow();
    },
    hover() {},
    cancel() {},
  });
  return () => {
    listening.abort();
    stopGestures();
  };
}
