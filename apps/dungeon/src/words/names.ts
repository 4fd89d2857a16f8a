import {
  type Cause,
  isTrap,
  MONSTER_KINDS,
  type MonsterKind,
  type ThingKind,
  targetOf,
} from "@gridcade/game-dungeon/rules";
import { words } from "./index.js";

export function signed(knack: number): string {
  return knack > 0 ? `+${knack}` : knack < 0 ? `−${-knack}` : "";
}

export function nameOf(kind: Cause): string {
  const t = words();
  if (kind === "hunger" || kind === "left-behind") return t.causes[kind];
  if ((MONSTER_KINDS as readonly string[]).includes(kind)) return t.monsters[kind as MonsterKind];
  return isTrap(kind) ? t.cards[kind].name : t.targets[targetOf(kind as ThingKind)].name;
}
