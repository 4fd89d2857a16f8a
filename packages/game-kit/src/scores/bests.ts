import { parseReplay, type Replay } from "@gridcade/render-loop";
import { type ReadonlySignal, signal } from "@preact/signals";
import * as z from "zod/mini";
import type { App } from "../app/app.js";
import { defineRecords } from "../storage/records.js";
import { PACKED_RUN, packRun, unpackRun } from "./packed-run.js";
import { type Rival, rivalOf } from "./rival.js";
import { beats, type Scorable, type ScoredGame, scoreOf, seatOf } from "./scoring.js";

/** `at` is in milliseconds since 1970. */
const BEST = z.object({ score: z.number(), at: z.number() });
const BEST_RUN = z.object({ score: z.number(), seat: z.int(), run: PACKED_RUN });

export type Best = z.infer<typeof BEST>;

export interface BestsOptions<State, Command, Setup, Event> extends ScoredGame<State, Command, Setup, Event> {
  /** Tells one table of an app from another; `"best"` by default. */
  readonly kind?: string;
  /** False to keep scores alone. */
  readonly ghosts?: boolean;
}

/** What became of a game that was offered. */
export interface Standing {
  readonly score: number | undefined;
  /** The best until then. */
  readonly before: number | undefined;
  readonly isBest: boolean;
}

/** The best game under each key, such as a level's `resultId`. */
export interface Bests<Command, Setup> {
  /** Empty until `load` has read them. It then follows other tabs. */
  readonly all: ReadonlySignal<ReadonlyMap<string, Best>>;
  /** Called when the table is defined; wait for it to show no screen without them. */
  load(): Promise<void>;
  /** Keeps a session's game if it is the best so far. */
  offer(key: string, session: Scorable<Command, Setup> & { replay(): Replay<Command, Setup> }): Promise<Standing>;
  /** The best game, played through on this setup. None if there is none, or if it no longer plays as it did. */
  rival(key: string, setup: Setup): Promise<Rival<Command, Setup> | undefined>;
}

/** @example const bests = defineBests(app, { game, scoring: timeToWin(game) }); */
export function defineBests<State, Command, Setup, Event>(
  { database, name }: Pick<App, "database" | "name">,
  options: BestsOptions<State, Command, Setup, Event>,
): Bests<Command, Setup> {
  const { scoring, kind = "best", ghosts = true } = options;
  const scores = defineRecords(database, { kind: `${name}/${kind}`, schema: BEST });
  // Apart, so that a list of scores reads no game.
  const runs = defineRecords(database, { kind: `${name}/${kind}-run`, schema: BEST_RUN });
  const all = signal<ReadonlyMap<string, Best>>(new Map());
  async function load(): Promise<void> {
    all.value = await scores.all();
  }
  scores.onChange(load);
  load();
  return {
    all,
    load,
    async offer(key, session) {
      const score = scoreOf(options, session);
      if (score === undefined) return { score, before: all.peek().get(key)?.score, isBest: false };
      const replay = ghosts ? session.replay() : undefined;
      const seat = seatOf(session);
      let before: number | undefined;
      await scores.update(key, (best) => {
        before = best?.score;
        return beats(scoring, score, before) ? { score, at: Date.now() } : best;
      });
      const isBest = beats(scoring, score, before);
      if (isBest && replay && !replay.start)
        await runs.update(key, (kept) =>
          beats(scoring, score, kept?.score) ? { score, seat, run: packRun(replay) } : kept,
        );
      await load();
      return { score, before, isBest };
    },
    async rival(key, setup) {
      const kept = await runs.get(key);
      const { replay } = kept ? parseReplay(unpackRun(kept.run, options.game.name, setup), options.game) : {};
      return replay && rivalOf(options, replay, { seat: kept?.seat }).catch(() => undefined);
    },
  };
}
