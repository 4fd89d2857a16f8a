import { assets } from "@gridcade/app-shell";
import { type State, setupFor, towerDefense } from "@gridcade/game-tower-defense/rules";
import { drawLevel } from "@gridcade/game-tower-defense/view";
import { createRun, type View } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/canvas";
import type { Level } from "@gridcade/tdl-parser";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

const SIZE = { width: 640, height: 420 };

/** One view draws all the previews, so that they share its reduced copies of the atlas. */
let easel: View<State> | undefined;

async function paint(canvas: HTMLCanvasElement, level: Level): Promise<void> {
  easel ??= createView({
    canvas: Object.assign(document.createElement("canvas"), SIZE),
    atlases: [assets.atlas],
    draw: drawLevel,
  });
  await easel.ready;
  easel.draw(createRun(towerDefense, { setup: setupFor(level) }).state);
  canvas.getContext("2d")?.drawImage(easel.canvas, 0, 0);
}

/** Drawn when it first scrolls into sight. */
export function LevelPreview({ level }: { level: Level }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (sightings) => {
        if (!sightings.some(({ isIntersecting }) => isIntersecting) || !canvas.current) return;
        observer.disconnect();
        paint(canvas.current, level);
      },
      { rootMargin: "600px" },
    );
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, [level]);
  return <canvas ref={canvas} class="preview" {...SIZE} />;
}
