import type { Enemy } from "./state.js";

type Plain =
  | "fired"
  | "beam"
  /** A special shot was asked for, with none in stock. */
  | "no-beam"
  | "ejected"
  | "caught-life"
  | "caught-beam"
  | "next-wave"
  | "ship-lost"
  | "ship-returned"
  | "game-over";

interface Kill extends Pick<Enemy, "kind" | "look"> {
  readonly type: "killed";
  readonly points: number;
}

/** Each happens at a point. The second ship's shots name their `seat`, so that a rollback tells them from the first's. */
export type GameEvent = ({ readonly type: Plain } | Kill) & {
  readonly x: number;
  readonly y: number;
  readonly seat?: number;
};

export type Emit = (event: GameEvent) => void;
