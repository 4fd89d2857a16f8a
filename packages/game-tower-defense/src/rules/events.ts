import type { MonsterKind, Spell, TowerKind } from "./numbers.js";
import type { Rank } from "./waves.js";

export type Refusal =
  | "game-over"
  | "not-grass"
  | "occupied"
  | "tree"
  | "no-tree"
  | "no-tower"
  | "maxed"
  | "no-gold"
  | "no-wave"
  | "no-spell"
  | "not-ready"
  | "no-monsters"
  | "no-target"
  | "nothing-to-undo";

type At<Event> = Event & { readonly x: number; readonly y: number };

export type GameEvent =
  | At<{ type: "built" | "upgraded" | "tree-cleared" }>
  | At<{ type: "sold" | "undone"; gold: number }>
  | At<{ type: "fired" | "hit" | "glanced"; tower: TowerKind }>
  | At<{ type: "blast" | "meteor-landed" | "stomped"; radius: number }>
  | At<{ type: "cast"; spell: Spell; radius: number }>
  | At<{ type: "died"; monster: MonsterKind; rank: Rank; gold: number; leg: number }>
  | At<{ type: "leaked"; monster: MonsterKind; rank: Rank; lives: number }>
  | At<{ type: "spawned" | "boss-came" }>
  | { type: "wave-started" | "wave-cleared"; wave: number }
  | { type: "wave-called"; gold: number }
  | { type: "refused"; reason: Refusal }
  | { type: "won" | "lost" };

export type Emit = (event: GameEvent) => void;
