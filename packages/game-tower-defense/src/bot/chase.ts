import { type Order, refusalOf } from "../rules/commands.js";
import { TOWER_KINDS, type TowerKind, TRACKS } from "../rules/numbers.js";
import type { Monster, State, Tower } from "../rules/state.js";
import { plantAt, towerAt } from "../rules/terrain.js";
import { figuresOf, NEW_TOWER, refundOf, upgradeCost } from "../rules/tower-figures.js";
import { squaredDistance } from "../rules/towers.js";
import { WORK_PER_THING } from "./effort.js";
import type { Chase, TileOrder } from "./plan.js";
import { coverageAhead, nextStepInRange, type RoadSurvey } from "./road-survey.js";
import type { SitesAhead } from "./sites-ahead.js";
import { firepower, iceWorth, type Threat } from "./worth.js";

/** The monsters within this many tiles behind the leader share the towers' fire with it. */
const PACK_LENGTH = 5;
/** Sites that the leader reaches within this many steps of each other are one place, of which the best is taken. */
const PLACE_LENGTH = 4;
/** A tower that the leader will not meet for this many steps is too far ahead to be worth waiting for. */
const FAR_AHEAD = 12;
/** Felling a tree is paid for in full, where a tower that is sold again costs about a third of its price. */
const TREE_WEIGHT = 3;

interface Offer {
  readonly order: TileOrder;
  readonly cost: number;
  /** Firepower on the road ahead for each gold piece. */
  readonly value: number;
}

/** The monster that is furthest on, and those close behind it. */
interface Pack {
  readonly leader: Monster;
  readonly threat: Threat;
  /** Less what the shots in flight will take. */
  readonly health: number;
  /** How far the hindmost monster on the road has come. */
  readonly rear: number;
}

export interface Chaser {
  /** The sales and the one purchase to make now, if any. */
  nextOrders(chase: Chase): Order[];
}

function packOf({ monsters, shots, world }: State): Pack {
  const leader = monsters.reduce((best, monster) => (monster.distance > best.distance ? monster : best));
  const pack = monsters.filter(({ distance }) => distance >= leader.distance - PACK_LENGTH);
  const inFlight = shots.reduce((sum, { target, damage }) => sum + (target === leader.id ? damage : 0), 0);
  const shares = [{ ...world.numbers.monsters[leader.kind], share: 1 }];
  return {
    leader,
    threat: { shares, crowding: Math.min(4, (pack.length - 1) / 2) },
    health: pack.reduce((sum, { health }) => sum + health, 0) - inFlight,
    rear: monsters.reduce((least, { distance }) => Math.min(least, distance), leader.distance),
  };
}

