import {
  CREATURE_KINDS,
  FLOCK_NAMES,
  FLOCKS,
  type FlockName,
  type Member,
  NUMBERS,
} from "@gridcade/game-dungeon/rules";
import { Dialog } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../icon.js";
import { changeProgress, progress } from "../progress.js";
import { words } from "../words/index.js";

export function Members({ members }: { members: readonly Member[] }): JSX.Element {
  return (
    <span class="members">
      {members.map(({ kind }, place) => (
        <Icon key={`${place} ${kind}`} name={`portrait-${kind}`} />
      ))}
    </span>
  );
}

/** What stands on a flock's card. */
export function FlockFace({ flock }: { flock: FlockName }): JSX.Element {
  const t = words();
  const members = FLOCKS[flock];
  const hearts = members.reduce((sum, { kind, hearts: more = 0 }) => sum + NUMBERS.health[kind] + more, 0);
  return (
    <span class="flock-face">
      <b>{t.flocks[flock].name}</b>
      <Members members={members} />
      <span>
        <Icon name="icon-heart" /> <span class="spoken">{t.story.hearts}</span> {hearts}
      </span>
      <small>{t.flocks[flock].about}</small>
    </span>
  );
}

/** Shows the flock of the next game, and opens the others. */
export function FlockButton(): JSX.Element {
  const t = words();
  const [open, setOpen] = useState(false);
  const { flock: chosen } = progress.value;
  function choose(flock: FlockName): void {
    changeProgress({ flock });
    setOpen(false);
  }
  return (
    <>
      <button type="button" class="button flock-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t.flockIs(t.flocks[chosen].name)} <Members members={FLOCKS[chosen]} />
      </button>
      {open && (
        <Dialog title={t.choose.flock} class="flocks" onClose={() => setOpen(false)}>
          {FLOCK_NAMES.map((flock) => (
            <button
              key={flock}
              type="button"
              class={flock === chosen ? "button primary offer" : "button offer"}
              aria-pressed={flock === chosen}
              onClick={() => choose(flock)}
            >
              <FlockFace flock={flock} />
            </button>
          ))}
          <ul class="kinds">
            {CREATURE_KINDS.map((kind) => (
              <li key={kind}>
                <Icon name={`portrait-${kind}`} /> {t.kinds[kind].about}
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
