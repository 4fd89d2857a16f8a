import { formatNumber, Glyph, Icon, IconButton } from "@gridcade/app-shell";
import { NUMBERS } from "@gridcade/game-invaders/rules";
import type { JSX } from "preact";
import type { Cabinet } from "./cabinet.js";
import { words } from "./words.js";

const MOST_SHIPS_DRAWN = 4;

export function Hud({ cabinet }: { cabinet: Cabinet }): JSX.Element {
  const t = words();
  const [lives, beams] = [cabinet.lives.value, cabinet.beams.value];
  const counted = lives === 0 || lives > MOST_SHIPS_DRAWN;
  return (
    <header class="hud">
      <span role="img" aria-label={t.lives(lives)}>
        {Array.from({ length: counted ? 1 : lives }, (_, ship) => (
          <Icon key={ship} name="icon-life" />
        ))}
        {counted && `×${lives}`}
      </span>
      <b class="score" title={t.score}>
        {formatNumber(cabinet.score.value)}
      </b>
      <span role="img" aria-label={t.beams(beams)} data-action="beam">
        {Array.from({ length: NUMBERS.beam.stock }, (_, slot) => (
          <Icon key={slot} name={slot < beams ? "icon-beam" : "icon-beam-empty"} />
        ))}
      </span>
      {cabinet.screen.value === "playing" && (
        <IconButton glyph="pause" class="quiet" label={t.actions.pause} onClick={() => cabinet.pause()} />
      )}
    </header>
  );
}

/** `createInput` takes any element with a `data-action` for a button that is held. */
export function TouchButtons({ cabinet }: { cabinet: Cabinet }): JSX.Element {
  const { actions } = words();
  const faces = {
    left: <Glyph name="back" />,
    right: <Glyph name="forward" />,
    beam: <Icon name={cabinet.beams.value > 0 ? "icon-beam" : "icon-beam-empty"} />,
    fire: <Glyph name="up" />,
  };
  return (
    <div class="touch-buttons">
      {Object.entries(faces).map(([action, face]) => (
        <button
          key={action}
          type="button"
          class={`button ${action}`}
          data-action={action}
          aria-label={actions[action as keyof typeof faces]}
          tabIndex={-1}
          onContextMenu={(event) => event.preventDefault()}
        >
          {face}
        </button>
      ))}
    </div>
  );
}
