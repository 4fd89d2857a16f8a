import { formatClock, formatNumber, Icon, IconButton, keyLabel } from "@gridcade/app-shell";
import {
  availableAct,
  landOf,
  nearestCell,
  quotasOf,
  type State,
  TICKS_PER_SECOND,
} from "@gridcade/game-egg-hunter/rules";
import type { JSX } from "preact";
import { bindings } from "../keys.js";
import { Medals } from "../medals.js";
import { words } from "../words/index.js";
import type { Hunt } from "./hunt.js";
import { Minimap } from "./minimap.js";

const MINIMAP_SPAN = 36;

export function Hud({ hunt, onOpen }: { hunt: Hunt; onOpen: (what: "map" | "menu") => void }): JSX.Element {
  const t = words();
  return (
    <div class="hud">
      <Inventory hunt={hunt} />
      <div class="corner">
        <button type="button" class="minimap-button" title={t.actions.map} onClick={() => onOpen("map")}>
          <Minimap hunt={hunt} span={MINIMAP_SPAN} />
        </button>
        <button
          type="button"
          class={`button icon ${hunt.fast ? "primary" : ""}`}
          title={t.actions.speed}
          onClick={() => hunt.toggleSpeed()}
        >
          <span class="spoken">{t.actions.speed} </span>
          {hunt.fast ? "4×" : "1×"}
        </button>
        <IconButton glyph="menu" label={t.actions.menu} onClick={() => onOpen("menu")} />
      </div>
      <Prompt hunt={hunt} />
    </div>
  );
}

function Inventory({ hunt }: { hunt: Hunt }): JSX.Element {
  const t = words();
  const { state } = hunt;
  const { player, hatched, world } = state;
  const { place, land } = landOf(state);
  const quotas = quotasOf(state);
  const next = quotas.find((quota) => quota > hatched) ?? hatched;
  const busy = land.incubators.filter(({ eggs }) => eggs > 0);
  const nearest = nearestCell(
    place,
    player.cell,
    busy.map(({ cell }) => cell),
  );
  const incubator = busy.find(({ cell }) => cell === nearest);
  const incubating = state.lands.reduce(
    (sum, { incubators }) => incubators.reduce((more, { eggs }) => more + eggs, sum),
    0,
  );
  const warmed = (incubator?.warmed ?? 0) / TICKS_PER_SECOND;
  const count = (icon: string, label: string, text: string): JSX.Element => (
    <span class={`count ${icon}`} title={label}>
      <Icon name={`icon-${icon}`} />
      <span class="spoken">{label} </span>
      <b>{text}</b>
    </span>
  );
  return (
    <section class="inventory">
      <p>
        {count("medal", t.hatched, `${formatNumber(hatched)} / ${formatNumber(next)}`)}
        <Medals quotas={quotas} hatched={hatched} />
        <progress aria-label={t.hatched} value={hatched} max={quotas.at(-1)} />
      </p>
      <p>
        {count("incubator", t.incubating, formatNumber(incubating))}
        <small>{incubator && formatClock(Math.max(0, Math.ceil(place.timings.hatch - warmed)))}</small>
        <progress aria-label={t.nextHatch} value={warmed} max={place.timings.hatch} />
      </p>
      <p>
        {count("basket", t.basket(world.numbers.basket), String(player.eggs))}
        {count("egg", t.eggsOut, formatNumber(land.eggs.size))}
        {count("duck", t.ducks, formatNumber(land.ducks.length))}
      </p>
    </section>
  );
}

/** What to do next, for as long as the player has not yet done it. */
function adviceFor(state: State): string | undefined {
  const { coach } = words();
  const { land, vehicle } = landOf(state);
  const { player, collected, hatched } = state;
  if (vehicle) return coach[vehicle.type === "ufo" && !player.airborne ? "landed" : vehicle.type];
  if (hatched >= (quotasOf(state)[0] ?? 0)) return undefined;
  if (collected === 0) return land.eggs.size > 0 ? coach.walk : undefined;
  return collected === player.eggs ? coach.deposit : coach.more;
}

function Prompt({ hunt }: { hunt: Hunt }): JSX.Element {
  const t = words();
  const { state } = hunt;
  const act = availableAct(state);
  const { question } = state;
  const line = question
    ? question.kind === "deposit"
      ? t.askDeposit(state.player.eggs)
      : t.askTakeOff
    : adviceFor(state);
  return (
    <div class={`prompt ${question ? "asking" : ""}`} aria-live="polite">
      {line && <p>{line}</p>}
      {act && (
        <button type="button" class="button primary" onClick={() => hunt.act()}>
          {t.acts[act]} <kbd>{keyLabel(bindings().game.act)}</kbd>
        </button>
      )}
      {question && (
        <button type="button" class="button" onClick={() => hunt.decline()}>
          {t.notNow} <kbd>{keyLabel(bindings().menu.menu)}</kbd>
        </button>
      )}
    </div>
  );
}
