import { NUMBERS, type SeatView, TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";
import { IconButton } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { Icon } from "../../icon.js";
import { keys } from "../../keys.js";
import { words } from "../../words/index.js";
import type { Board } from "../board.js";

const secondsIn = (ticks = 0): number => Math.ceil(ticks / TICKS_PER_SECOND);

export function HandBar({ board, view }: { board: Board; view: SeatView }): JSX.Element {
  const t = words();
  const { trapper } = board;
  const { knock, nextCard = 0 } = view;
  const cards = trapper.cards.value;
  const drawn = 1 - nextCard / TICKS_PER_SECOND / NUMBERS.cards.seconds;
  return (
    <div class="hand">
      {knock && (
        <button
          type="button"
          class="button knock"
          title={t.knock.about}
          style={{ "--full": 1 - knock.readyIn / knock.cooldown }}
          aria-pressed={trapper.isKnocking.value}
          aria-disabled={knock.readyIn > 0}
          onClick={() => trapper.toggleKnock()}
        >
          <Icon name="icon-knock" />
          {knock.readyIn > 0 ? t.seconds(secondsIn(knock.readyIn)) : t.knock.name}
          <kbd>{keys.label("knock")}</kbd>
        </button>
      )}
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
        <div key={slot} class="card empty" style={{ "--full": slot === 0 ? drawn : 0 }}>
          {slot === 0 && (
            <>
              <small>{t.cardIn}</small> <b>{t.seconds(secondsIn(nextCard))}</b>
            </>
          )}
        </div>
      ))}
      <span class={trapper.card.value ? "discard" : "discard unused"}>
        <IconButton glyph="bin" label={t.actions.discard} onClick={() => trapper.discard()} />
      </span>
    </div>
  );
}
