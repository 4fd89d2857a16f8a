import { formatNumber, Icon, IconButton } from "@gridcade/app-shell";
import { NUMBERS } from "@gridcade/game-invaders/rules";
import type { JSX } from "preact";
import { words } from "../../words/index.js";
import type { Cabinet } from "../cabinet.js";

const MOST_SHIPS_DRAWN = 4;

export function Hud({ cabinet }: { cabinet: Cabinet }): JSX.Element {
  const t = words();
  const [lives, beams] = [cabinet.lives.value, cabinet.beams.value];
  const best = cabinet.best.value;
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
      <small>
        {t.wave(cabinet.wave.value)}
        {best > 0 && ` · ${t.best} ${formatNumber(best)}`}
      </small>
      {cabinet.screen.value === "playing" && (
        <IconButton glyph="pause" class="quiet" label={t.actions.pause} onClick={() => cabinet.pause()} />
      )}
    </header>
  );
}
