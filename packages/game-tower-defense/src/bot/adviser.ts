import type { Tile } from "@gridcade/tdl-parser";
import { TOWER_KINDS, type TowerKind, TRACKS } from "../rules/numbers.js";
import { tileKey } from "../rules/road.js";
import { coverage, type Site } from "../rules/sites.js";
import type { State, Tower } from "../rules/state.js";
import { plantAt } from "../rules/terrain.js";
import { figuresOf, NEW_TOWER, upgradeCost } from "../rules/tower-figures.js";
import type { TileOrder, Weights } from "./plan.js";
import type { RoadSurvey } from "./road-survey.js";
import { firepower, iceWorth, type Threat, threatOf } from "./worth.js";

interface Offer {
  readonly order: TileOrder;
  /** Firepower on the road for each gold piece. */
  readonly value: number;
  readonly cost: number;
}

/** What is known of a wave, worked out once for the whole search. */
interface Outlook {
  readonly threat: Threat;
  readonly upgrades: Map<string, Offer[]>;
}

export interface Adviser {
  /** For each kind, the sites from which it can reach the road, the best for their price first. */
  readonly sites: Readonly<Record<TowerKind, readonly Site[]>>;
  /** The last tile of the road. */
  readonly exit: Tile;
  /** The purchase that looks best, if there is any to make. */
  advise(state: State, weights: Weights): TileOrder | undefined;
}

/** It builds on the `surveyed` sites only, and upgrades any tower. */
export function createAdviser(start: State, survey: RoadSurvey, surveyed: readonly Site[]): Adviser {
  const { numbers, board } = start.world;
  const siteAt = new Map(surveyed.map((site) => [tileKey(board, site.x, site.y), site]));
  const outlooks = new Map<number, Outlook>();

  const markets = TOWER_KINDS.map((kind) => {
    const figures = figuresOf(numbers, kind, NEW_TOWER);
    const plots = surveyed
      .map((site) => {
        const cost = numbers.towers[kind].price + (plantAt(start, site.x, site.y) === "tree" ? numbers.treeCost : 0);
        return { site, cost, view: coverage(site, figures.range) / cost };
      })
      .filter(({ view }) => view > 0)
      .sort((a, b) => b.view - a.view);
    return { kind, figures, plots };
  });

  function outlookOf(state: State): Outlook {
    const wave = state.waves.started - (state.waves.phase === "break" ? 0 : 1);
    const outlook = outlooks.get(wave) ?? { threat: threatOf(state), upgrades: new Map() };
    outlooks.set(wave, outlook);
    return outlook;
  }

  function upgradesOf(tower: Tower, { threat, upgrades }: Outlook): Offer[] {
    const { x, y, kind, levels } = tower;
    const key = `${x} ${y} ${kind} ${levels.damage} ${levels.rate} ${levels.range} ${levels.special}`;
    const known = upgrades.get(key);
    if (known) return known;
    const site = siteAt.get(tileKey(board, x, y)) ?? survey.siteAt(tower);
    const worth = (at: Tower["levels"]): number => {
      const figures = figuresOf(numbers, kind, at);
      return firepower(kind, figures, threat) * coverage(site, figures.range);
    };
    const offers = TRACKS.flatMap((track): Offer[] => {
      const cost = upgradeCost(numbers, tower, track);
      if (cost === undefined) return [];
      // A step may gain nothing by itself, when it saves no shot, and still lead to one that does.
      const gain = Math.max(0.01, worth({ ...levels, [track]: levels[track] + 1 }) - worth(levels));
      return [{ order: { type: "upgrade", x, y, track }, cost, value: gain / cost }];
    });
    upgrades.set(key, offers);
    return offers;
  }

  function advise(state: State, weights: Weights): TileOrder | undefined {
    const outlook = outlookOf(state);
    const taken = new Set(state.towers.map(({ x, y }) => tileKey(board, x, y)));
    const ice = iceWorth(state);
    const liking = (kind: TowerKind): number => weights[kind] * (kind === "ice" ? ice : 1);
    // With no tower yet there is no income, so saving up would never end.
    const purse = state.towers.length === 0 ? state.gold : Number.POSITIVE_INFINITY;
    let best: TileOrder | undefined;
    let bestValue = 0;
    for (const { kind, figures, plots } of markets) {
      const plot = plots.find(({ site, cost }) => cost <= purse && !taken.has(tileKey(board, site.x, site.y)));
      const value = plot ? liking(kind) * plot.view * firepower(kind, figures, outlook.threat) : 0;
      if (!plot || value <= bestValue) continue;
      best = { type: "build", x: plot.site.x, y: plot.site.y, tower: kind };
      bestValue = value;
    }
    for (const tower of state.towers) {
      for (const offer of upgradesOf(tower, outlook)) {
        const special = offer.order.type === "upgrade" && offer.order.track === "special";
        const value = offer.value * liking(tower.kind) * (special ? weights.special : weights.upgrade);
        if (value > bestValue) [best, bestValue] = [offer.order, value];
      }
    }
    return best;
  }

  const sites = Object.fromEntries(markets.map(({ kind, plots }) => [kind, plots.map(({ site }) => site)]));
  return { sites: sites as Record<TowerKind, Site[]>, exit: board.corners.at(-1) as Tile, advise };
}
