import type { Random } from "@gridcade/random";
import type { Offer } from "./moves.js";
import type { Player } from "./player.js";
import { below } from "./random-hand.js";

const MOST_MOVES = 12;

/** Holds a move for so many ticks, or until the game ends or no longer offers it. */
export function stride(player: Player, move: number, ticks: number): void {
  const offer = player.offer();
  for (let left = ticks, held = move; held >= 0 && !player.step(held) && --left > 0; )
    held = player.offer().find(offer, move);
}

/** All the moves or, of too many, waiting and a few others. */
export function movesToTry(offer: Offer, random: Random): number[] {
  if (offer.count <= MOST_MOVES) return Array.from({ length: offer.count }, (_, move) => move);
  return [Math.max(0, offer.waiting()), ...Array.from({ length: MOST_MOVES - 1 }, () => below(random, offer.count))];
}
