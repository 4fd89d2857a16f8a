import { assets, Preview } from "@gridcade/app-shell";
import { type State, setupFor, towerDefense } from "@gridcade/game-tower-defense/rules";
import { drawLevel } from "@gridcade/game-tower-defense/view";
import { createRun, type View } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/canvas";
import type { Level } from "@gridcade/tdl-parser";
import type { JSX } from "preact";

/** One view draws all the previews, so that they share its reduced copies of the atlas. */
let easel: View<State> | undefined;

async function paint(canvas: HTMLCanvasElement, level: Level): Promise<void> {
  easel ??= createView({
    canvas: Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height }),
    atlases: [assets.atlas],
    draw: drawLevel,
  });
  await easel.ready;
  easel.draw(createRun(towerDefense, { setup: setupFor(level) }).state);
  canvas.getContext("2d")?.drawImage(easel.canvas, 0, 0);
}

export function LevelPreview({ level }: { level: Level }): JSX.Element {
  return <Preview of={level} paint={paint} />;
}
