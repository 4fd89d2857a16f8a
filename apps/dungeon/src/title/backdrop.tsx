import { randomSeed, reducedMotion } from "@gridcade/app-shell";
import { SHEPHERD, TRAPPER } from "@gridcade/game-dungeon/rules";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Match, startMatch } from "../play/solo.js";
import { Stage } from "../stage.js";

/** Two bots play behind the title, in silence. */
export function Backdrop(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const still = reducedMotion.value;
  useLayoutEffect(() => {
    const stage = new Stage(canvas.current as HTMLCanvasElement);
    let match: Match;
    const start = (): void => {
      match?.stop();
      match = startMatch({
        seed: randomSeed(),
        lesson: false,
        bots: { [SHEPHERD]: "middle", [TRAPPER]: "middle" },
        view: stage.viewOf(TRAPPER),
        onEvent: (event, { outcome }) => (event.type === outcome ? start() : stage.scene.onEvent(event)),
      });
      if (still) match.pause();
    };
    stage.showsWhole = false;
    start();
    return () => {
      match.stop();
      stage.view.dispose();
    };
  }, [still]);
  return <canvas key={still} ref={canvas} class="backdrop" />;
}
