import { createBot } from "@gridcade/game-dungeon/bot";
import {
  type Card,
  distance,
  heartOf,
  least,
  NUMBERS,
  type SeatView,
  TICKS_PER_SECOND,
  TRAPPER,
} from "@gridcade/game-dungeon/rules";
import type { Point } from "@gridcade/game-kit";
import type { Deeds, Step } from "./lesson-steps.js";

/** In ticks: how long a step with nothing to do is shown, and how long the flock waits before hunger would tell. */
const READING = 10 * TICKS_PER_SECOND;
const PATIENCE = 60 * TICKS_PER_SECOND;

/** Where a bot would play this card, with a full hand that left it no time to wait. */
function siteFor(view: SeatView, card: Card): Point | undefined {
  const hand = new Array(NUMBERS.cards.hand).fill(card);
  const commands = createBot(TRAPPER, "middle", "lesson").sample({ ...view, hand, knock: undefined }, view.tick);
  return commands.find((command) => command.type === "place");
}

/** It is an ordinary match, whose flock waits for the first card. None once all is said. */
export function teachTrapper(view: SeatView, done: Deeds, held: Card | "knock" | undefined): Step | undefined {
  const placed = done.get("place");
  if (placed === undefined) {
    const holdsRival = view.tick < PATIENCE;
    if (!held || held === "knock") return { topic: "card", holdsRival };
    const at = siteFor(view, held);
    return { topic: at ? "place" : "discard", at, holdsRival };
  }
  const knocked = view.knock ? done.get("knock") : placed;
  if (knocked === undefined) {
    const heart = heartOf(view.creatures);
    const sleepers = view.monsters.filter(({ asleep }) => asleep);
    const at = heart && (least(sleepers, (monster) => distance(monster, heart)) ?? heart);
    return held === "knock" ? { topic: "rouse", at } : { topic: "knock" };
  }
  const topic = (["spring", "hand"] as const)[Math.floor((view.tick - Math.max(placed, knocked)) / READING)];
  return topic && { topic };
}
