import type { Cell } from "@gridcade/grid-collision";
import type {
  Card,
  Cause,
  CreatureKind,
  FlockName,
  Luck,
  MonsterKind,
  Prize,
  Quirk,
  Relic,
  ThingKind,
  TrapKind,
} from "./kinds.js";

/** Each happens on a cell. Its `type` is also the name of its sound. */
export type GameEvent = Cell &
  (
    | {
        readonly type: "die";
        readonly value: number;
        /** What the creature added to it. */
        readonly knack: number;
        readonly luck: Luck;
        readonly on: ThingKind | MonsterKind;
        readonly creature: number;
      }
    /** A creature used a thing, with no more to tell than the die that may have come first. */
    | {
        readonly type: "door" | "chest" | "eat" | "mushroom" | "shrine" | "cage" | "dig" | "disarm" | "lure";
        readonly creature: number;
      }
    | { readonly type: "prize"; readonly prize: Prize; readonly creature: number }
    | { readonly type: "hurt"; readonly creature: number; readonly harm: number }
    | {
        readonly type: "death";
        readonly creature: number;
        readonly name: string;
        readonly kind: CreatureKind;
        readonly quirk: Quirk;
        readonly cause: Cause;
      }
    | { readonly type: "panic" | "forget" | "descend"; readonly creature: number }
    | { readonly type: "hit"; readonly monster: MonsterKind; readonly harm: number }
    | { readonly type: "slain" | "wake" | "breed"; readonly monster: MonsterKind }
    | { readonly type: "spot"; readonly trap: TrapKind }
    /** A trap is sprung. */
    | { readonly type: TrapKind }
    /** A boulder stops. */
    | { readonly type: "crash" }
    /** The trapper's alone. */
    | { readonly type: "draw" | "place" | "discard"; readonly card: Card }
    /** The first creature has gone down these stairs: the others have so long, or they are left behind. */
    | { readonly type: "last-call"; readonly seconds: number }
    /** A creature leaves this cage shut, as the flock is full. No die is taken. */
    | { readonly type: "full"; readonly creature: number }
    /** Explorers stop for what is on this cell; with nothing `found`, no dark is left. The trapper is not told. */
    | { readonly type: "halt"; readonly found?: ThingKind | MonsterKind }
    /** A choice is made, by the shepherd or by the clock. These are at the entrance. */
    | { readonly type: "muster"; readonly flock: FlockName }
    | { readonly type: "take"; readonly relic: Relic }
    /** A relic is used, at the flock's first creature: the next die was `before`, and is now `after`. */
    | { readonly type: Relic | "unbank"; readonly before: number; readonly after: number }
    /** The shepherd is told of one that a creature is near enough to be drawn by. */
    | { readonly type: "knock" }
    | { readonly type: "floor"; readonly floor: number }
    | { readonly type: "escaped" | "perished" }
  );

export type Emit = (event: GameEvent) => void;
