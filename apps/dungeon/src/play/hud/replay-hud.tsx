import { type SeatView, TICKS_PER_SECOND, TRAPPER } from "@gridcade/game-dungeon/rules";
import { IconButton } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { Icon } from "../../icon.js";
import { words } from "../../words/index.js";
import type { Act } from "../dice-log.js";
import { FlockList } from "./flock-bar.js";
import { News } from "./news.js";
import { RelicList } from "./order-bar.js";

interface ReplayHudProps {
  readonly view: SeatView;
  readonly acts: readonly Act[];
  readonly onOverview: () => void;
}

/** What both players had before them, over a replay: the flock, the trapper's hand, and where the dice went. */
export function ReplayHud({ view, acts, onOverview }: ReplayHudProps): JSX.Element {
  const t = words();
  return (
    <div class="replay-hud">
      <News acts={acts} view={view} />
      <div class="shortcuts">
        <IconButton glyph="fit" label={t.actions.overview} onClick={onOverview} />
      </div>
      <div class="both-seats">
        <FlockList view={view} />
        <RelicList view={view} />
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
    </div>
  );
}
