import type { View } from "@gridcade/render-loop";
import { listenToGestures } from "../camera/gestures.js";
import type { Point } from "../camera/moves.js";
import type { Framer } from "./framing.js";

export interface BoardPointer {
  /** Where the mouse is, in the units of the drawing. None for a finger, or off the picture. */
  hover(): Point | undefined;
  dispose(): void;
}

/** Follows the mouse over a game's picture, and has pinches, drags and the wheel move a camera that is `zoomable`. */
export function listenToBoard<State>(view: View<State>, framer: Framer<State> | undefined): BoardPointer {
  const listening = new AbortController();
  let mouse: PointerEvent | undefined;
  for (const type of ["pointermove", "pointerleave"] as const) {
    const follow = (event: PointerEvent): void => {
      mouse = type === "pointermove" && event.pointerType !== "touch" ? event : undefined;
    };
    view.canvas.addEventListener(type, follow, { signal: listening.signal });
  }
  const stopGestures = framer?.gestures && listenToGestures(view, framer.gestures);
  return {
    // The world may scroll under a mouse that keeps still.
    hover: () => mouse && view.locate(mouse, framer?.current),
    dispose() {
      listening.abort();
      stopGestures?.();
    },
  };
}
