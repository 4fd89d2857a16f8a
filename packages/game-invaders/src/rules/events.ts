import type { FoeKind, Weapon } from "./arcade/numbers.js";
import type { Enemy } from "./state.js";

type Plain =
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

type OfArcade =
  | {
      readonly type:
        | "warned"
        | "shot"
        | "dived"
        | "ray"
        | "erased"
        | "struck"
        | "grazed"
        | "boss-coming"
        | "boss-broken";
    }
  | { readonly type: "downed"; readonly kind: FoeKind; readonly close: boolean; readonly points: number }
  | { readonly type: "combo-up" | "combo-lost"; readonly multiplier: number }
  | { readonly type: "perfect"; readonly points: number }
  | { readonly type: "armed"; readonly weapon: Weapon };

interface Firing {
  readonly type: "fired";
  /** In Arcade. */
  readonly weapon?: Weapon | "laser";
}

/** Each happens at a point. The second ship's shots name their `seat`, so that a rollback tells them from the first's. */
export type GameEvent = ({ readonly type: Plain } | Kill | Firing | OfArcade) & {
  readonly x: number;
  readonly y: number;
  readonly seat?: number;
};

export type Emit = (event: GameEvent) => void;
