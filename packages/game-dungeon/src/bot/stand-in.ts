import type { Seed } from "@gridcade/random";
import type { Bot } from "@gridcade/render-loop";
import { type Command, type SeatView, SHEPHERD, TRAPPER } from "../rules/index.js";
import { createBot } from "./bot.js";

/** What plays a seat that its player has left. */
export function standIn(seat: number, seed: Seed): Bot<Command, SeatView> {
  return createBot(seat === TRAPPER ? TRAPPER : SHEPHERD, "middle", seed);
}
