import { createBot, playMatch, type Strength, withDiceHidden } from "@gridcade/game-dungeon/bot";
import { type Command, type SeatView, SHEPHERD, TICKS_PER_SECOND, TRAPPER } from "@gridcade/game-dungeon/rules";
import type { Bot } from "@gridcade/render-loop";
import type { Suite } from "../measure.js";

const MATCHES = 200;

type Seating = (seed: string) => Bot<Command, SeatView> | undefined;
const nobody: Seating = () => undefined;
const shepherd = (strength: Strength) => (seed: string) => createBot(SHEPHERD, strength, seed);
const trapper = (strength: Strength) => (seed: string) => createBot(TRAPPER, strength, seed);
const blind: Seating = (seed) => withDiceHidden(shepherd("middle")(seed));

const PAIRINGS: [string, Seating, Seating][] = [
  ["middle shepherd, middle trapper", shepherd("middle"), trapper("middle")],
  ["the same with the dice hidden from the shepherd", blind, trapper("middle")],
  ["no orders, middle trapper", nobody, trapper("middle")],
  ["no orders, no trapper", nobody, nobody],
  ["middle shepherd, no trapper", shepherd("middle"), nobody],
  ["middle shepherd, easy trapper", shepherd("middle"), trapper("easy")],
  ["middle shepherd, hard trapper", shepherd("middle"), trapper("hard")],
  ["easy shepherd, middle trapper", shepherd("easy"), trapper("middle")],
  ["hard shepherd, middle trapper", shepherd("hard"), trapper("middle")],
];

/** The numbers are tuned on other seeds than these: keep it so, or the figures flatter them. */
export const run: Suite = async () =>
  PAIRINGS.map(([work, seatShepherd, seatTrapper]) => {
    const results = Array.from({ length: MATCHES }, (_, match) => {
      const seed = `measure-${match}`;
      return playMatch(seed, { shepherd: seatShepherd(seed), trapper: seatTrapper(seed) });
    });
    const wins = results.filter(({ escaped }) => escaped).length;
    const seconds = results.reduce((sum, { ticks }) => sum + ticks, 0) / MATCHES / TICKS_PER_SECOND;
    return { work, result: `the shepherd wins ${(100 * wins) / MATCHES} %; a match lasts ${Math.round(seconds)} s` };
  });