/** Keeps towers in front of the leading monsters, with the gold from selling those that they have left behind. */
export function createChaser(
  state: State,
  survey: RoadSurvey,
  sitesAhead: SitesAhead,
  tally: { work: number },
): Chaser {
  const { numbers } = state.world;
  const cheapest = Math.min(...numbers.upgradeCosts, ...TOWER_KINDS.map((kind) => numbers.towers[kind].price));
  const refunds = (towers: readonly Tower[]): number =>
    towers.reduce((sum, tower) => sum + refundOf(numbers, tower), 0);

  /** The damage that a tower would deal to a pack that walks a tile a second. */
  function worth(tower: Tower, levels: Tower["levels"], { leader, threat }: Pack): number {
    const figures = figuresOf(numbers, tower.kind, levels);
    tally.work += 2 * WORK_PER_THING;
    return firepower(tower.kind, figures, threat) * coverageAhead(survey.siteAt(tower), figures.range, leader.distance);
  }

  function isSpare(tower: Tower, { leader, rear }: Pack, { eager }: Chase): boolean {
    const { range } = figuresOf(numbers, tower.kind, tower.levels);
    if (state.monsters.some((monster) => squaredDistance(monster, tower) <= range * range)) return false;
    const site = survey.siteAt(tower);
    if (!eager) return state.waves.phase !== "spawning" && !Number.isFinite(nextStepInRange(site, range, rear));
    const wait = nextStepInRange(site, range, leader.distance) - leader.distance;
    // One that was built for this leader is not taken back before it has fired.
    return !Number.isFinite(wait) || (wait > FAR_AHEAD && (tower.id < leader.id || tower.firedAt > 0));
  }

  function towerOffer(kind: TowerKind, pack: Pack, { choosiness }: Chase, purse: number): Offer | undefined {
    const { price } = numbers.towers[kind];
    const sites = price > purse ? [] : sitesAhead(kind, Math.floor(pack.leader.distance));
    tally.work += sites.length * (WORK_PER_THING / 2 + state.towers.length);
    const free = sites.flatMap(({ x, y, coverage, reachedAt }) => {
      const felling = plantAt(state, x, y) === "tree" ? numbers.treeCost : 0;
      if (price + felling > purse || towerAt(state, x, y)) return [];
      return { x, y, reachedAt, cost: price + felling, view: coverage / (price + TREE_WEIGHT * felling) };
    });
    const bar = choosiness * Math.max(...free.map(({ view }) => view));
    const first = Math.min(...free.map(({ view, reachedAt }) => (view >= bar ? reachedAt : Number.POSITIVE_INFINITY)));
    const [best] = free.filter(({ reachedAt }) => reachedAt <= first + PLACE_LENGTH).sort((a, b) => b.view - a.view);
    if (!best) return undefined;
    const value = best.view * firepower(kind, figuresOf(numbers, kind, NEW_TOWER), pack.threat);
    return { order: { type: "build", x: best.x, y: best.y, tower: kind }, cost: best.cost, value };
  }

  function bestOffer(pack: Pack, chase: Chase, kept: readonly Tower[], purse: number): Offer | undefined {
    const { weights } = chase;
    const ice = iceWorth(state);
    let best: Offer | undefined;
    function consider(offer: Offer | undefined, kind: TowerKind, liking: number): void {
      const value = (offer?.value ?? 0) * liking * weights[kind] * (kind === "ice" ? ice : 1);
      if (offer && value > (best?.value ?? 0)) best = { ...offer, value };
    }
    for (const kind of TOWER_KINDS) consider(towerOffer(kind, pack, chase, purse), kind, 1);
    for (const tower of kept) {
      const { x, y, kind, levels } = tower;
      const now = worth(tower, levels, pack);
      for (const track of TRACKS) {
        const cost = upgradeCost(numbers, tower, track);
        if (cost === undefined || cost > purse - (chase.saving ? refundOf(numbers, tower) : 0)) continue;
        const value = (worth(tower, { ...levels, [track]: levels[track] + 1 }, pack) - now) / cost;
        const liking = track === "special" ? weights.special : weights.upgrade;
        consider({ order: { type: "upgrade", x, y, track }, cost, value }, kind, liking);
      }
    }
    return best;
  }

  /** The gold at which the best offer was last out of reach. Nothing is weighed again until that changes. */
  let lackedAt = -1;

  function nextOrders(chase: Chase): Order[] {
    const { monsters, towers } = state;
    if (monsters.length === 0) return [];
    tally.work += (WORK_PER_THING + monsters.length) * (2 + towers.length);
    const pack = packOf(state);
    const spare = towers.filter((tower) => isSpare(tower, pack, chase));
    const atHand = state.gold + refunds(spare);
    if (atHand < cheapest || atHand === lackedAt) return [];
    const damage = towers.reduce((sum, tower) => sum + worth(tower, tower.levels, pack), 0);
    if (damage / numbers.monsters[pack.leader.kind].speed >= chase.caution * pack.health) return [];

    const kept = towers.filter((tower) => !spare.includes(tower));
    const offer = bestOffer(pack, chase, kept, atHand + (chase.saving ? refunds(kept) : 0));
    lackedAt = offer && offer.cost <= atHand ? -1 : atHand;
    if (!offer || offer.cost > atHand) return [];
    const orders: Order[] = [];
    for (let gold = state.gold; gold < offer.cost && spare.length > 0; ) {
      const sold = spare.shift() as Tower;
      gold += refundOf(numbers, sold);
      orders.push({ type: "sell", x: sold.x, y: sold.y });
    }
    const { order } = offer;
    if (refusalOf(state, order) === "tree") orders.push({ type: "clear-tree", x: order.x, y: order.y });
    return [...orders, order];
  }

  return { nextOrders };
}
