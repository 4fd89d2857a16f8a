import { Icon, IconButton } from "@gridcade/app-shell";
import { NUMBERS, type SeatView, TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";
import type { JSX } from "preact";
import { words } from "../../words/index.js";
import type { Board } from "../board.js";

export function HandBar({ board, view }: { board: Board; view: SeatView }): JSX.Element {
  const t = words();
  const { hand } = board;
  const cards = hand.cards.value;
  const seconds = (view.nextCard ?? 0) / TICKS_PER_SECOND;
  return (
    <div class="hand">
      {cards.map((card, place) => (
        <button
          key={`${place} ${card}`}
          type="button"
          class="button card"
          title={t.cards[card].about}
          aria-pressed={hand.place.value === place}
          onClick={() => hand.choose(place)}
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
      <span class={hand.card.value ? "discard" : "discard unused"}>
        <IconButton glyph="bin" label={t.actions.discard} onClick={() => hand.discard()} />
      </span>
    </div>
  );
}
