import { toTicks } from "../rules/numbers.js";
import type { Land, State } from "../rules/state.js";
import { type Budget, COSTS } from "./budget.js";
import { NodeQueue } from "./node-queue.js";
import { BOAT, cellIn, FLYING, FOOT, LANDED, landIn, nodeAt, type Parked, spotIn, TRAIN, travelIn } from "./nodes.js";
import { ACT, type Route, type Step } from "./route.js";
import { SpotSet } from "./spot-set.js";
import type { Survey } from "./survey.js";

export interface Goal {
  /** Whether the route may end on a node. It is asked of the nearest first. */
  endsOn?(node: number): boolean;
  /** What it comes to, if anything, to use the thing on a spot after `cost` ticks: no less than those. The least wins. */
  priceOf?(spot: number, cost: number): number | undefined;
  /** Whether the route may end by going through a passage. */
  passes?(passage: number): boolean;
  /** How many spots have a price, if that is known. It spares looking for more. */
  readonly count?: number;
  /** The longest route that will do, in ticks. */
  readonly within?: number;
}

/** Where a route starts, and what it has to reckon with. */
export interface Situation {
  readonly state: State;
  readonly from: number;
  readonly parked: Parked;
  mayTake(passage: number): boolean;
  /** The ticks that a duck has already kept the player waiting, by its spot. */
  readonly delays?: ReadonlyMap<number, number>;
}

export interface Plan {
  readonly route?: Route;
  /** If the search went everywhere that it could: the spots that the player can stand on or beside. */
  readonly reach?: SpotSet;
}

/** Bounds the memory and the time of one search. */
const MOST_NODES = 6_000_000;
/** A node's record has 25 bits for its cost, 3 for the travel before it, and 3 for the move that led to it. */
const MOST_COST = 0x1fffffe;
/** In place of a move that does not tell where it came from: see `arrivals`. */
const LISTED = 5;
const LONGEST_DUCK_DELAY = 20_000;
/** A vehicle that is left where ducks hatch may stop them. */
const PARKING_FINE = 120;

/** Dijkstra's search over all the linked maps and ways of travel, by the moves of `rules/travel.ts`. */
export class RoutePlanner {
  /** For each way of travel and map, a record for each cell; 0 for one that has not been met. */
  private readonly records: (Int32Array | undefined)[] = Array.from({ length: 16 * (FLYING + 1) }, () => undefined);
  private readonly met: number[] = [];
  private readonly queue = new NodeQueue();
  /** For a node that is come to through a passage, or by the act key from a vehicle: the node before it, and the step. */
  private readonly arrivals = new Map<number, { readonly from: number; readonly step: Step }>();
  private readonly around = new Int32Array(4);

  constructor(
    readonly survey: Survey,
    private readonly budget: Budget,
  ) {}

  plan(situation: Situation, goal: Goal): Plan {
    const { queue, budget, around } = this;
    const { endsOn, priceOf, passes, within = MOST_COST } = goal;
    const { places } = this.survey.world;
    const reach = new SpotSet(places);
    let left = goal.count ?? Number.POSITIVE_INFINITY;
    let best: { node: number; cost: number; price: number; use?: number; last?: Step } | undefined;
    let isWhole = true;
    this.reset();
    this.offer(situation.from, 0, FOOT, ACT);
    while (queue.size > 0) {
      const node = queue.pop();
      const { cost } = queue;
      if (this.recordOf(node) >> 6 !== cost + 1) continue;
      budget.spend(COSTS.node);
      isWhole = cost <= within && left > 0 && !(best && best.price <= cost) && !budget.isSpent;
      if (isWhole && endsOn?.(node)) [best, isWhole] = [{ node, cost, price: cost }, false];
      if (!isWhole || this.met.length > MOST_NODES) break;
      this.lookAround(node);
      const last = passes && travelIn(node) === FOOT ? this.stepThrough(situation, node, passes) : undefined;
      if (last) best = { node, cost, price: cost, last };
      for (let use = 0; use < 4 && travelIn(node) !== FLYING; use++) {
        const spot = around[use] as number;
        if (reach.has(spot)) continue;
        reach.add(spot);
        const price = priceOf?.(spot, cost);
        if (price === undefined) continue;
        left--;
        if (!best || price < best.price) best = { node, cost, price, use };
      }
      if (travelIn(node) === FLYING) this.fly(situation, node, cost);
      else if (travelIn(node) === FOOT) this.walk(situation, node, cost);
      else this.ride(situation, node, cost);
    }
    const cleared = places.reduce((sum, { cells }, land) => sum + (reach.hasLand(land) ? cells / 4096 : 0), 0);
    budget.spend(COSTS.search + cleared);
    const { from } = situation;
    const route = best && { from, steps: this.stepsTo(best.node, from), cost: best.cost, use: best.use };
    if (best?.last) route?.steps.push(best.last);
    return { route, reach: isWhole ? reach : undefined };
  }

