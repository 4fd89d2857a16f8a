import { lastingContext, Preview } from "@gridcade/game-kit";
import { type State, setupFor, towerDefense } from "@gridcade/game-tower-defense/rules";
import { drawLevel } from "@gridcade/game-tower-defense/view";
import { createRun, type View } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/canvas";
import type { Level } from "@gridcade/tdl-parser";
import type { JSX } from "preact";
import { assets } from "../app.js";

/** One view draws all the previews, so that they share its reduced copies of the atlas. */
let shared: View<State> | undefined;

async function paint(canvas: HTMLCanvasElement, level: Level): Promise<void> {
  shared ??= createView({
    // Off the GPU, as its sprites are: WebKit would copy a whole sheet there for each sprite drawn.
    canvas: lastingContext(
      Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height }),
    ).canvas,
    atlases: assets.atlases,
    draw: drawLevel,
  });
  await shared.ready;
  shared.draw(createRun(towerDefense, { setup: setupFor(level) }).state);
  canvas.getContext("2d")?.drawImage(shared.canvas, 0, 0);
}

export function LevelPreview({ level }: { level: Level }): JSX.Element {
  return <Preview of={level} paint={paint} />;
}
