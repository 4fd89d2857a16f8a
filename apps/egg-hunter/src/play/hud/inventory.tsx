import {
  eggsWarming,
  landOf,
  nextHatching,
  nextQuota,
  quotasOf,
  TICKS_PER_SECOND,
} from "@gridcade/game-egg-hunter/rules";
import { incubatorsInUse } from "@gridcade/game-egg-hunter/view";
import { formatClock, Glyph } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "../../app.js";
import { Icon, Medals } from "../../icons.js";
import { words } from "../../words/index.js";
import type { Session } from "../session.js";

export function Inventory({ session }: { session: Session }): JSX.Element {
  const t = words();
  const { formatNumber } = app.languages;
  const { state } = session;
  const { player, hatched, world } = state;
  const { land } = landOf(state);
  const quota = nextQuota(state);
  const ghost = session.parts.ghost();
  const hatching = nextHatching(state);
  const { all, busy } = incubatorsInUse(state);
  const count = (icon: keyof typeof t.counts, label: string, text: string): JSX.Element => (
    <span class={`count ${icon}`} title={label}>
      <Icon name={`icon-${icon}`} />
      <span class="spoken">{label} </span>
      <b>{text}</b>
      <small aria-hidden="true">{t.counts[icon]}</small>
    </span>
  );
  return (
    <section class="inventory">
      <p>{count("medal", t.hatched, `${formatNumber(hatched)} / ${formatNumber(quota)}`)}</p>
      <p>
        <progress aria-label={t.hatched} value={hatched} max={quota} />
        <Medals quotas={quotasOf(state)} hatched={hatched} />
      </p>
      <p>
        {count("incubator", t.incubating, formatNumber(eggsWarming(state)))}
        <small>{hatching && formatClock(Math.ceil(hatching.left))}</small>
      </p>
      <p>
        <progress aria-label={t.nextHatch} value={hatching ? 1 - hatching.left / hatching.seconds : 0} />
        {all > 1 && <small class="in-use">{t.inUse(busy.length, all)}</small>}
      </p>
      <p class="race">
        <span class="count" title={t.time}>
          <Glyph name="clock" />
          <span class="spoken">{t.time} </span>
          {formatClock(state.time / TICKS_PER_SECOND)}
        </span>
        {ghost && count("ghost", t.ghostHatched, formatNumber(ghost.hatched))}
      </p>
      <p class="tally">
        {count("basket", t.basket(world.numbers.basket), String(player.eggs))}
        {count("egg", t.eggsOut, formatNumber(land.eggs.size))}
        {count("duck", t.ducks, formatNumber(land.ducks.length))}
      </p>
    </section>
  );
}
