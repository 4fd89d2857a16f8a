import { NUMBERS, waveOf } from "@gridcade/game-invaders/rules";
import { IconButton } from "@gridcade/game-kit";
import type { ComponentChildren, JSX } from "preact";
import { app } from "../../app.js";
import { Icon } from "../../icon.js";
import { words } from "../../words/index.js";
import type { Session } from "../session.js";

const MOST_SHIPS_DRAWN = 4;

interface HudProps {
  readonly session: Pick<Session, "state" | "tick" | "paused" | "pause"> & Partial<Pick<Session, "seed">>;
  readonly isOver: boolean;
  readonly best?: number;
  /** The score that the rival had by this tick. */
  readonly rival?: number;
  readonly children?: ComponentChildren;
}

export function Hud({ session, isOver, best = 0, rival, children }: HudProps): JSX.Element {
  const t = words();
  const { formatNumber } = app.languages;
  const { lives, beams, score, arcade } = session.state;
  const counted = lives === 0 || lives > MOST_SHIPS_DRAWN;
  return (
    <header class="hud" data-moment={`${session.seed} ${session.tick}`}>
      <span role="img" aria-label={t.lives(lives)}>
        {Array.from({ length: counted ? 1 : lives }, (_, ship) => (
          <Icon key={ship} name="icon-life" />
        ))}
        {counted && `×${lives}`}
      </span>
      <b class="score" title={t.score}>
        {formatNumber(score)}
      </b>
      <span role="img" aria-label={t.beams(beams)} data-action="beam">
        {Array.from({ length: NUMBERS.beam.stock }, (_, slot) => (
          <Icon key={slot} name={slot < beams ? "icon-beam" : "icon-beam-empty"} />
        ))}
      </span>
      <small>
        {(arcade ? t.stage : t.wave)(waveOf(session.state))}
        {best > 0 && ` · ${t.best} ${formatNumber(best)}`}
        {rival !== undefined && (
          <b class="rival">
            {` · ${t.rival} ${formatNumber(rival)} (${score < rival ? "−" : "+"}${formatNumber(Math.abs(score - rival))})`}
          </b>
        )}
      </small>
      {!session.paused && !isOver && (
        <IconButton glyph="pause" class="quiet" label={t.actions.pause} onClick={session.pause} />
      )}
      {children}
    </header>
  );
}
