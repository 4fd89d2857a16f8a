import { type Bot, createRun } from "@gridcade/render-loop";
import type { Command, Order } from "../rules/commands.js";
import { towerDefense } from "../rules/game.js";
import { TOWER_KINDS, type TowerKind, TRACKS } from "../rules/numbers.js";
import type { Setup } from "../rules/setup.js";
import { coverage, type Site, surveySites } from "../rules/sites.js";
import type { State } from "../rules/state.js";
import { plantAt, towerAt } from "../rules/terrain.js";
import { figuresOf, NEW_TOWER, type TowerFigures, upgradeCost } from "../rules/tower-figures.js";
import { PATIENCE } from "./effort.js";
import { nextCast } from "./spell-caster.js";
import { firepower, iceWorth, threatOf } from "./worth.js";

/** How much a bot likes each kind of tower, beyond its worth. */
type Style = Readonly<Record<TowerKind, number>>;

const STYLES: readonly Style[] = [
  { arrow: 1, bomb: 1, ice: 1, poison: 1 },
  { arrow: 1, bomb: 1, ice: 2, poison: 1 },
  { arrow: 1.8, bomb: 1, ice: 1.5, poison: 1 },
  { arrow: 1, bomb: 0.5, ice: 1, poison: 1.2 },
];

/** As fast as a practised player clicks. */
const TICKS_BETWEEN_ORDERS = 30;

interface Purchase {
  readonly order: Order;
  readonly cost: number;
  readonly gain: number;
}

/** Buys whatever adds the most firepower on the road for its price, through the same orders as a player. */
export function createBot(style: Style = STYLES[0] as Style): Bot<Command, State> {
  let sites: Site[] | undefined;
  let planned: Purchase | undefined;
  let plannedFor = -1;
  return {
    seat: 0,
    sample(state, tick): Command[] {
      if (tick % TICKS_BETWEEN_ORDERS !== 0 || state.outcome !== "playing") return [];
      const cast = nextCast(state);
      if (cast) return [cast];
      sites ??= surveySites(state.world, 2);
      const moment = state.waves.started * 2 + (state.waves.phase === "break" ? 1 : 0);
      if (moment !== plannedFor) planned = bestPurchase(state, sites, style);
      plannedFor = moment;
      if (!planned || planned.cost > state.gold) return [];
      plannedFor = -1;
      return [planned.order];
    },
  };
}

/** Whether buying greedily wins, in any style: a yardstick for a level's difficulty, and for the search's strength. */
export function greedyWins(setup: Setup): boolean {
  return STYLES.some((style) => {
    const run = createRun(towerDefense, { setup });
    const bot = createBot(style);
    while (run.state.outcome === "playing" && run.tick < PATIENCE) run.step(bot.sample(run.state, run.tick));
    return run.state.outcome === "won";
  });
}

function bestPurchase(state: State, sites: readonly Site[], style: Style): Purchase | undefined {
  const { numbers } = state.world;
  const threat = threatOf(state);
  const ice = iceWorth(state);
  const liking = (kind: TowerKind): number => style[kind] * (kind === "ice" ? ice : 1);
  const worth = (site: Site, kind: TowerKind, figures: TowerFigures): number =>
    liking(kind) * firepower(kind, figures, threat) * coverage(site, figures.range);

  let best: Purchase | undefined;
  const consider = (order: Order, cost: number, gain: number): void => {
    // With no tower yet there is no income, so saving up would never end.
    if (gain <= 0 || (state.towers.length === 0 && cost > state.gold)) return;
    if (!best || gain / cost > best.gain / best.cost) best = { order, cost, gain };
  };

  for (const site of sites) {
    const { x, y } = site;
    const tower = towerAt(state, x, y);
    if (tower) {
      const now = worth(site, tower.kind, figuresOf(numbers, tower.kind, tower.levels));
      for (const track of TRACKS) {
        const cost = upgradeCost(numbers, tower, track);
        if (cost === undefined) continue;
        const figures = figuresOf(numbers, tower.kind, { ...tower.levels, [track]: tower.levels[track] + 1 });
        consider({ type: "upgrade", x, y, track }, cost, worth(site, tower.kind, figures) - now);
      }
      continue;
    }
    const tree = plantAt(state, x, y) === "tree";
    for (const kind of TOWER_KINDS) {
      const order: Order = tree ? { type: "clear-tree", x, y } : { type: "build", x, y, tower: kind };
      const cost = numbers.towers[kind].price + (tree ? numbers.treeCost : 0);
      consider(order, cost, worth(site, kind, figuresOf(numbers, kind, NEW_TOWER)));
    }
  }
  return best;
}
