import { Icon, IconButton } from "@gridcade/app-shell";
import { type SeatView, TICKS_PER_SECOND, TRAPPER } from "@gridcade/game-dungeon/rules";
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { words } from "../../words/index.js";
import type { Chronicle } from "../chronicle.js";
import { Quarry } from "./flock-bar.js";
import { News } from "./news.js";

interface ReplayHudProps {
  readonly shown: ReadonlySignal<SeatView | undefined>;
  readonly chronicle: Chronicle;
  readonly onOverview: () => void;
}

/** What both players had before them, over a replay: the flock, the trapper's hand, and where the dice went. */
export function ReplayHud({ shown, chronicle, onOverview }: ReplayHudProps): JSX.Element | null {
  const t = words();
  const view = shown.value;
  if (!view) return null;
  return (
    <>
      <News acts={chronicle.acts.value} view={view} />
      <div class="shortcuts">
        <IconButton glyph="fit" label={t.actions.overview} onClick={onOverview} />
      </div>
      <div class="both-seats">
        <Quarry view={view} />
        <ul class="held" aria-label={t.trappersHand}>
          <li>
            <Icon name="icon-trapper" /> {t.seats[TRAPPER].name}
          </li>
          {view.hand?.map((card, place) => (
            <li key={`${place} ${card}`}>
              <Icon name={`card-${card}`} /> {t.cards[card].name}
            </li>
          ))}
          <li class="due" title={t.nextCard}>
            {Math.ceil((view.nextCard ?? 0) / TICKS_PER_SECOND)}
          </li>
        </ul>
      </div>
    </>
  );
}
