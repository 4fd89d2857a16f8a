import { assets, reducedMotion } from "@gridcade/app-shell";
import { createParade } from "@gridcade/game-tower-defense/bot";
import { type State, towerDefense } from "@gridcade/game-tower-defense/rules";
import { createScene } from "@gridcade/game-tower-defense/view";
import { createLoop } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/canvas";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

const ROWS = 2.7;
const STEPS = { fewest: 6, most: 18 };
/** So that the first picture already has a fight in it. */
const HEAD_START = { ticks: 280, perStep: 20 };

/** The game, playing itself on a strip of road as long as the page has room for. */
export function Parade(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [steps, setSteps] = useState<number>();
  const still = reducedMotion.value;

  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const watcher = new ResizeObserver(() => {
      const columns = Math.floor((ROWS * element.clientWidth) / Math.max(1, element.clientHeight) - 1.3);
      setSteps(Math.min(STEPS.most, Math.max(STEPS.fewest, columns)));
    });
    watcher.observe(element);
    return () => watcher.disconnect();
  }, []);

  useEffect(() => {
    if (steps === undefined) return;
    const scene = Object.assign(createScene(), { calm: still });
    const view = createView({
      canvas: canvas.current as HTMLCanvasElement,
      atlases: [assets.atlas],
      draw(surface, state: State, fraction) {
        const { x, y } = state.world.board.start;
        scene.camera = { x: x + (steps + 1) / 2, y: y + 1.2 - ROWS / 2, zoom: surface.height / ROWS };
        scene.draw(surface, state, fraction);
      },
    });
    const headStart = HEAD_START.ticks + HEAD_START.perStep * steps;
    const loop = createLoop({
      game: towerDefense,
      view,
      ...createParade(steps),
      onEvent: (event, state) => state.time > headStart && scene.onEvent(event, state),
    }).start();
    while (loop.tick < headStart) loop.step();
    if (still) loop.pause();
    return () => {
      loop.stop();
      view.dispose();
    };
  }, [steps, still]);

  return <canvas ref={canvas} class="parade" />;
}
