import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatNumber } from "../../app.js";
import { words } from "../../words/index.js";
import type { Play } from "../controls.js";

/** The line over the board that says what to do next, and the banner of each wave. */
export function Coach({ session, selection, lesson }: Play): JSX.Element {
  const t = words();
  const { towers, waves, outcome, world, gold } = session.state;
  // A wave that began before a retry or a reload is no news.
  const [startedBefore] = useState(waves.started);

  function advice(): string | undefined {
    if (outcome !== "playing") return undefined;
    const placing = selection.placing.value;
    if (selection.casting.value) return t.coach[selection.casting.value];
    const lacking = placing && selection.onFreeGrass ? world.numbers.towers[placing].price - gold : 0;
    if (lacking > 0) return t.coach.lacking(formatNumber(Math.ceil(lacking)));
    if (session.paused && !lesson?.waiting) return t.coach.paused;
    if (world.road.size === world.board.land.width * world.board.land.height) return t.coach.noRoom;
    if (placing && selection.onFreeGrass) return t.coach.confirm;
    if (lesson?.neglected) return t.coach.spend;
    if (towers.length > 0) return waves.started === 0 ? t.coach.call : undefined;
    if (placing) return t.coach.place;
    return lesson?.waiting ? t.coach.welcome : t.coach.pick;
  }

  const line = advice();
  return (
    <div class="coach" aria-live="polite">
      {line && <p class="advice">{line}</p>}
      {waves.started > startedBefore && (
        <p key={waves.started} class="wave-banner">
          {world.script.waves[waves.started - 1]?.[0]?.rank === "boss"
            ? t.ranks.boss
            : waves.started === world.script.waves.length
              ? t.lastWave
              : `${t.wave} ${waves.started}`}
        </p>
      )}
    </div>
  );
}
