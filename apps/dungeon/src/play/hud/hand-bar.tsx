import { NUMBERS, type SeatView, TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";
import { IconButton } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { Icon } from "../../icon.js";
import { words } from "../../words/index.js";
import type { Board } from "../board.js";

export function HandBar({ board, view }: { board: Board; view: SeatView }): JSX.Element {
  const t = words();
  const { trapper } = board;
  const cards = trapper.cards.value;
  const seconds = (view.nextCard ?? 0) / TICKS_PER_SECOND;
  return (
    <div class="hand">
      {cards.map((card, place) => (
        <button
          key={`${place} ${card}`}
          type="button"
          class="button card"
          title={t.cards[card].about}
          aria-pressed={trapper.place.value === place}
          onClick={() => trapper.choose(place)}
        >
          <Icon name={`card-${card}`} />
          {t.cards[card].name}
        </button>
      ))}
      {Array.from({ length: NUMBERS.cards.hand - cards.length }, (_, slot) => (
        <div key={slot} class="card empty" style={{ "--full": slot === 0 ? 1 - seconds / NUMBERS.cards.seconds : 0 }}>
          {slot === 0 && <span title={t.nextCard}>{Math.ceil(seconds)}</span>}
        </div>
      ))}
      <span class={trapper.card.value ? "discard" : "discard unused"}>
        <IconButton glyph="bin" label={t.actions.discard} onClick={() => trapper.discard()} />
      </span>
    </div>
  );
}
