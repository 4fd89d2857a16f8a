import type { Picture } from "@gridcade/game-kit";
import type { GameEvent, State } from "@gridcade/game-tower-defense/rules";
import { type Scene, soundOf } from "@gridcade/game-tower-defense/view";
import { app, assets } from "./app.js";

/** A scene with its sounds, for play and for replays alike. */
export function pictureOf(scene: Scene, isPaused = (): boolean => false): Picture<State, GameEvent> {
  return {
    draw(surface, state, fraction) {
      scene.calm = app.settings.reducedMotion.value;
      scene.draw(surface, state, fraction);
    },
    onEvent(event, state) {
      // Dust raised during a pause would hang over the new tower until the end of it.
      if (!isPaused()) scene.onEvent(event, state);
      assets.sound.play(soundOf(event, state));
    },
  };
}
