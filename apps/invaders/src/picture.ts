import type { GameEvent, State } from "@gridcade/game-invaders/rules";
import { createScene, pitchOf, soundOf } from "@gridcade/game-invaders/view";
import type { Picture } from "@gridcade/game-kit";
import { app } from "./app.js";
import { assets } from "./stage.js";

interface PictureOptions {
  readonly silent?: boolean;
  readonly ownSeat?: number;
  /** The rival's game, as it stands now. */
  ghost?(): State | undefined;
}

/** The game's picture and sound, for the title, play and replays alike. */
export function createPicture({ silent = false, ownSeat, ghost }: PictureOptions = {}): Picture<State, GameEvent> {
  const scene = createScene();
  scene.ownSeat = ownSeat;
  return {
    draw(surface, state, fraction) {
      scene.calm = app.settings.reducedMotion.value;
      scene.ghost = ghost?.();
      scene.draw(surface, state, fraction);
    },
    onEvent(event) {
      scene.onEvent(event);
      if (!silent) assets.sound.play(soundOf(event), { pitch: pitchOf(event) });
    },
  };
}
