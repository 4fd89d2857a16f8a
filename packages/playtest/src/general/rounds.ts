import type { Play } from "../play.js";
import { RulesError } from "../rules-error.js";
import type { Attempt, SearchTask, Verdict } from "../search.js";
import type { Fault, LaneReport, SearchReply, SearchRequest } from "./search-worker.js";

/** In ticks. */
export const DEFAULT_BUDGET = 30_000_000;
/** More than this would have next to nothing to do. */
export const MOST_WORKERS = 4;

const FIRST_ROUND = 50_000;
const LONGEST_ROUND = 1_000_000;

/** A request for each worker that has work, by its index. */
export type Requests = ReadonlyMap<number, SearchRequest>;
type Steps<Result> = Generator<Requests, Result, readonly SearchReply[]>;

function raise(fault: Fault | undefined): void {
  if (!fault) return;
  const { member, play, message, stack } = fault;
  throw new RulesError(member, play, Object.assign(new Error(message), { stack }));
}

function* ask(requests: Requests): Steps<readonly SearchReply[]> {
  const replies = yield requests;
  for (const { fault } of replies) raise(fault);
  return replies;
}

/** The worker of each lane: the largest first, each to the one with least to do. */
function assign(shares: readonly number[], workers: number): number[] {
  const loads = Array<number>(workers).fill(0);
  const assigned: number[] = [];
  for (const [lane, share] of [...shares.entries()].sort((one, other) => other[1] - one[1])) {
    const worker = loads.indexOf(Math.min(...loads));
    assigned[lane] = worker;
    (loads[worker] as number) += share;
  }
  return assigned;
}

const count = (number: number): string => Math.round(number).toLocaleString("en");

function howFar(reports: readonly LaneReport[], hasProgress: boolean | undefined): string {
  const most = (key: "states" | "ticks" | "score"): number => Math.max(...reports.map((report) => report[key]));
  const progress = hasProgress ? `, and the best reached a progress of ${Number(most("score").toPrecision(6))}` : "";
  return `${count(most("states"))} different states were seen; the longest game lasted ${count(most("ticks"))} ticks${progress}`;
}

/**
 * The general search, as requests to workers. The lanes advance in rounds of so many ticks, and nothing is decided
 * within a round, so neither the number of workers nor their speed changes the result.
 */
export function* searchInRounds<Command>(workers: number, task: SearchTask<unknown>): Steps<Attempt<Command>> {
  const { setup, seed, budget = DEFAULT_BUDGET } = task;
  if (!(budget >= 1 && Number.isFinite(budget)))
    throw new RangeError(`a budget is a number of ticks from 1; got ${budget}`);
  const start: SearchRequest = { ask: "start", setup, seed, budget };
  const [started] = yield* ask(new Map(Array.from({ length: workers }, (_, worker) => [worker, start])));
  const { shares = [], outcome, hasProgress } = started as SearchReply;
  const unplayed = { commands: [], ticks: 0, spent: 0, budget };
  if (outcome === "won") return { ...unplayed, verdict: "won", spare: 1 };
  if (outcome === "lost") return { ...unplayed, verdict: "unwinnable", reason: "it is lost before the first move" };

  const workerOf = assign(shares, workers);
  const reports = new Map<number, LaneReport>();
  let going = [...shares.keys()].filter((lane) => shares[lane]);
  let spent = 0;
  function* end(verdict: Verdict, { lane }: LaneReport, reason?: string): Steps<Attempt<Command>> {
    const request: SearchRequest = { ask: "finish", lane, isWin: verdict === "won" };
    const [reply] = yield* ask(new Map([[workerOf[lane] as number, request]]));
    const { play, spare } = reply as SearchReply;
    return { verdict, ...(play as Play<Command>), spent, budget, ...(reason ? { reason } : { spare }) };
  }

  while (spent < budget && going.length > 0) {
    const round = Math.min(budget - spent, LONGEST_ROUND, Math.max(FIRST_ROUND, spent / 4));
    const all = going.reduce((sum, lane) => sum + (shares[lane] as number), 0);
    const requests = new Map<number, SearchRequest>();
    for (const worker of new Set(going.map((lane) => workerOf[lane] as number))) {
      const lanes = going
        .filter((lane) => workerOf[lane] === worker)
        .map((lane) => ({ lane, until: (reports.get(lane)?.spent ?? 0) + (round * (shares[lane] as number)) / all }));
      requests.set(worker, { ask: "advance", lanes });
    }
    const latest = (yield* ask(requests)).flatMap((reply) => reply.reports ?? []).sort((a, b) => a.lane - b.lane);
    for (const report of latest) reports.set(report.lane, report);
    spent = Math.min(budget, Math.ceil([...reports.values()].reduce((sum, report) => sum + report.spent, 0)));
    for (const { fault } of latest) raise(fault);
    const win = latest.find(({ status }) => status === "won");
    if (win) return yield* end("won", win);
    const proof = latest.find(({ status }) => status === "exhausted");
    if (proof)
      return yield* end("unwinnable", proof, `every move was tried in each of its ${count(proof.states)} states`);
    going = latest.filter(({ status }) => status === "going").map(({ lane }) => lane);
    task.onProgress({ spent, budget });
  }
  const all = [...reports.values()];
  const nearest = all.reduce((best, report) => (report.score > best.score ? report : best));
  return yield* end("no-win", nearest, howFar(all, hasProgress));
}
