import { createRandom, type Seed } from "@gridcade/random";
import { type Command, type Seat, type SeatView, SHEPHERD } from "../rules/index.js";
import { createShepherd } from "./shepherd.js";
import { createTrapper } from "./trapper.js";

export const STRENGTHS = ["easy", "middle", "hard"] as const;
export type Strength = (typeof STRENGTHS)[number];

/** It is given a seat's view each tick, and nothing else. */
export interface Bot {
  decide(view: SeatView): Command[];
}

export function createBot(seat: Seat, strength: Strength, seed: Seed): Bot {
  return seat === SHEPHERD ? createShepherd(strength) : createTrapper(strength, createRandom(seed, "trapper"));
}

/** The same bot, playing blind: what it loses by this is what reading the dice is worth. */
export function withDiceHidden(bot: Bot): Bot {
  return { decide: (view) => bot.decide({ ...view, dice: [] }) };
}
