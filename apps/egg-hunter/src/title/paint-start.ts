import { eggHunter, type Setup } from "@gridcade/game-egg-hunter/rules";
import { createScene, usualZoom } from "@gridcade/game-egg-hunter/view";
import { lastingContext } from "@gridcade/game-kit";
import { createRun } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/canvas";
import { assets } from "../app.js";
import { atlasesOf } from "../stage.js";

/** The first thing that the player will see. */
export async function paintStart(canvas: HTMLCanvasElement, setup: Setup): Promise<void> {
  try {
    const { state } = createRun(eggHunter, { setup });
    const easel = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
    // Off the GPU, as its sprites are: WebKit would copy a whole sheet there for each sprite drawn.
    lastingContext(easel);
    const { draw } = createScene({ guides: false, camera: (at, size) => ({ ...at, zoom: 1.15 * usualZoom(size) }) });
    const view = createView({ canvas: easel, atlases: [...assets.atlases, ...atlasesOf(state)], draw });
    await view.ready;
    view.draw(state);
    canvas.getContext("2d")?.drawImage(easel, 0, 0);
  } catch {
    // The picture stays blank, and playing the map says what is wrong with it.
  }
}
