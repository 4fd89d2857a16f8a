import type { Progress } from "@gridcade/playtest";
import type { CodePlace, GameProblem } from "./failure.js";
import type { Heartbeat } from "./heartbeat.js";

/** What a game's thread is started with. */
export interface ThreadData {
  /** The module's absolute path. */
  readonly file: string;
  readonly heartbeat: Heartbeat;
  /** Whether the clocks and `Math` are watched, as `check` needs. */
  readonly traps: boolean;
}

/** What the main thread knows of a game, whose code it never runs. */
export interface GameFacts {
  readonly name: string;
  readonly ticksPerSecond: number;
  /** The optional members of the game, and exports of its module, that are there. */
  readonly has: readonly string[];
}

export interface Request {
  readonly job: string;
  readonly input: unknown;
}

/** A thread gives a `result` for its loading, then one for each request, in order. A `failure` is the end of it. */
export type Message =
  | { readonly kind: "result"; readonly value: unknown }
  | { readonly kind: "failure"; readonly problem: GameProblem; readonly place?: CodePlace }
  | { readonly kind: "progress"; readonly progress: Progress }
  | { readonly kind: "printed"; readonly text: string };
