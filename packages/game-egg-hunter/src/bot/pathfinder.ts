import type { State } from "../rules/state.js";
import { COSTS } from "./budget.js";
import { type Parked, parkedIn, playerNode, spotAt } from "./nodes.js";
import type { Playthrough } from "./playthrough.js";
import { parkedAfter, type Route, usesVehicle } from "./route.js";
import type { Goal, Plan, RoutePlanner } from "./route-planner.js";
import type { SpotSet } from "./spot-set.js";

/** Past this many things to choose from, they are not counted. */
const MOST_COUNTED = 64;

/** Finds routes that the player can come back from, and tells apart the passages that lead one way. */
export class Pathfinder {
  /** The ticks that ducks have kept the player waiting since the last errand, by spot. */
  readonly delays = new Map<number, number>();
  /** Nothing outside it can be used without taking a one-way passage. Unknown until a search has gone everywhere. */
  private reach: SpotSet | undefined;
  /** Each with how much there is to be had beyond it. */
  private oneWay = new Map<number, number>();
  private areAllTried = false;

  constructor(
    private readonly game: Playthrough,
    private readonly planner: RoutePlanner,
  ) {}

  /** The same knowledge, for a fork of the game. */
  forkFor(game: Playthrough): Pathfinder {
    const { reach, areAllTried } = this;
    return Object.assign(new Pathfinder(game, this.planner), { reach, areAllTried, oneWay: new Map(this.oneWay) });
  }

  /** For when the player or a vehicle has gone where what was found may not hold. */
  forget(): void {
    this.reach = undefined;
    this.oneWay.clear();
    this.areAllTried = false;
  }

  mayReach(spot: number): boolean {
    return this.reach?.has(spot) ?? true;
  }

  mayReachLand(land: number): boolean {
    return this.reach?.hasLand(land) ?? true;
  }

  /** To the best of some things. `goal` must price none but these. */
  routeToUse(spots: Iterable<number>, goal: Goal): Route | undefined {
    let count = 0;
    for (const spot of spots) {
      this.game.budget.spend(COSTS.thing);
      if (this.mayReach(spot) && ++count > MOST_COUNTED) return this.routeTo(goal);
    }
    return count === 0 ? undefined : this.routeTo({ ...goal, count });
  }

  routeTo(goal: Goal): Route | undefined {
    for (;;) {
      const { route, reach } = this.plan(goal, (passage) => !this.oneWay.has(passage));
      this.reach = reach ?? this.reach;
      if (!route || this.canComeBack(route)) return route;
    }
  }

  /** By no passage. */
  routeNearby(goal: Goal): Route | undefined {
    return this.plan(goal, () => false).route;
  }

  /** The one-way passages that the player can get to, the most promising first. */
  oneWayPassages(): number[] {
    const { twoWayPassages } = this.planner.survey;
    const tried = new Set<number>();
    const isNew = (passage: number): boolean =>
      !tried.has(passage) && !twoWayPassages.has(passage) && !this.oneWay.has(passage);
    while (!this.areAllTried && !this.game.budget.isSpent) {
      const route = this.hasPassage(isNew) ? this.routeThrough(isNew) : undefined;
      const passage = route?.steps.at(-1)?.passage;
      if (!route || passage === undefined) this.areAllTried = true;
      else if (this.canComeBack(route)) tried.add(passage);
    }
    return [...this.oneWay].sort(([, a], [, b]) => b - a).map(([passage]) => passage);
  }

  /** To the nearest of some passages and through it, by no other that is known to lead one way. */
  routeThrough(isWanted: (passage: number) => boolean): Route | undefined {
    return this.plan({ passes: isWanted }, (passage) => !this.oneWay.has(passage)).route;
  }

  private hasPassage(isWanted: (passage: number) => boolean): boolean {
    return this.game.state.world.places.some(({ passages }, land) => {
      this.game.budget.spend(passages.size * COSTS.thing);
      return [...passages.keys()].some((cell) => this.mayReach(spotAt(land, cell)) && isWanted(spotAt(land, cell)));
    });
  }

  private plan(goal: Goal, mayTake: (passage: number) => boolean): Plan {
    const { state } = this.game;
    const situation = { state, from: playerNode(state), parked: this.parked(), mayTake, delays: this.delays };
    return this.planner.plan(situation, goal);
  }

  private parked(): Parked {
    const parked = parkedIn(this.game.state);
    this.game.budget.spend(2 * parked.size * COSTS.thing);
    return parked;
  }

  /** Whether each passage of a route has a way back to its entrance, with the vehicles where the route leaves them. */
  private canComeBack(route: Route): boolean {
    const { state, budget } = this.game;
    const { twoWayPassages } = this.planner.survey;
    for (const [at, { to, passage }] of route.steps.entries()) {
      if (passage === undefined || twoWayPassages.has(passage)) continue;
      const entrance = route.steps[at - 1]?.to ?? route.from;
      const parked = parkedAfter({ ...route, steps: route.steps.slice(0, at) }, this.parked());
      const back = this.planner.plan(
        { state, from: to, parked, mayTake: () => true },
        { endsOn: (node) => node === entrance },
      );
      if (!back.route) {
        budget.spend(state.world.places.reduce((sum, { things }) => sum + things.length * COSTS.thing, 0));
        this.oneWay.set(passage, back.reach ? promiseOf(state, back.reach) : 0);
        return false;
      }
      if (!usesVehicle(back.route)) twoWayPassages.add(passage);
    }
    return true;
  }
}

/** The eggs and ducks in reach; or less than none, where there is no incubator to bring eggs to. */
function promiseOf({ lands }: State, reach: SpotSet): number {
  let [supply, hasIncubator] = [0, false];
  for (const [land, { eggs, ducks, incubators }] of lands.entries()) {
    for (const cell of eggs.keys()) if (reach.has(spotAt(land, cell))) supply++;
    for (const { cell } of ducks) if (reach.has(spotAt(land, cell))) supply += 4;
    hasIncubator ||= incubators.some(({ cell }) => reach.has(spotAt(land, cell)));
  }
  return hasIncubator ? supply : -1;
}
