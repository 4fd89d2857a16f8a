import { createRandom, type Seed } from "@gridcade/random";
import type { Bot } from "@gridcade/render-loop";
import { type Command, type Seat, type SeatView, SHEPHERD } from "../rules/index.js";
import { createHardShepherd } from "./hard-shepherd.js";
import { createHardTrapper } from "./hard-trapper.js";
import { createShepherd, EASY, MIDDLE } from "./shepherd.js";
import type { Strength } from "./strengths.js";
import { createTrapper } from "./trapper.js";

export function createBot(seat: Seat, strength: Strength, seed: Seed): Bot<Command, SeatView> {
  if (seat === SHEPHERD)
    return strength === "hard" ? createHardShepherd() : createShepherd(strength === "easy" ? EASY : MIDDLE);
  const random = createRandom(seed, "trapper");
  return strength === "hard" ? createHardTrapper(random) : createTrapper(strength, random);
}

/** The same bot, playing blind: what it loses by this is what reading the dice is worth. */
export function withDiceHidden(bot: Bot<Command, SeatView>): Bot<Command, SeatView> {
  return { seat: bot.seat, sample: (view, tick) => bot.sample({ ...view, dice: [] }, tick) };
}
