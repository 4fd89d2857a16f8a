import type { Cell } from "@gridcade/grid-collision";
import type { Card, CreatureKind, Luck, MonsterKind, Prize, Quirk, ThingKind, TrapKind } from "./kinds.js";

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
    | { readonly type: "floor"; readonly floor: number }
    | { readonly type: "escaped" | "perished" }
  );

export type Emit = (event: GameEvent) => void;
