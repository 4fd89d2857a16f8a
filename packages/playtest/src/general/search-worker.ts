import { defineGame, type Game, type Seed } from "@gridcade/render-loop";
import type { AnyGame } from "../game.js";
import type { Play } from "../play.js";
import { RulesError } from "../rules-error.js";
import type { Lane, Reach, Status } from "./lane.js";
import { LANES } from "./lanes.js";
import { blaming, playerOf } from "./play/blame.js";
import { type Level, Player } from "./play/player.js";
import { runStraight } from "./play/straight-run.js";
import type { Route } from "./play/trails.js";
import { firstSurvey } from "./roles/first-survey.js";
import { Roles } from "./roles/roles.js";
import { finishWin } from "./win/finish.js";

/** What a search asks of a worker. It survives `postMessage`, and is not for other code to read. */
export type SearchRequest =
  | { readonly ask: "start"; readonly setup: unknown; readonly seed: Seed; readonly budget: number }
  | { readonly ask: "advance"; readonly lanes: readonly { readonly lane: number; readonly until: number }[] }
  | { readonly ask: "finish"; readonly lane: number; readonly isWin: boolean };

export interface LaneReport extends Reach {
  readonly lane: number;
  readonly status: Status;
  readonly spent: number;
  readonly fault?: Fault;
}

/** A `RulesError` as data. */
export interface Fault {
  readonly member: string;
  readonly play: Play<unknown>;
  readonly message: string;
  readonly stack?: string;
}

/** What a worker answers. It survives `postMessage`, and is not for other code to read. */
export interface SearchReply {
  readonly fault?: Fault;
  /** To `start`: each lane's part of the budget, or else how the game stands before any move. */
  readonly shares?: readonly number[];
  readonly outcome?: "won" | "lost";
  readonly hasProgress?: boolean;
  readonly reports?: readonly LaneReport[];
  readonly play?: Play<unknown>;
  readonly spare?: number;
}

const MOST_SURVEY_TICKS = 100_000;

function faultOf(error: unknown): Fault {
  if (!(error instanceof RulesError)) throw error;
  const { member, play, cause } = error;
  return { member, play, message: (cause as Error)?.message ?? String(cause), stack: (cause as Error)?.stack };
}

class LevelSearch {
  private readonly level: Level;
  private readonly budget: number;
  private shares: readonly number[] = [];
  private readonly lanes = new Map<number, { readonly player: Player; lane?: Lane }>();

  constructor(level: Level, budget: number) {
    this.level = level;
    this.budget = budget;
  }

  private get surveyTicks(): number {
    return Math.min(MOST_SURVEY_TICKS, this.budget / 50);
  }

  start(): SearchReply {
    const { level } = this;
    const { outcome } = runStraight(level, []);
    if (outcome) return { outcome };
    const player = playerOf(level);
    const survey = blaming(player, () => firstSurvey(player, this.surveyTicks));
    const roles = new Roles(survey);
    this.shares = LANES.map(({ share }) => share(roles));
    return { shares: this.shares, hasProgress: level.game.progress !== undefined };
  }

  advance(index: number, until: number): LaneReport {
    const runner = this.lanes.get(index) ?? { player: new Player(this.level) };
    this.lanes.set(index, runner);
    const { player } = runner;
    const report = (status: Status, fault?: Fault): LaneReport => {
      const reach = runner.lane?.reach() ?? { states: 0, ticks: 0, score: 0 };
      return { lane: index, status, spent: player.spent, ...reach, fault };
    };
    const work = (): Status => {
      runner.lane ??= LANES[index]?.create(
        player,
        () => firstSurvey(player, this.surveyTicks),
        this.shares[index] as number,
      );
      return (runner.lane as Lane).advance(until);
    };
    try {
      return report(blaming(player, work));
    } catch (error) {
      return report("ended", faultOf(error));
    }
  }

  finish(index: number, isWin: boolean): SearchReply {
    const { player, lane } = this.lanes.get(index) as { player: Player; lane: Lane };
    const route: Route = isWin ? player.route() : lane.nearest();
    this.lanes.clear();
    if (isWin) return finishWin(this.level, route, LANES[index]?.findsShortest === true);
    const { commands, ticks } = runStraight(this.level, route);
    return { play: { commands, ticks } };
  }
}

/** @throws TypeError if the game lacks what a search needs. */
export function searchable(rules: Game<unknown, unknown, unknown>, needs: readonly ("moves" | "outcome")[]): AnyGame {
  const game = defineGame(rules) as AnyGame;
  const missing = needs.filter((member) => !game[member]);
  if (missing.length > 0) throw new TypeError(`a search needs the game's ${missing.join(" and ")}, and it has none`);
  return game;
}

/** The part of `searchInParallel` that runs the rules: make one in each thread, and hand it the requests. */
export function createSearchWorker<State, Command, Setup, Event>(
  rules: Pick<Game<State, Command, Setup, Event>, "init" | "step"> & Partial<Game<State, Command, Setup, Event>>,
): (request: SearchRequest) => SearchReply {
  const game = searchable(rules as Game<unknown, unknown, unknown>, ["moves", "outcome"]);
  let search: LevelSearch;
  function answer(request: SearchRequest): SearchReply {
    if (request.ask === "advance")
      return { reports: request.lanes.map(({ lane, until }) => search.advance(lane, until)) };
    if (request.ask === "finish") return search.finish(request.lane, request.isWin);
    search = new LevelSearch({ game, setup: request.setup, seed: request.seed }, request.budget);
    return search.start();
  }
  return (request) => {
    try {
      return answer(request);
    } catch (error) {
      return { fault: faultOf(error) };
    }
  };
}
