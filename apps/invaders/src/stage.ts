import { assets, reducedMotion } from "@gridcade/app-shell";
import { type GameEvent, NUMBERS, type State } from "@gridcade/game-invaders/rules";
import { BACKGROUND, createScene, soundOf } from "@gridcade/game-invaders/view";
import type { View } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/excalibur";

export interface Stage {
  readonly view: View<State>;
  /** Shows an event; `onEvent` also sounds it. */
  show(event: GameEvent): void;
  onEvent(event: GameEvent): void;
}

/** The game's picture and sound on a canvas, for play and for replays alike. */
export function mountStage(canvas: HTMLCanvasElement): Stage {
  const scene = createScene();
  return {
    view: createView({
      canvas,
      atlases: [assets.atlas],
      size: NUMBERS.field,
      background: BACKGROUND,
      draw(surface, state: State, fraction) {
        scene.calm = reducedMotion.value;
        scene.draw(surface, state, fraction);
      },
    }),
    show: scene.onEvent,
    onEvent(event) {
      scene.onEvent(event);
      assets.sound.play(soundOf(event));
    },
  };
}