  private reset(): void {
    for (const node of this.met) (this.records[node >> 20] as Int32Array)[cellIn(node)] = 0;
    this.met.length = 0;
    this.queue.size = 0;
    this.arrivals.clear();
  }

  /** Fills `around` with the spot in each direction. It is `nextCell`, without the checks. */
  private lookAround(node: number): void {
    const { around } = this;
    const { shape, cells } = this.survey.placeOf(node);
    const { width } = shape;
    const [spot, cell] = [spotIn(node), cellIn(node)];
    const x = cell % width;
    around[0] = cell >= width ? spot - width : spot - width + cells;
    around[1] = x + 1 < width ? spot + 1 : spot - x;
    around[2] = cell + width < cells ? spot + width : spot + width - cells;
    around[3] = x > 0 ? spot - 1 : spot + width - 1;
  }

  private walk(situation: Situation, node: number, cost: number): void {
    const { survey } = this;
    const { parked } = situation;
    const closed = survey.closedTo(landIn(node), "foot");
    const { passages } = survey.placeOf(node);
    const after = cost + survey.world.numbers.ticksPerCell.foot;
    for (let move = 0; move < 4; move++) {
      const spot = this.around[move] as number;
      const vehicle = parked.size > 0 ? parked.get(spot) : undefined;
      if (vehicle !== undefined) {
        this.offer(nodeAt(vehicle === LANDED ? FLYING : vehicle, spot), after, FOOT, move);
      } else if (!closed[cellIn(spot)]) {
        this.offer(spot, after + this.delayAt(situation, spot, cost), FOOT, move);
      } else if (passages.has(cellIn(spot)) && situation.mayTake(spot)) {
        const to = this.exitOf(situation, node, spot);
        if (to !== undefined && this.offer(to, after + this.delayAt(situation, to, cost), FOOT, LISTED))
          this.arrivals.set(to, { from: node, step: { move, to, passage: spot } });
      }
    }
  }

  private exitOf({ parked }: Situation, node: number, passage: number): number | undefined {
    return this.survey.exitsOf(passage).find((exit) => exit !== node && !parked.has(exit));
  }

  private stepThrough(situation: Situation, node: number, isWanted: (passage: number) => boolean): Step | undefined {
    const { passages } = this.survey.placeOf(node);
    for (let move = 0; move < 4; move++) {
      const passage = this.around[move] as number;
      if (!passages.has(cellIn(passage)) || !isWanted(passage)) continue;
      const to = this.exitOf(situation, node, passage);
      if (to !== undefined) return { move, to, passage };
    }
    return undefined;
  }

