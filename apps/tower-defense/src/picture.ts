import { assets, reducedMotion } from "@gridcade/app-shell";
import type { GameEvent, State } from "@gridcade/game-tower-defense/rules";
import { createScene, type Scene, soundOf } from "@gridcade/game-tower-defense/view";
import type { View } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/excalibur";

export interface Stage {
  readonly view: View<State>;
  readonly scene: Scene;
  /** Sounds an event; `onEvent` also shows it. */
  sound(event: GameEvent, state: State): void;
  onEvent(event: GameEvent, state: State): void;
}

/** The game's picture and sound on a canvas, for play and for replays alike. */
export function mountStage(canvas: HTMLCanvasElement): Stage {
  const scene = createScene();
  const sound = (event: GameEvent, state: State): void => assets.sound.play(soundOf(event, state));
  return {
    scene,
    view: createView({
      canvas,
      atlases: [assets.atlas],
      background: "#1f2438",
      draw(surface, state: State, fraction) {
        scene.calm = reducedMotion.value;
        scene.draw(surface, state, fraction);
      },
    }),
    sound,
    onEvent(event, state) {
      scene.onEvent(event, state);
      sound(event, state);
    },
  };
}
