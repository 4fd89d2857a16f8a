import { noise } from "@gridcade/random";
import { toTicks } from "../rules/numbers.js";
import type { Land } from "../rules/state.js";
import type { Place } from "../rules/world.js";
import type { Hatchery, Load } from "./hatchery.js";
import { cellIn, landIn, spotAt } from "./nodes.js";
import type { Pathfinder } from "./pathfinder.js";
import { MOST_TICKS, type Playthrough } from "./playthrough.js";
import type { Route } from "./route.js";
import type { Strategy } from "./strategy.js";
import type { Survey } from "./survey.js";

/** Chooses what to do next: fetch an egg, fill an incubator, or start the time of a map that has ducks. */
export class Errands {
  private canHasten = true;

  constructor(
    private readonly game: Playthrough,
    private readonly pathfinder: Pathfinder,
    private readonly survey: Survey,
    private readonly strategy: Strategy,
  ) {}

  next(hatchery: Hatchery): Route | undefined {
    const { state } = this.game;
    const { batch, dropsOff } = this.strategy;
    const carried = state.player.eggs;
    const loads = hatchery.loads.filter((load) => this.takesEggs(load));
    if (hatchery.needed === 0) return this.hasten(loads, hatchery.finish);

    const enough = Math.min(hatchery.needed, state.world.numbers.basket);
    if (carried >= Math.min(enough, batch)) {
      const delivery = this.toIncubator(loads);
      if (delivery || carried >= enough) return delivery;
    }
    const fetch = this.toEgg();
    if (!fetch) return (carried > 0 && !this.isLingering() ? this.toIncubator(loads) : undefined) ?? this.toNewMap();
    const idle =
      carried > 0 && dropsOff ? loads.filter(({ backlog, isJammed }) => backlog <= fetch.cost && !isJammed) : [];
    return this.toIncubator(idle, fetch.cost) ?? fetch;
  }

  /** Whether it holds back its eggs, in the hope of another. */
  isLingering(): boolean {
    const { state, ticks, lastGain } = this.game;
    const { linger } = this.strategy;
    const hasDucks = (state.lands[state.player.land] as Land).ducks.length > 0;
    return linger > 0 && state.player.eggs > 0 && hasDucks && ticks - lastGain < toTicks(linger);
  }

  /** With enough eggs in the incubators, more in one that would stand idle bring the win nearer. */
  private hasten(loads: readonly Load[], finish: number): Route | undefined {
    const idle = loads.filter(({ spot, backlog, hatch }) => backlog + hatch < finish && this.pathfinder.mayReach(spot));
    if (idle.length === 0 || !this.canHasten) return undefined;
    const slack = finish - idle.reduce((least, { hatch }) => Math.min(least, hatch), finish);
    const route = this.game.state.player.eggs > 0 ? this.toIncubator(idle, slack) : this.toEgg(slack / 2);
    this.canHasten = route !== undefined;
    return route;
  }

  private takesEggs({ spot, eggs, hatch, backlog }: Load): boolean {
    const { id, shunned } = this.strategy;
    return (
      eggs < this.game.state.world.numbers.incubator &&
      this.game.ticks + backlog + hatch < MOST_TICKS &&
      this.survey.workingIncubators.has(spot) &&
      (shunned === 0 || noise(id, cellIn(spot), landIn(spot)) >= shunned)
    );
  }

  /** To the one that would be done with the basket's eggs first. */
  private toIncubator(loads: readonly Load[], within?: number): Route | undefined {
    const { eggs } = this.game.state.player;
    const bySpot = new Map(loads.map((load) => [load.spot, load]));
    const fastest = loads.reduce((least, { hatch }) => Math.min(least, hatch), MOST_TICKS);
    const priceOf = (spot: number, cost: number): number | undefined => {
      const load = bySpot.get(spot);
      return load && Math.max(cost, load.backlog) + eggs * (load.hatch - fastest) + (load.isJammed ? MOST_TICKS : 0);
    };
    return this.pathfinder.routeToUse(bySpot.keys(), { priceOf, within });
  }

  private toEgg(within?: number): Route | undefined {
    const { lands } = this.game.state;
    const isPicked = lands.map((_, land) => !this.leavesEggsOn(land));
    const isWanted = (spot: number): boolean =>
      (isPicked[landIn(spot)] as boolean) &&
      (lands[landIn(spot)] as Land).eggs.has(cellIn(spot)) &&
      !this.survey.incubators.has(spot) &&
      !this.survey.placeOf(spot).passages.has(cellIn(spot));
    function* spots(): Generator<number> {
      for (const [land, { eggs }] of lands.entries())
        for (const cell of isPicked[land] ? eggs.keys() : []) yield spotAt(land, cell);
    }
    return this.pathfinder.routeToUse(spots(), {
      priceOf: (spot, cost) => (isWanted(spot) ? cost : undefined),
      within,
    });
  }

  private leavesEggsOn(land: number): boolean {
    const { lands, world } = this.game.state;
    const { eggs, ducks, incubators } = lands[land] as Land;
    const { layChance, layChanceWhenScarce } = (world.places[land] as Place).timings;
    if (!this.strategy.leavesEggs || layChanceWhenScarce >= layChance) return false;
    return eggs.size <= world.numbers.scarceEggs + 1 && (ducks.length > 0 || incubators.some((one) => one.eggs > 0));
  }

  private toNewMap(): Route | undefined {
    const isNew = this.game.state.lands.map(
      ({ visited, ducks }, land) => !visited && ducks.length > 0 && this.pathfinder.mayReachLand(land),
    );
    return isNew.includes(true)
      ? this.pathfinder.routeTo({ endsOn: (node) => isNew[landIn(node)] === true })
      : undefined;
  }
}
