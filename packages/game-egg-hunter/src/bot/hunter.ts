import { createRandom, nextInt, type Random } from "@gridcade/random";
import { TICKS_PER_SECOND } from "../rules/numbers.js";
import { COSTS } from "./budget.js";
import { follow, wait } from "./driver.js";
import { Errands } from "./errands.js";
import { type Hatchery, hatcheryOf } from "./hatchery.js";
import { FLYING, FOOT, playerNode, spotIn, travelIn } from "./nodes.js";
import { Pathfinder } from "./pathfinder.js";
import { MOST_TICKS, type Playthrough } from "./playthrough.js";
import type { Route } from "./route.js";
import type { RoutePlanner } from "./route-planner.js";
import type { Strategy } from "./strategy.js";

/** Why a game was given up. */
export type Obstacle =
  "no-egg" | "no-incubator" | "duck-in-the-way" | "no-room-to-hatch" | "lost" | "too-long" | "budget";

/** A one-way passage to take, by its spot; or to wait for the next egg instead. */
export type Choice = number | "stay";

export type Stop = { readonly ending: "won" | Obstacle } | { readonly choices: readonly Choice[] };

/** Ticks. The wait for a duck doubles each time that it is in vain. */
const DUCK_WAIT = { least: 20, most: 640 } as const;
const FIRST_WANDER = 15 * TICKS_PER_SECOND;

/** Plays one game by one strategy, and stops wherever a choice cannot be taken back. */
export class Hunter {
  private readonly errands: Errands;
  private readonly random: Random;
  /** How many routes in a row have been cut short. */
  private setbacks = 0;
  private wandersLeft: number;
  /** The game's `lastGain` when it chose to stay. It chooses again after the next. */
  private stayedAt: number | undefined;
  private wanderedAt = 0;
  private passage: number | undefined;

  constructor(
    readonly game: Playthrough,
    private readonly planner: RoutePlanner,
    private readonly strategy: Strategy,
    private readonly pathfinder = new Pathfinder(game, planner),
  ) {
    this.errands = new Errands(game, pathfinder, planner.survey, strategy);
    this.random = createRandom(`${strategy.id} ${game.ticks}`);
    this.wandersLeft = strategy.wanders;
  }

  /** A hunter that goes on from a stop with one of its choices. This one stays as it is. */
  choose(choice: Choice): Hunter {
    const game = this.game.fork();
    const hunter = new Hunter(game, this.planner, this.strategy, this.pathfinder.forkFor(game));
    if (choice === "stay") hunter.stayedAt = game.lastGain;
    else hunter.passage = choice;
    return hunter;
  }

  play(): Stop {
    const { game, strategy } = this;
    while (!game.isOver) {
      const hatchery = hatcheryOf(game.state, game.ticks);
      game.budget.spend(COSTS.search + 4 * hatchery.loads.length * COSTS.thing);
      const hasStalled = !hatchery.isHatching && game.ticks - game.lastGain > strategy.patience * TICKS_PER_SECOND;
      if (hasStalled) return { ending: this.obstacle(hatchery) };
      if (this.passage !== undefined) {
        if (!this.takePassage()) return { ending: this.obstacle(hatchery) };
        continue;
      }
      const errand = this.errands.next(hatchery);
      if (errand) {
        this.run(errand);
        continue;
      }
      this.setbacks = 0;
      const stop = this.idle(hatchery);
      if (stop) return stop;
    }
    const { outcome } = game.state;
    return { ending: outcome !== "playing" ? outcome : game.ticks >= MOST_TICKS ? "too-long" : "budget" };
  }

  /** False if there is no way to it. */
  private takePassage(): boolean {
    const { game, pathfinder } = this;
    const route = pathfinder.routeThrough((passage) => passage === this.passage);
    if (!route) return game.budget.isSpent;
    const due = game.passages + route.steps.filter(({ passage }) => passage !== undefined).length;
    this.run(route);
    if (game.passages < due) return true;
    this.passage = undefined;
    pathfinder.forget();
    return true;
  }

