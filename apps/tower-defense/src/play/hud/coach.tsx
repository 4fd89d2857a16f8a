import type { JSX } from "preact";
import { words } from "../../words/index.js";
import type { Play } from "../controls.js";

/** The line over the board that says what to do next, and the banner of each wave. */
export function Coach({ session, selection, lesson }: Play): JSX.Element {
  const t = words();
  const { towers, waves, outcome, world } = session.state;

  function advice(): string | undefined {
    if (outcome !== "playing") return undefined;
    if (session.paused && !lesson?.waiting) return t.coach.paused;
    if (world.road.size === world.board.land.width * world.board.land.height) return t.coach.noRoom;
    if (lesson?.neglected) return t.coach.spend;
    if (towers.length > 0) return waves.started === 0 ? t.coach.call : undefined;
    if (selection.placing.value) return selection.onFreeGrass ? t.coach.confirm : t.coach.place;
    return lesson?.waiting ? t.coach.welcome : t.coach.pick;
  }

  const line = advice();
  return (
    <div class="coach" aria-live="polite">
      {line && <p class="advice">{line}</p>}
      {waves.started > 0 && (
        <p key={waves.started} class="wave-banner">
          {waves.started === world.level.waves.length ? t.lastWave : `${t.wave} ${waves.started}`}
        </p>
      )}
    </div>
  );
}