  /** In a boat, a train, or a UFO on the ground. */
  private ride(situation: Situation, node: number, cost: number): void {
    const { survey } = this;
    const { ticksPerCell } = survey.world.numbers;
    const [land, travel] = [landIn(node), travelIn(node)];
    const way = travel === BOAT ? "boat" : travel === TRAIN ? "train" : undefined;
    const closed = way && survey.closedTo(land, way);
    const closedOnFoot = survey.closedTo(land, "foot");
    const out = cost + ticksPerCell.foot + (survey.hatchingSpots.has(spotIn(node)) ? PARKING_FINE : 0);
    let exit: number | undefined;
    let isExitOnRails = false;
    for (let move = 0; move < 4; move++) {
      const spot = this.around[move] as number;
      if (spot === spotIn(node) || situation.parked.has(spot)) continue;
      const delay = this.delayAt(situation, spot, cost);
      const isGround = !closedOnFoot[cellIn(spot)];
      if (way && !closed?.[cellIn(spot)])
        this.offer(nodeAt(travel, spot), cost + ticksPerCell[way] + delay, travel, move);
      else if (isGround) this.offer(spot, out + delay, travel, move);
      if (!way || !isGround || (exit !== undefined && !isExitOnRails)) continue;
      const isOnRails = !survey.closedTo(land, "train")[cellIn(spot)];
      if (exit === undefined || !isOnRails) [exit, isExitOnRails] = [spot, isOnRails];
    }
    // A direction would steer the vehicle onto ground that it can cross, so only the act key steps out there.
    if (exit !== undefined && this.offer(exit, out + 1 + this.delayAt(situation, exit, cost), travel, LISTED))
      this.arrivals.set(exit, { from: node, step: { move: ACT, to: exit } });
    if (!way) this.offer(nodeAt(FLYING, spotIn(node)), cost + 1, LANDED, ACT);
  }

  private fly(situation: Situation, node: number, cost: number): void {
    const { survey } = this;
    const [land, spot, cell] = [landIn(node), spotIn(node), cellIn(node)];
    const after = cost + survey.world.numbers.ticksPerCell.ufo;
    for (let move = 0; move < 4; move++) this.offer(nodeAt(FLYING, this.around[move] as number), after, FLYING, move);
    // The UFO that has just taken off is no longer in its own way: landing again is how to get past it.
    const hasBoarded = node !== situation.from && ((this.recordOf(node) >> 3) & 7) === FOOT;
    if (survey.closedTo(land, "foot")[cell] || (situation.parked.has(spot) && !hasBoarded)) return;
    if (!(situation.state.lands[land] as Land).eggs.has(cell))
      this.offer(nodeAt(LANDED, spot), cost + 1 + this.delayAt(situation, spot, cost), FLYING, ACT);
  }

  /** A duck counts if it will not have moved by the time that the player comes, or has held the player up before. */
  private delayAt({ state, delays }: Situation, spot: number, cost: number): number {
    const { player, lands } = state;
    const [land, cell] = [landIn(spot), cellIn(spot)];
    if (!(lands[land] as Land).standing.has(cell) || (land === player.land && cell === player.cell)) return 0;
    const step = toTicks(this.survey.placeOf(spot).timings.duckStep);
    return Math.min(LONGEST_DUCK_DELAY, Math.max(0, step - cost) + (delays?.get(spot) ?? 0));
  }

  private recordOf(node: number): number {
    return this.records[node >> 20]?.[cellIn(node)] ?? 0;
  }

  /** True if this is the cheapest way to the node so far. */
  private offer(node: number, cost: number, travelBefore: number, move: number): boolean {
    const known = this.recordOf(node);
    if (cost >= MOST_COST || (known !== 0 && known >> 6 <= cost + 1)) return false;
    if (known === 0) this.met.push(node);
    this.records[node >> 20] ??= new Int32Array(this.survey.placeOf(node).cells);
    (this.records[node >> 20] as Int32Array)[cellIn(node)] = ((cost + 1) << 6) | (travelBefore << 3) | move;
    this.queue.push(node, cost);
    return true;
  }

  private stepsTo(end: number, start: number): Step[] {
    const steps: Step[] = [];
    for (let to = end; to !== start; ) {
      const record = this.recordOf(to);
      const [travel, move] = [(record >> 3) & 7, record & 7];
      const arrival = move === LISTED ? this.arrivals.get(to) : undefined;
      steps.push(arrival?.step ?? { move, to });
      to = arrival?.from ?? this.nodeBefore(to, travel, move);
    }
    return steps.reverse();
  }

  private nodeBefore(node: number, travel: number, move: number): number {
    this.lookAround(node);
    return nodeAt(travel, move === ACT ? spotIn(node) : (this.around[(move + 2) % 4] as number));
  }
}
