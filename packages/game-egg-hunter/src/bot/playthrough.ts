import type { CommandRun } from "@gridcade/render-loop";
import type { Command } from "../rules/commands.js";
import type { GameEvent } from "../rules/events.js";
import { eggHunter } from "../rules/game.js";
import type { VehicleType } from "../rules/movement.js";
import { TICKS_PER_SECOND, toTicks } from "../rules/numbers.js";
import { landOf } from "../rules/queries.js";
import { restore, snapshotOf } from "../rules/snapshot.js";
import type { State } from "../rules/state.js";
import type { Place, World } from "../rules/world.js";
import { type Budget, COSTS } from "./budget.js";
import { spotAt } from "./nodes.js";

/** No one would watch a longer game. */
export const MOST_HOURS = 4;
export const MOST_TICKS = MOST_HOURS * 3600 * TICKS_PER_SECOND;

/** The commands of a game, the latest first, so that its forks share their past. */
interface Past {
  readonly run: CommandRun<Command>;
  readonly before: Past | undefined;
}

/** What it costs to make a state of a world, or to copy one. */
export function copyCost({ places }: World): number {
  return places.reduce((sum, { things, cells }) => sum + (things.length + 10) * COSTS.copy + cells / 1024, 0);
}

/** One game under the real rules, with the commands that it has been given. Each tick is paid from the budget. */
export class Playthrough {
  ticks = 0;
  /** The last tick on which an egg was picked up, put in or hatched, or a map first seen. */
  lastGain = 0;
  passages = 0;
  vehicles: readonly VehicleType[] = [];
  /** The spots of the eggs that the last tick laid. */
  readonly laid: number[] = [];
  private past: Past | undefined;
  private visited = 1;

  constructor(
    readonly state: State,
    readonly budget: Budget,
  ) {
    budget.spend(copyCost(state.world));
  }

  get isOver(): boolean {
    return this.state.outcome !== "playing" || this.ticks >= MOST_TICKS || this.budget.isSpent;
  }

  tick(...commands: Command[]): void {
    const { state, laid } = this;
    this.ticks++;
    if (laid.length > 0) laid.length = 0;
    const seated = commands.map((command) => ({ ...command, seat: 0 }));
    if (seated.length > 0) this.past = { run: [this.ticks, 1, seated], before: this.past };
    eggHunter.step(state, seated, this.note);
    let cost = 1 + 2 * seated.length;
    for (let land = 0; land < state.lands.length; land++) {
      const { visited, ducks, incubators, vehicles } = state.lands[land] as State["lands"][number];
      cost += COSTS.map + (incubators.length + seated.length * vehicles.length) * COSTS.incubator;
      if (!visited) continue;
      const { duckStep } = (state.world.places[land] as Place).timings;
      cost += ducks.length * (COSTS.duck + COSTS.duckStep / toTicks(duckStep));
      for (const { eggs, warmed } of incubators)
        if (eggs > 0 && warmed >= toTicks((state.world.places[land] as Place).timings.hatch)) cost += COSTS.jam;
    }
    this.budget.spend(cost);
  }

  fork(): Playthrough {
    const { ticks, lastGain, passages, vehicles, past, visited, state } = this;
    const copy = new Playthrough(restore(structuredClone(snapshotOf(state)), state.world), this.budget);
    return Object.assign(copy, { ticks, lastGain, passages, vehicles, past, visited });
  }

  commands(): CommandRun<Command>[] {
    const runs: CommandRun<Command>[] = [];
    for (let past = this.past; past; past = past.before) runs.push(past.run);
    return runs.reverse();
  }

  private readonly note = ({ type, land, cell }: GameEvent): void => {
    if (type === "lay") this.laid.push(spotAt(land, cell));
    else if (type === "pick-up" || type === "deposit" || type === "hatch") this.lastGain = this.ticks;
    else if (type === "passage") {
      this.passages++;
      if (!(this.visited & (1 << land))) this.lastGain = this.ticks;
      this.visited |= 1 << land;
    } else if (type === "board") {
      const boarded = landOf(this.state).vehicle?.type as VehicleType;
      if (!this.vehicles.includes(boarded)) this.vehicles = [...this.vehicles, boarded];
    }
  };
}
