import { type Cause, isMonster, isTrap, targetOf } from "@gridcade/game-dungeon/rules";
import { words } from "./index.js";

export function signed(knack: number): string {
  return knack > 0 ? `+${knack}` : knack < 0 ? `−${-knack}` : "";
}

export function nameOf(kind: Cause): string {
  const t = words();
  if (kind === "hunger" || kind === "left-behind") return t.causes[kind];
  if (isMonster(kind)) return t.monsters[kind];
  return isTrap(kind) ? t.cards[kind].name : t.targets[targetOf(kind)].name;
}
