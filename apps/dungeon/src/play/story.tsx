import {
  type Fallen,
  postMortem,
  type SeatView,
  SHEPHERD,
  TICKS_PER_SECOND,
  type Toll,
} from "@gridcade/game-dungeon/rules";
import { MenuButton } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { Icon } from "../icon.js";
import { words } from "../words/index.js";
import { nameOf, signed } from "../words/names.js";
import type { TrapTally } from "./trap-tally.js";

/** In ticks: how long before a death its replay starts. */
const RUN_UP = 8 * TICKS_PER_SECOND;

interface StoryProps {
  readonly view: SeatView;
  /** For the trapper. */
  readonly traps?: TrapTally;
  /** Asks for the replay, from the first tick of a floor or later. */
  readonly onWatch: (floor: number, tick: number) => void;
}

/** Where a match was won or lost: its turning point, then floor by floor. */
export function Story({ view, traps, onWatch }: StoryProps): JSX.Element {
  const t = words().story;
  const { tolls, turningPoint: turn } = postMortem(view) ?? {};
  const unlucky = view.fallen.filter(({ die }) => die?.luck === "bad").length;
  return (
    <div class="story">
      {turn?.worst && (
        <section class="turning-point">
          <div>
            <h3>{t.turn[view.seat][view.outcome === "escaped" ? "escaped" : "perished"]}</h3>
            <p>
              {t.cost(turn.floor, turn.hearts, turn.fallen.length)}{" "}
              {t.worst(nameOf(turn.worst.cause), turn.worst.hearts)}
            </p>
          </div>
          <MenuButton
            glyph="play"
            label={t.watch}
            onClick={() => onWatch(turn.floor, (turn.fallen[0]?.tick ?? 0) - RUN_UP)}
          />
        </section>
      )}
      {view.seat === SHEPHERD && unlucky > 0 && <p class="note">{t.unlucky(unlucky)}</p>}
      {traps && (
        <p class="note">{t.traps(traps.laid, traps.bit, traps.foiled, traps.laid - traps.bit - traps.foiled)}</p>
      )}
      {tolls ? (
        <ol class="floors">
          {tolls.map((toll) => (
            <FloorRow key={toll.floor} toll={toll} isTurn={toll === turn} />
          ))}
        </ol>
      ) : (
        <Deaths fallen={view.fallen} />
      )}
    </div>
  );
}

function FloorRow({ toll: { floor, hearts, fallen }, isTurn }: { toll: Toll; isTurn: boolean }): JSX.Element {
  const t = words();
  return (
    <li class={isTurn ? "turn" : undefined}>
      <b>
        {t.floor} {floor}
      </b>
      <span>
        <Icon name="icon-heart" /> <span class="spoken">{t.story.hearts}</span>
        {signed(-hearts) || 0}
      </span>
      {fallen.length > 0 ? <Deaths fallen={fallen} /> : <span class="note">{t.story.noDeath}</span>}
    </li>
  );
}

function Deaths({ fallen }: { fallen: readonly Fallen[] }): JSX.Element {
  return (
    <ul class="deaths">
      {fallen.map(({ id, name, kind, cause, die }) => (
        <li key={id} class="fallen">
          <Icon name={`portrait-${kind}`} /> <s>{name}</s> {nameOf(cause)}{" "}
          {die && (
            <span class="die" role="img" aria-label={words().story.die(`${die.value}${signed(die.knack)}`)}>
              <Icon name={`die-${die.value}`} />
              {signed(die.knack)}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
