import { nextFloat, nextInt, type Random } from "@gridcade/random";
import { TICKS_PER_SECOND, TOWER_KINDS, type TowerKind, TRACKS, type Track } from "../rules/numbers.js";
import type { Site } from "../rules/sites.js";
import { TARGETINGS } from "../rules/state.js";
import type { Adviser } from "./adviser.js";
import type { Attempt } from "./attempt.js";
import type { Checkpoint } from "./checkpoint.js";
import { type Moment, type Plan, type Step, sameTile, type TileOrder, type Weights } from "./plan.js";

type Build = Extract<TileOrder, { type: "build" }>;

/** A plan being changed. */
interface Draft {
  readonly attempt: Attempt;
  readonly sites: Adviser["sites"];
  readonly exit: Adviser["exit"];
  readonly random: Random;
  readonly steps: Step[];
  /** The step at which to make the change. */
  at: number;
  weights: Weights;
  rush: Plan["rush"];
  /** The change touches no wave before this one, unless through its steps. */
  wave: number;
}

/** Damage and the special do the most, so they come up more often. */
const LIKELY_TRACKS: readonly Track[] = [...TRACKS, "damage", "special", "special"];

const oneOf = <Item>(random: Random, items: readonly Item[]): Item | undefined =>
  items[Math.floor(nextFloat(random) * items.length)];
/** From 0 to 1, and mostly near 0. */
const small = (random: Random): number => nextFloat(random) * nextFloat(random);

export function randomWeights(random: Random): Weights {
  const liking = (): number => (0.4 + nextFloat(random)) / (0.4 + nextFloat(random));
  return {
    arrow: liking(),
    bomb: liking(),
    ice: liking(),
    poison: liking(),
    upgrade: liking(),
    special: 1.5 * liking(),
  };
}

/** The orders that built the towers which stand before a step. */
function standing({ steps }: Draft, before: number): Build[] {
  let builds: Build[] = [];
  for (const { order } of steps.slice(0, before)) {
    if (order.type === "build") builds.push(order);
    else if (order.type === "sell") builds = builds.filter((build) => !sameTile(build, order));
  }
  return builds;
}

function goodSite({ sites, random }: Draft, kind: TowerKind, taken: readonly Build[]): Site | undefined {
  const free = sites[kind].slice(0, taken.length + 60).filter((site) => !taken.some((build) => sameTile(build, site)));
  return free[Math.floor(small(random) * nextFloat(random) * free.length)];
}

function newTower(draft: Draft, site?: Site): Build | undefined {
  const tower = oneOf(draft.random, TOWER_KINDS) as TowerKind;
  const place = site ?? goodSite(draft, tower, standing(draft, draft.at));
  return place && { type: "build", x: place.x, y: place.y, tower };
}

/** The later steps on the tile of a new tower go to the site that they would have had without it. */
function insertTower(draft: Draft, order: Build | undefined, replaced: number): void {
  if (!order) return;
  draft.steps.splice(draft.at, replaced);
  const later = draft.steps.slice(draft.at).find((step) => step.order.type === "build" && sameTile(step.order, order));
  const site = later && goodSite(draft, (later.order as Build).tower, standing(draft, draft.steps.length));
  if (site) swapTiles(draft, order, site, draft.at);
  draft.steps.splice(draft.at, 0, { order });
}

function swapTiles({ steps }: Draft, a: Site | Build, b: Site | Build, from = 0): void {
  for (let index = from; index < steps.length; index++) {
    const step = steps[index] as Step;
    const to = sameTile(step.order, a) ? b : sameTile(step.order, b) ? a : undefined;
    if (to) steps[index] = { ...step, order: { ...step.order, x: to.x, y: to.y } };
  }
}

/** The latest tower to be built by the step at hand. */
function towerAtHand(draft: Draft): Build | undefined {
  return standing(draft, draft.at + 1).at(-1);
}

function upgrade(draft: Draft): void {
  const { random, steps, at } = draft;
  const tower = oneOf(random, standing(draft, at));
  if (!tower) return;
  const order: TileOrder = { type: "upgrade", x: tower.x, y: tower.y, track: oneOf(random, LIKELY_TRACKS) as Track };
  const run = Array.from({ length: 1 + Math.floor(small(random) * 4) }, () => ({ order }));
  steps.splice(at, nextFloat(random) < 0.5 ? 0 : 1, ...run);
}

function build(draft: Draft): void {
  insertTower(draft, newTower(draft), nextFloat(draft.random) < 0.5 ? 0 : 1);
}

function changeKind(draft: Draft): void {
  const old = towerAtHand(draft);
  const index = draft.steps.findIndex(({ order }) => order === old);
  if (!old) return;
  const others = TOWER_KINDS.filter((kind) => kind !== old.tower);
  draft.steps[index] = { ...draft.steps[index], order: { ...old, tower: oneOf(draft.random, others) as TowerKind } };
}