  private run(route: Route): void {
    const { game, pathfinder, strategy } = this;
    const { lastGain } = game;
    const patience = Math.min(DUCK_WAIT.most, DUCK_WAIT.least << Math.min(8, this.setbacks));
    const blocked = follow(game, route, patience);
    if (blocked === undefined && (route.use === undefined || game.lastGain > lastGain)) {
      this.setbacks = 0;
      pathfinder.delays.clear();
      wait(game, Math.round(strategy.pause * TICKS_PER_SECOND));
      return;
    }
    if (blocked !== undefined) pathfinder.delays.set(blocked, (pathfinder.delays.get(blocked) ?? 0) + 2 * patience);
    // A duck in a dead end comes out only if the player makes way.
    if (++this.setbacks % 3 === 0) this.wander(4 * this.setbacks);
    else wait(game, 1);
  }

  /** With no errand to run. */
  private idle(hatchery: Hatchery): Stop | undefined {
    const { game, pathfinder } = this;
    const hasHope = hatchery.isHatching || game.state.lands.some(({ visited, ducks }) => visited && ducks.length > 0);
    const isJammed = hatchery.loads.some((load) => load.isJammed);
    const isLingering = this.errands.isLingering();
    if (hatchery.needed > 0 && !isLingering && this.stayedAt !== game.lastGain) {
      const passages = pathfinder.oneWayPassages();
      if (passages.length > 0) return { choices: this.order(passages, hasHope || isJammed) };
    }
    if (this.standClear()) return undefined;

    const quiet = game.ticks - Math.max(game.lastGain, this.wanderedAt);
    // Ever more seldom, since what is in reach has to be found again.
    const wanderIn = Math.max(FIRST_WANDER, this.wanderedAt - game.lastGain) - quiet;
    if (!hasHope && this.wandersLeft-- <= 0 && !(isJammed && quiet === 0)) return { ending: this.obstacle(hatchery) };
    if (!hasHope || (wanderIn <= 0 && (isJammed || !hatchery.isHatching))) {
      this.wander(64);
      pathfinder.forget();
      return undefined;
    }
    const { lastGain } = game;
    const wantsEggs = game.state.player.eggs < hatchery.needed;
    const hasNews = (): boolean =>
      game.lastGain > lastGain || (wantsEggs && game.laid.some((spot) => pathfinder.mayReach(spot)));
    wait(game, isLingering ? TICKS_PER_SECOND : wanderIn > 0 ? wanderIn : FIRST_WANDER, hasNews);
    return undefined;
  }

  private order(passages: readonly number[], mayStay: boolean): Choice[] {
    const { stays, shuffles } = this.strategy;
    const choices: Choice[] = [];
    for (const passage of passages)
      choices.splice(shuffles ? nextInt(this.random, 0, choices.length) : choices.length, 0, passage);
    if (mayStay) choices.splice(stays ? 0 : choices.length, 0, "stay");
    return choices;
  }

  /** Gets off a cell that a duck may need to hatch on, with its vehicle if it is in one. True if it did. */
  private standClear(): boolean {
    const { hatchingSpots } = this.planner.survey;
    const here = playerNode(this.game.state);
    const isClear = (node: number): boolean => travelIn(node) === FLYING || !hatchingSpots.has(spotIn(node));
    if (isClear(here)) return false;
    const endsOn = (node: number): boolean => isClear(node) && (travelIn(here) === FOOT || travelIn(node) !== FOOT);
    const route = this.pathfinder.routeNearby({ endsOn, within: 2 * TICKS_PER_SECOND });
    return route !== undefined && follow(this.game, route, DUCK_WAIT.least) === undefined;
  }

  /** Goes to one of the nearest `nodes`, and stays a moment. */
  private wander(nodes: number): void {
    const { game, random } = this;
    const seen: number[] = [];
    this.pathfinder.routeNearby({ endsOn: (node) => seen.push(node) > nodes });
    const end = seen[nextInt(random, 0, Math.max(0, seen.length - 1))];
    const route = this.pathfinder.routeNearby({ endsOn: (node) => node === end });
    if (route) follow(game, route, DUCK_WAIT.least);
    wait(game, nextInt(random, 1, 3 * TICKS_PER_SECOND));
    this.wanderedAt = game.ticks;
  }

  private obstacle({ loads }: Hatchery): Obstacle {
    if (this.setbacks > 0) return "duck-in-the-way";
    if (loads.some(({ isJammed }) => isJammed)) return "no-room-to-hatch";
    if (this.game.state.player.eggs === 0) return "no-egg";
    const inReach = loads.filter(({ spot }) => this.pathfinder.mayReach(spot));
    const hasRoom = inReach.some(({ spot }) => this.planner.survey.workingIncubators.has(spot));
    return inReach.length === 0 || hasRoom ? "no-incubator" : "no-room-to-hatch";
  }
}
