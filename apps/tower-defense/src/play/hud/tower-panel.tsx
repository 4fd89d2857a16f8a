import { IconButton } from "@gridcade/game-kit";
import {
  figuresOf,
  refundOf,
  type Tower,
  type TowerKind,
  TRACKS,
  type Track,
  upgradeCost,
} from "@gridcade/game-tower-defense/rules";
import { towerSprite } from "@gridcade/game-tower-defense/view";
import type { JSX } from "preact";
import { app, formatNumber } from "../../app.js";
import { Icon, Price } from "../../icons.js";
import { keys } from "../../keys.js";
import { words } from "../../words/index.js";
import type { Play } from "../controls.js";

const SPECIAL_ICONS: Record<TowerKind, string> = { arrow: "pierce", bomb: "splash", ice: "slow", poison: "poison" };

export function TowerPanel(play: Play): JSX.Element | null {
  const t = words();
  const { session, selection } = play;
  const { tower } = selection;
  if (!tower) return null;
  const { tally } = session.state;
  return (
    <section class="tower-panel">
      <header>
        <Icon name={towerSprite(tower)} class="portrait" />
        <h2>{t.towerTitle(t.towers[tower.kind])}</h2>
        {tally && (
          <p class="dealt">
            {t.dealt} <b>{formatNumber(Math.round(tally.towers[tower.id] ?? 0))}</b>
          </p>
        )}
        <IconButton glyph="close" class="quiet" label={app.words().close} onClick={() => selection.clear()} />
      </header>
      <div class="upgrades">
        {TRACKS.map((track) => (
          <Upgrade key={track} {...play} tower={tower} track={track} />
        ))}
      </div>
      <div class="tower-orders">
        <button type="button" class="button" title={t.actions.aim} onClick={() => selection.aim()}>
          <Icon name="icon-target" />
          <span class="spoken">{t.actions.aim} </span>
          {t.targetings[tower.targeting]}
          <kbd>{keys.label("aim")}</kbd>
        </button>
        <button type="button" class="button" onClick={() => selection.remove()}>
          {t.sell}
          <Price gold={refundOf(session.state.world.numbers, tower)} gain />
          <kbd>{keys.label("remove")}</kbd>
        </button>
      </div>
    </section>
  );
}

function Upgrade({ session, selection, tower, track }: Play & { tower: Tower; track: Track }): JSX.Element {
  const t = words();
  const { gold, world } = session.state;
  const level = tower.levels[track];
  const cost = upgradeCost(world.numbers, tower, track);
  const figureAt = (at: number): string => {
    const figure = formatNumber(figuresOf(world.numbers, tower.kind, { ...tower.levels, [track]: at })[track]);
    return track === "special" && tower.kind === "ice" ? t.percent(figure) : figure;
  };
  const levels = world.numbers.upgradeCosts.length + 1;
  return (
    <button
      type="button"
      class="button upgrade"
      aria-disabled={cost === undefined || cost > gold}
      onPointerEnter={() => (selection.eyedTrack.value = track)}
      onPointerLeave={() => (selection.eyedTrack.value = undefined)}
      onClick={() => selection.upgrade(track)}
    >
      <Icon name={`icon-${track === "special" ? SPECIAL_ICONS[tower.kind] : track}`} class="track-icon" />
      <span class="track-name">
        {track === "special" ? t.specials[tower.kind] : t.tracks[track]} <kbd>{keys.label(track)}</kbd>
      </span>
      <span class="track-figures">
        {figureAt(level)}
        {cost !== undefined && <i> › {figureAt(level + 1)}</i>}
      </span>
      {cost === undefined ? <span class="price">{t.maxed}</span> : <Price gold={cost} />}
      <span class="pips" role="img" aria-label={t.levelOf(level + 1, levels)}>
        {Array.from({ length: levels }, (_, pip) => (
          <i key={pip} class={pip <= level ? "lit" : ""} />
        ))}
      </span>
    </button>
  );
}

export function TreePanel({ session, selection }: Play): JSX.Element | null {
  const t = words();
  if (!selection.onTree) return null;
  const { gold, world } = session.state;
  return (
    <section class="tower-panel">
      <header>
        <Icon name="tree-0" class="portrait" />
        <h2>{t.tree}</h2>
        <IconButton glyph="close" class="quiet" label={app.words().close} onClick={() => selection.clear()} />
      </header>
      <p>{t.treeBlurb}</p>
      <button
        type="button"
        class="button primary"
        aria-disabled={world.numbers.treeCost > gold}
        onClick={() => selection.remove()}
      >
        <Icon name="icon-axe" />
        {t.clearTree}
        <Price gold={world.numbers.treeCost} />
        <kbd>{keys.label("remove")}</kbd>
      </button>
    </section>
  );
}