function move(draft: Draft): void {
  const { random, sites } = draft;
  const old = towerAtHand(draft);
  if (!old) return;
  const beside = (site: Site): boolean => Math.abs(site.x - old.x) <= 1 && Math.abs(site.y - old.y) <= 1;
  const site =
    nextFloat(random) < 0.4 ? oneOf(random, sites[old.tower].filter(beside)) : goodSite(draft, old.tower, [old]);
  if (site) swapTiles(draft, old, site);
}

function drop({ steps, at }: Draft): void {
  steps.splice(at, 1);
}

function reorder({ steps, at, random }: Draft): void {
  const moved = steps.splice(at + 1 + Math.floor(small(random) * 6), 1);
  steps.splice(at, 0, ...moved);
}

function aim(draft: Draft): void {
  const { random, steps, at } = draft;
  const targeting = oneOf(random, TARGETINGS) ?? "first";
  const towers = standing(draft, at);
  const chosen = oneOf(random, towers);
  const wholeKind = nextFloat(random) < 0.4;
  const aimed = towers.filter((tower) => (wholeKind ? tower.tower === chosen?.tower : tower === chosen));
  steps.splice(at, 0, ...aimed.map(({ x, y }): Step => ({ order: { type: "aim", x, y, targeting } })));
}

function askAgain(draft: Draft): void {
  draft.steps.length = Math.min(draft.at, draft.steps.length);
  draft.weights = randomWeights(draft.random);
}

function rush(draft: Draft): void {
  const { attempt, random } = draft;
  draft.wave = Math.max(0, attempt.ending.wave - 1 - Math.floor(small(random) * attempt.ending.wave));
  draft.rush = new Map(draft.rush).set(draft.wave, Math.floor(small(random) * 12));
}

/** Sells a tower in the wave that was lost, to build where the monsters got through, or anywhere good. */
function resell(draft: Draft): void {
  const { attempt, random, steps, sites } = draft;
  const { wave, time } = attempt.ending;
  const began = (attempt.checkpoints[wave] as Checkpoint).time;
  const tick = Math.max(0, time - began - nextInt(random, 0, 8 * TICKS_PER_SECOND));
  const later = (moment: Moment): boolean => moment.wave > wave || (moment.wave === wave && moment.tick > tick);
  draft.at = Math.min(steps.length, attempt.moments.filter((moment) => !later(moment)).length);
  const towers = standing(draft, draft.at);
  const exit = draft.exit;
  const way = ({ x, y }: Site | Build): number => Math.abs(x - exit.x) + Math.abs(y - exit.y);
  const sold = [...towers].sort((a, b) => way(b) - way(a))[Math.floor(small(random) * towers.length)];
  const free = sites.ice.filter((site) => way(site) <= 5 && !towers.some((tower) => sameTile(tower, site)));
  const order = newTower(draft, free[Math.floor(small(random) * free.length)]);
  if (!sold || !order) return;
  steps.splice(draft.at, 0, { order: { type: "sell", x: sold.x, y: sold.y }, notBefore: { wave, tick } }, { order });
}

/** Sells a tower and builds another in its place, for when good sites are few or the monsters have changed. */
function rebuild(draft: Draft): void {
  const sold = oneOf(draft.random, standing(draft, draft.at));
  if (!sold) return;
  const { x, y } = sold;
  const order: Build = { ...sold, tower: oneOf(draft.random, TOWER_KINDS) as TowerKind };
  draft.steps.splice(
    draft.at,
    0,
    { order: { type: "sell", x, y }, notBefore: draft.attempt.moments[draft.at] },
    { order },
  );
}

const ODDS: readonly (readonly [(draft: Draft) => void, number])[] = [
  [upgrade, 4],
  [build, 3],
  [changeKind, 3],
  [move, 5],
  [drop, 2],
  [reorder, 2],
  [aim, 3],
  [askAgain, 2],
  [rush, 1],
  [resell, 2],
  [rebuild, 1],
];
const CHANGES = ODDS.flatMap(([change, odds]) => Array.from({ length: odds }, () => change));

/** A plan a little unlike that of an attempt, and the last wave up to whose start the two play alike. */
export function changePlan(
  attempt: Attempt,
  { sites, exit }: Adviser,
  random: Random,
): { plan: Plan; fromWave: number } {
  const { plan, moments, checkpoints, ending } = attempt;
  const draft: Draft = { ...plan, attempt, sites, exit, random, steps: [...plan.steps], at: 0, wave: ending.wave };
  do {
    // Late steps are the likelier cause of a defeat, and the cheaper to play again.
    const back = nextFloat(random) < 0.5 ? small(random) : nextFloat(random);
    draft.at = Math.min(draft.steps.length, moments.length - Math.floor(back * (moments.length + 1)));
    oneOf(random, CHANGES)?.(draft);
  } while (nextFloat(random) < 0.3);

  let same = 0;
  while (same < plan.steps.length && draft.steps[same] === plan.steps[same]) same++;
  let fromWave = draft.wave;
  const serves = ({ position, taken }: Checkpoint): boolean => position !== undefined && taken < same;
  while (fromWave > 0 && !serves(checkpoints[fromWave] as Checkpoint)) fromWave--;
  return { plan: { ...plan, steps: draft.steps, weights: draft.weights, rush: draft.rush }, fromWave };
}
