import { type Choice, FLOCK_NAMES, type SeatView } from "@gridcade/game-dungeon/rules";
import type { JSX } from "preact";
import { Icon } from "../icon.js";
import { words } from "../words/index.js";
import type { Board } from "./board.js";
import { FlockFace } from "./flock-choice.js";

/** What a match waits for. It lies in the field, so that the dice and the flock can be weighed against it. */
export function ChoicePanel({ board, view, choice }: { board: Board; view: SeatView; choice: Choice }): JSX.Element {
  const t = words();
  const { choices } = board;
  const clock = choice.seconds !== undefined && <span role="timer"> · {t.seconds(choice.seconds)}</span>;
  if (!board.shepherds)
    return (
      <p class="choosing waiting" role="status">
        {t.waitFor[choice.of]}
        {clock}
      </p>
    );
  const faces =
    choice.of === "flock"
      ? FLOCK_NAMES.map((flock) => <FlockFace key={flock} flock={flock} />)
      : choice.offers.map(({ relic, charges }) => {
          const held = view.relics?.charges[relic] ?? 0;
          return (
            <span key={relic} class="relic-face">
              <Icon name={`relic-${relic}`} />
              <b>
                {t.relics[relic].name} ×{charges}
                {held > 0 && <small> {held < charges ? t.refills(held) : t.alreadyFull}</small>}
              </b>
              <small>{t.relics[relic].about}</small>
            </span>
          );
        });
  return (
    <section class={`choosing panel of-${choice.of}`}>
      <h2>
        {t.choose[choice.of]}
        {clock}
      </h2>
      <div class="offers">
        {faces.map((face, place) => (
          <button
            key={face.key}
            type="button"
            class="button offer"
            aria-current={choices.place.value === place}
            onClick={() => choices.take(place)}
          >
            {face} <kbd>{place + 1}</kbd>
          </button>
        ))}
      </div>
    </section>
  );
}
