import { useDemo, ViewCanvas } from "@gridcade/game-kit";
import { createParade } from "@gridcade/game-tower-defense/bot";
import { type State, towerDefense } from "@gridcade/game-tower-defense/rules";
import { createScene } from "@gridcade/game-tower-defense/view";
import { createRun, type Draw } from "@gridcade/render-loop";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { app, stage } from "../app.js";

const ROWS = 2.7;
const STEPS = { fewest: 6, most: 18 };
/** So that the first picture already has a fight in it. */
const HEAD_START = { ticks: 280, perStep: 20 };

function Road({ steps }: { steps: number }): JSX.Element {
  const demo = useDemo(() => {
    const { setup, bot } = createParade(steps);
    const run = createRun(towerDefense, { setup });
    while (run.tick < HEAD_START.ticks + HEAD_START.perStep * steps) run.step(bot.sample(run.state, run.tick));
    const scene = Object.assign(createScene(), { calm: app.settings.reducedMotion.value });
    const draw: Draw<State> = (surface, state, fraction) => {
      const { x, y } = state.world.board.start;
      scene.camera = { x: x + (steps + 1) / 2, y: y + 1.2 - ROWS / 2, zoom: surface.height / ROWS };
      scene.draw(surface, state, fraction);
    };
    return {
      game: towerDefense,
      view: stage.scene<State>("title"),
      start: { setup, snapshot: run.snapshot() },
      connect: () => ({ draw, input: [bot], onEvent: scene.onEvent }),
    };
  }, steps);
  return <ViewCanvas view={demo?.view} />;
}

/** The game, playing itself on a strip of road as long as the page has room for. */
export function Parade(): JSX.Element {
  const strip = useRef<HTMLDivElement>(null);
  const [steps, setSteps] = useState<number>();
  useEffect(() => {
    const element = strip.current as HTMLElement;
    const watcher = new ResizeObserver(() => {
      const columns = Math.floor((ROWS * element.clientWidth) / element.clientHeight - 1.3);
      // It has no size under a replay.
      if (element.clientHeight > 0) setSteps(Math.min(STEPS.most, Math.max(STEPS.fewest, columns)));
    });
    watcher.observe(element);
    return () => watcher.disconnect();
  }, []);
  return (
    <div ref={strip} class="parade">
      {steps && <Road steps={steps} />}
    </div>
  );
}
