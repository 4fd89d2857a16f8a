import { nextFloat, type Random } from "@gridcade/random";
import type { Offer } from "./moves.js";

/** From 0 up to, but not including, `count`. */
export function below(random: Random, count: number): number {
  return Math.floor(nextFloat(random) * count);
}

/**
 * Makes random moves as a hand does: it holds each for a while. Its habits are drawn anew for each hand, since a game
 * may need taps, long holds, patience, or two moves in turn, and evenly mixed moves give none of those.
 */
export class RandomHand {
  private readonly random: Random;
  private readonly longestHold: number;
  /** The share of its choices that are to wait. */
  private readonly patience: number;
  /** Where in the offer its few moves lie, from 0 to 1. With none, it uses them all. */
  private readonly favourites: number[] = [];
  private offer: Offer | undefined;
  private move = 0;
  private ticksLeft = 0;

  /** @param holds The longest holds, in ticks, to draw its own from. */
  constructor(random: Random, holds: readonly number[]) {
    this.random = random;
    this.longestHold = holds[below(random, holds.length)] as number;
    this.patience = below(random, 5) === 0 ? 0.7 : 0;
    if (below(random, 3) === 0)
      for (let left = 2 + below(random, 2); left > 0; left--) this.favourites.push(nextFloat(random));
  }

  /** Begins with a move still held. */
  hold(offer: Offer, move: number): void {
    this.offer = offer;
    this.move = move;
    this.ticksLeft = 1 + below(this.random, this.longestHold);
  }

  next(offer: Offer): number {
    const held = this.offer && this.ticksLeft > 0 ? offer.find(this.offer, this.move) : -1;
    if (held < 0) this.hold(offer, this.choose(offer));
    this.ticksLeft--;
    return held < 0 ? this.move : held;
  }

  private choose(offer: Offer): number {
    const { random, favourites } = this;
    const waiting = this.patience > 0 && nextFloat(random) < this.patience ? offer.waiting() : -1;
    if (waiting >= 0) return waiting;
    if (favourites.length === 0) return below(random, offer.count);
    return Math.floor((favourites[below(random, favourites.length)] as number) * offer.count);
  }
}
