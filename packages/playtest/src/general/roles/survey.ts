import type { Random } from "@gridcade/random";
import type { Offer } from "../play/moves.js";
import type { Moment, Player } from "../play/player.js";
import { below, RandomHand } from "../play/random-hand.js";
import type { Packed } from "../states/packed.js";
import type { Slot } from "../states/slot.js";
import { Behaviour } from "./behaviour.js";

const HOLDS = [1, 6, 16];
const LONGEST_APART = 20;
/** The share of a search's ticks that go on probes. */
const SHARE = 0.05;
const TOGETHER = 28;
const MOST_COMPARED = 10;

/**
 * Learns what the slots of a state are by experiment. A probe plays twice from one moment, first with different moves
 * and then with the same ones. A clock never differs between the two, a held button differs only for a while, and a
 * position goes on differing.
 */
export class Survey {
  readonly behaviours = new Map<Slot, Behaviour>();
  /** Of the game's `progress`. */
  readonly progress = new Behaviour();
  runs = 0;
  private spent = 0;
  private readonly player: Player;
  private readonly random: Random;

  constructor(player: Player, random: Random) {
    this.player = player;
    this.random = random;
  }

  get isDue(): boolean {
    return this.spent < SHARE * this.player.spent;
  }

  /** It stops at a win, and leaves the player there. */
  probe(from: Moment): void {
    this.spent -= this.player.spent;
    this.playTwice(from);
    this.spent += this.player.spent;
  }

  private playTwice(from: Moment): void {
    const apart = 1 + below(this.random, LONGEST_APART);
    const shared: [Offer, number][] = [];
    const one = this.run(from, apart, shared);
    if (this.player.outcome === "won") return;
    const other = this.run(from, apart, shared);
    const steered = new Set<Behaviour>();
    const end = apart + TOGETHER - 1;
    const both = Math.min(one.length, other.length);
    for (let tick = 0; tick < both; tick++)
      this.compare(one[tick] as Packed, other[tick] as Packed, (behaviour) => {
        steered.add(behaviour);
        if (tick === end) behaviour.lasted++;
      });
    for (const behaviour of steered) {
      behaviour.steered++;
      if (both > end) behaviour.followed++;
    }
  }

  private run(from: Moment, apart: number, shared: [Offer, number][]): Packed[] {
    const { player, random } = this;
    const hand = new RandomHand(random, HOLDS);
    const run = this.runs++;
    const states: Packed[] = [];
    player.returnTo(from);
    let progress = player.progress();
    for (let tick = 0; tick < apart + TOGETHER; tick++) {
      const offer = player.offer();
      const earlier = shared[tick - apart];
      let move = earlier ? offer.find(...earlier) : -1;
      if (move < 0) move = hand.next(offer);
      if (tick >= apart) shared[tick - apart] ??= [offer, move];
      // The last state is left out: clocks stop there, and much is reset.
      if (player.step(move)) break;
      const state = player.pack();
      const steered: Behaviour[] = [];
      this.compare(states.at(-1) ?? from.packed, state, (behaviour, was, is) => {
        behaviour.add(run, was, is, random);
        if (behaviour.steered > behaviour.runs / 8 && steered.length < MOST_COMPARED) steered.push(behaviour);
      });
      for (const one of steered) for (const other of steered) if (one !== other) one.compareWith(other);
      states.push(state);
      const before = progress;
      progress = player.progress();
      if (progress !== before) this.progress.add(run, before, progress, random);
    }
    return states;
  }

  private compare(one: Packed, other: Packed, differs: (behaviour: Behaviour, was: number, is: number) => void): void {
    const { slots, tokens } = this.player.packer;
    const report = (id: number, was?: number, is?: number): void => {
      const slot = slots[id] as Slot;
      if (!this.behaviours.has(slot)) this.behaviours.set(slot, new Behaviour());
      differs(
        this.behaviours.get(slot) as Behaviour,
        was ?? tokens.tokenOf(slot.first),
        is ?? tokens.tokenOf(slot.first),
      );
    };
    const before = new Map<number, number>();
    for (let at = 0; at < one.length; at += 2) before.set(one[at] as number, one[at + 1] as number);
    for (let at = 0; at < other.length; at += 2) {
      const id = other[at] as number;
      if (before.get(id) !== other[at + 1]) report(id, before.get(id), other[at + 1]);
      before.delete(id);
    }
    for (const [id, was] of before) report(id, was);
    this.player.spent += other.length / 8;
  }
}
