import type { Attempt, Search, SearchTask } from "@gridcade/playtest";
import { createRandom, type Seed } from "@gridcade/random";
import type { Command } from "../rules/commands.js";
import { newGame } from "../rules/new-game.js";
import { toTicks } from "../rules/numbers.js";
import { type Setup, worldOf } from "../rules/setup.js";
import { startFrom } from "../rules/snapshot.js";
import type { State } from "../rules/state.js";
import { better, type Ending, playWithBacktracking } from "./backtracking.js";
import { Budget, DEFAULT_BUDGET } from "./budget.js";
import { type Details, detailsOf, reasonOf } from "./details.js";
import { takesTooLong } from "./hatchery.js";
import { Hunter } from "./hunter.js";
import { Playthrough } from "./playthrough.js";
import { playAtRandom } from "./random-play.js";
import { RoutePlanner } from "./route-planner.js";
import { type Margins, PAUSES, spareOf } from "./spare.js";
import { OPENINGS, type Strategy, strategyAt } from "./strategy.js";
import { eggSupply } from "./supply.js";
import { Survey } from "./survey.js";

const MOST_STRATEGIES = 120;
/** Once there is a win: the shares of the default budget for a shorter one, and for each game on another seed. */
const SHORTENING = DEFAULT_BUDGET / 16;
const OTHER_SEED = DEFAULT_BUDGET / 32;
/** When the openings have failed: the share of the budget for games of random keys, their most, and their length. */
const AT_RANDOM = { share: 1 / 16, games: 200, ticks: toTicks(300) } as const;

const deadEndsFor = ({ id }: Strategy): number => 16 + id;

/** The games that one task plays. */
class MapSearch {
  private readonly budget: Budget;
  private readonly planner: RoutePlanner;
  private best: Ending | undefined;
  private playing: Playthrough | undefined;

  constructor(private readonly task: SearchTask<Setup, Details>) {
    this.budget = new Budget(task.budget ?? DEFAULT_BUDGET, () => this.report());
    this.planner = new RoutePlanner(new Survey(worldOf(task.setup), this.budget), this.budget);
  }

  run(): Attempt<Command, Details> {
    const start = this.stateFor(this.task.seed);
    const isTooLong = takesTooLong(start);
    const strategy = this.findWin(isTooLong ? 1 : MOST_STRATEGIES);
    const { game, ending, oneWay } = this.best as Ending;
    const played = { commands: game.commands(), ticks: game.ticks, budget: this.budget.total };
    if (ending !== "won") {
      const details = detailsOf(game, isTooLong ? "too-long" : ending);
      return { verdict: "no-win", ...played, spent: this.spent(), reason: reasonOf(details), details };
    }
    const margins: Margins = {
      // No route may lead to the eggs of a win that had to move a vehicle out of the way.
      eggSupply: Math.max(1, Math.round(eggSupply(start, game.state, this.planner, this.budget))),
      otherSeeds: this.playOtherSeeds(strategy),
      oneWayPassages: oneWay,
    };
    const details = { ...detailsOf(game), margins };
    return { verdict: "won", ...played, spent: this.spent(), spare: spareOf(margins, details.quota), details };
  }

  /** Sets `best`, and gives its strategy. */
  private findWin(mostStrategies: number): Strategy {
    const { budget, task } = this;
    let chosen = strategyAt(0);
    let id = 0;
    const tryNext = (): void => {
      const strategy = strategyAt(id++);
      const ending = this.play(task.seed, strategy);
      this.best = better(this.best, ending);
      if (this.best === ending) chosen = strategy;
    };
    const goesOn = (): boolean => this.best?.ending !== "won" && id < mostStrategies && !budget.isSpent;
    do tryNext();
    while (goesOn() && id < OPENINGS.length);
    const luckyWin = goesOn() ? this.winAtRandom() : undefined;
    // A planned win is far better to watch, so it is still looked for, though not for as long.
    budget.within(luckyWin ? SHORTENING : budget.total, () => {
      while (goesOn()) tryNext();
    });
    if (luckyWin && this.best?.ending !== "won") this.best = luckyWin;
    budget.within(SHORTENING, () => {
      while (this.best?.ending === "won" && id < OPENINGS.length && !budget.isSpent) tryNext();
    });
    return chosen;
  }

  /** The shortest win of some games of random keys, if any. */
  private winAtRandom(): Ending | undefined {
    const { budget, task } = this;
    let win: Playthrough | undefined;
    budget.within(AT_RANDOM.share * budget.total, () => {
      for (let id = 0; id < AT_RANDOM.games && !budget.isSpent; id++) {
        const game = new Playthrough(this.stateFor(task.seed), budget);
        playAtRandom(game, createRandom(id), win ? win.ticks - 1 : AT_RANDOM.ticks);
        if (game.state.outcome === "won") win = game;
      }
    });
    return win && { game: win, ending: "won", oneWay: 0 };
  }

  /** A game that the budget cuts short counts neither way. */
  private playOtherSeeds(strategy: Strategy): Margins["otherSeeds"] {
    const { budget } = this;
    let [won, played] = [0, 0];
    for (const [at, pause] of PAUSES.entries()) {
      if (budget.isSpent) break;
      const isCutShort = budget.within(OTHER_SEED, () => {
        const { ending } = this.play(`other ${at}`, { ...strategy, pause });
        if (ending === "won") won++;
        return ending !== "won" && budget.isSpent;
      });
      if (isCutShort) break;
      played++;
    }
    return { won, played };
  }

  private play(seed: Seed, strategy: Strategy): Ending {
    this.playing = new Playthrough(this.stateFor(seed), this.budget);
    return playWithBacktracking(new Hunter(this.playing, this.planner, strategy), deadEndsFor(strategy));
  }

  private stateFor(seed: Seed): State {
    const { world } = this.planner.survey;
    const { snapshot } = this.task.setup;
    return snapshot ? startFrom(snapshot, world) : newGame(world, seed);
  }

  private spent(): number {
    return Math.min(this.budget.total, Math.ceil(this.budget.spent));
  }

  private report(): void {
    const game = this.best?.game ?? this.playing;
    this.task.onProgress({ spent: this.spent(), budget: this.budget.total, details: game && detailsOf(game) });
  }
}

/**
 * Looks for a win of a map and those that it links to, on foot, by vehicle and through passages. It proves nothing
 * when it finds none: `withProof`, in `/check`, adds that.
 *
 * @throws Error if a map cannot be read.
 */
export const search: Search<Command, Setup, Details> = (task) => new MapSearch(task).run();
