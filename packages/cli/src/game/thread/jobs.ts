import type { Diagnostic } from "@gridcade/diagnostics";
import {
  type Attempt,
  check,
  createSearchWorker,
  type Progress,
  playtest,
  type Rating,
  type SearchReply,
  type SearchRequest,
} from "@gridcade/playtest";
import { hashState, type Replay, type Seed } from "@gridcade/render-loop";
import type { Found } from "../../check/result.js";
import { type Result, verifyAs } from "../../formats/replay.js";
import { seeded } from "../../formats/replay-games.js";
import { placeNamed } from "../code-place.js";
import { beat } from "./beat.js";
import type { GameModule } from "./load-module.js";
import { faultsOfSetup, type ReadSetup, readSetup, withoutSetup } from "./read-setup.js";
import { send } from "./send.js";

export interface Task {
  readonly setup: unknown;
  readonly seed: Seed;
  readonly budget?: number;
  /** Whether replays are wanted. */
  readonly record: boolean;
}

export interface Tested extends Pick<Attempt<unknown>, "verdict" | "ticks" | "spent" | "budget" | "reason"> {
  readonly rating?: Rating;
  readonly replay?: Replay;
}

/** What the main thread may ask of a game's thread. Each input and result is copied between the two. */
export interface Jobs {
  readLevel(level: { bytes: Uint8Array; path: string } | undefined): ReadSetup;
  /** Whether the game takes a setup that the main thread has read. */
  checkSetup(setup: unknown): Diagnostic[];
  /** This thread's part of the general search. */
  search(request: SearchRequest): SearchReply;
  /** Verifies the general search's `attempt`, or else runs the module's own search. */
  playtest(task: Task & { attempt?: Attempt<unknown> }): Tested;
  check(task: Task): { findings: (Found & { recording?: Replay })[]; spent: number };
  verify(replay: Uint8Array): Result;
}

/** A message for each thousandth of the budget is enough. */
function progressSender(): (progress: Progress) => void {
  let sent: number | undefined;
  return ({ spent, budget }) => {
    beat();
    const thousandths = Math.floor((1000 * spent) / budget) || 0;
    if (thousandths !== sent) send({ kind: "progress", progress: { spent, budget } });
    sent = thousandths;
  };
}

export function jobsFor(module: GameModule): Jobs {
  const { game, bots, secondCopy } = module;
  let worker: Jobs["search"] | undefined;
  return {
    readLevel: (level) => (level ? readSetup(module, level.bytes, level.path) : withoutSetup(module)),
    checkSetup: (setup) => faultsOfSetup(game, setup),
    search(request) {
      worker ??= createSearchWorker(game);
      return worker(request);
    },
    playtest({ record, attempt, ...task }) {
      const search = attempt ? () => attempt : module.search;
      const tested = playtest(game, { ...task, search, onProgress: progressSender() });
      const { verdict, ticks, spent, budget, reason, rating, won } = tested;
      return { verdict, ticks, spent, budget, reason, rating, replay: won && record ? tested.replay() : undefined };
    },
    check({ record, ...task }) {
      const { findings, spent } = check(game, { ...task, bots, secondCopy, onProgress: progressSender() });
      return {
        findings: findings.map(({ replay, source, ...finding }) => ({
          ...finding,
          place: placeNamed(source),
          recording: record ? replay() : undefined,
        })),
        spent,
      };
    },
    verify: (bytes) =>
      verifyAs(bytes, {
        game,
        account: (state, replay) => ({
          result: Object.fromEntries(game.outcome ? [["outcome", String(game.outcome(state, 0) ?? "playing")]] : []),
          level: { ...seeded(replay), fingerprint: hashState([replay.setup, String(replay.seed)]) },
        }),
      }),
  };
}
