import { lastingContext } from "@gridcade/game-kit";
import { type State, setupFor, towerDefense } from "@gridcade/game-tower-defense/rules";
import { drawLevel } from "@gridcade/game-tower-defense/view";
import { createRun, type View } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/canvas";
import type { Level } from "@gridcade/tdl-parser";
import { assets } from "./assets.js";

/** One view paints all the cards, so that they share its reduced copies of the atlas. */
let cardView: View<State> | undefined;

export async function paintLevel(level: Level, canvas: HTMLCanvasElement): Promise<void> {
  if (cardView?.canvas.width !== canvas.width || cardView.canvas.height !== canvas.height) {
    const own = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
    // Off the GPU, as its sprites are: WebKit would copy a whole sheet there for each sprite drawn.
    lastingContext(own);
    cardView = createView({ canvas: own, atlases: assets.atlases, draw: drawLevel });
  }
  const view = cardView;
  await view.ready;
  view.draw(createRun(towerDefense, { setup: setupFor(level) }).state);
  canvas.getContext("2d")?.drawImage(view.canvas, 0, 0);
}
