import type { MonsterKind, TowerKind } from "./numbers.js";

export type Refusal =
  "game-over" | "not-grass" | "occupied" | "tree" | "no-tree" | "no-tower" | "maxed" | "no-gold" | "no-wave";

type At<Event> = Event & { readonly x: number; readonly y: number };

export type GameEvent =
  | At<{ type: "built" | "upgraded" | "tree-cleared" }>
  | At<{ type: "sold"; gold: number }>
  | At<{ type: "fired" | "hit"; tower: TowerKind }>
  | At<{ type: "blast"; radius: number }>
  | At<{ type: "died"; monster: MonsterKind; gold: number; leg: number }>
  | At<{ type: "leaked" | "spawned" }>
  | { type: "wave-started" | "wave-cleared"; wave: number }
  | { type: "wave-called"; gold: number }
  | { type: "refused"; reason: Refusal }
  | { type: "won" | "lost" };

export type Emit = (event: GameEvent) => void;
