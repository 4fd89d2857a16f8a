import type { GameEvent } from "@gridcade/game-dungeon/rules";
import type { Point } from "@gridcade/game-kit";
import type { en } from "../words/en.js";

export type Topic = keyof typeof en.lesson;

/** What the game did, or the player. */
export type Deed = GameEvent["type"] | "order" | "select" | "gather";

/** The tick at which each was first done. */
export type Deeds = ReadonlyMap<Deed, number>;

export interface Step {
  readonly topic: Topic;
  readonly at?: Point;
  /** The bot in the other seat waits for the learner. */
  readonly holdsRival?: boolean;
  /** Explore is not offered, as it would lead away from the first dice. */
  readonly staysPut?: boolean;
}
