import { type Action, actionOf, pressesControl } from "../../keys.js";
import type { LevelDocument } from "../model/level-document.js";
import { changeMonsters, moveMonsters, removeMonsters, removeWave, swapWaves } from "../model/wave-edits.js";

const NUDGE_SECONDS = 0.1;
/** Always the arrows: with letters bound to the directions, Ctrl+S must still save. */
const WITH_CONTROL: Record<string, Action> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

/** Acts on a key pressed on a wave's row. False if the timeline has no use for it. */
export function pressOnWave(document: LevelDocument, wave: number, event: KeyboardEvent): boolean {
  const { level } = document.reading.peek();
  const spawns = level?.waves[wave];
  if (!level || !spawns || event.altKey || pressesControl(event)) return false;
  const place = document.place.peek();
  const group = place?.wave === wave ? place.group : undefined;
  const range = group ?? { first: 0, last: spawns.length - 1 };
  const moving = event.ctrlKey || event.metaKey;
  const action = moving ? WITH_CONTROL[event.key] : actionOf(event);
  const by = action === "left" || action === "up" ? -1 : 1;

  if (action === "up" || action === "down") {
    if (!level.waves[wave + by]) return true;
    if (moving) document.edit(swapWaves(level, wave, wave + by));
    else document.select({ wave: wave + by });
  } else if (action === "left" || action === "right") {
    const next = group ? (by < 0 ? group.first : group.last) + by : by < 0 ? range.last : 0;
    const ends = event.shiftKey && group ? [group.first, group.last, next] : [next];
    if (moving) document.edit(moveMonsters(level, wave, range, by * NUDGE_SECONDS));
    else document.select({ wave, group: { first: Math.min(...ends), last: Math.max(...ends) } });
  } else if (action === "remove" || action === "backUp") {
    document.edit(group ? removeMonsters(level, wave, group) : removeWave(level, wave));
  } else if (/^\d$/.test(event.key) && !moving) {
    document.edit(changeMonsters(level, wave, range, { id: Number(event.key) || 10 }));
  } else return false;
  return true;
}
