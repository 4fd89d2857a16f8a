import { type Command, dungeon, type Setup } from "@gridcade/game-dungeon/rules";
import { createGhost } from "@gridcade/game-kit";
import type { Replay } from "@gridcade/render-loop";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "../../icon.js";
import { words } from "../../words/index.js";

/** The sender's floor and flock at this tick. It tells nothing of the map, which is the player's to find. */
export function Race({ replay, tick }: { replay: Replay<Command, Setup>; tick: number }): JSX.Element {
  const t = words();
  const ghost = useMemo(() => createGhost(dungeon, replay), [replay]);
  const { floor, creatures, outcome } = ghost.at(tick);
  const standing = outcome === "escaped" ? t.race.out : `${t.floor} ${floor.number}`;
  return (
    <p class="race">
      <b>{t.race.friend}</b> {standing}
      {outcome === "perished" && <Icon name="icon-skull" />}
      <span role="img" aria-label={t.race.alive(creatures.length)}>
        {creatures.map(({ id, kind }) => (
          <Icon key={id} name={`portrait-${kind}`} />
        ))}
      </span>
    </p>
  );
}
