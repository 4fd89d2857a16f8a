import { createRandom, pick, type Random } from "@gridcade/random";
import type { Lane, Reach, Status } from "../lane.js";
import type { Moment, Player } from "../play/player.js";
import { below, RandomHand } from "../play/random-hand.js";
import type { Route } from "../play/trails.js";
import type { Survey } from "../roles/survey.js";
import { bytesOf } from "../states/packed.js";
import type { Entry } from "./archive.js";
import { Archives } from "./archives.js";

/** How random play goes: its longest holds, how often it looks at the state, and its length, all in ticks. */
const REAL_TIME = { holds: [3, 8, 16, 32, 64], looksEvery: [6], ticks: 90 } as const;
const BOARD = { holds: [1, 1, 3, 8, 24], looksEvery: [1, 1, 4], ticks: 40 } as const;

const GRAIN = 8;
const MOST_BYTES = 50e6;
const FEWEST_ENTRIES = 16;
/** What an entry takes beside its state, with its share of the cells. */
const BYTES_AN_ENTRY = 300;

/**
 * Go-Explore (Ecoffet and others, "First return, then explore", Nature 590, 2021): return to a state of a kind that has
 * seldom been seen, and play on at random. What counts as a kind is learnt as it goes.
 */
export class Explorer implements Lane {
  private readonly player: Player;
  private readonly survey: Survey;
  private readonly random: Random;
  private archives: Archives;
  private runs = 0;
  /** When the states are next sorted anew: at so many ticks, or so many cells. */
  private sortAt = { spent: 0, cells: 0 };
  /** An upper bound, as it does not see entries go. */
  private bytes = 0;
  private longest = 0;
  private best: { readonly moment: Moment; readonly score: number };

  constructor(player: Player, survey: Survey) {
    this.player = player;
    this.survey = survey;
    this.random = createRandom(0, "explorer");
    this.archives = new Archives(player, this.random, survey, GRAIN);
    this.best = { moment: player.start, score: Number.NEGATIVE_INFINITY };
    player.returnTo(player.start);
    this.look(0);
  }

  advance(until: number): Status {
    const { player } = this;
    while (player.spent < until) {
      if (player.bytes > MOST_BYTES) return "ended";
      if (player.spent > this.sortAt.spent || this.archives.cellCount > this.sortAt.cells || this.bytes > MOST_BYTES)
        this.sortAnew();
      const entry = this.archives.pick(++this.runs);
      if (this.survey.isDue) this.survey.probe(entry.moment as Moment);
      else this.playOn(entry);
      if (player.outcome === "won") return "won";
    }
    return "going";
  }

  reach(): Reach {
    return { states: this.archives.cellCount, ticks: this.longest, score: this.best.score };
  }

  nearest(): Route {
    return this.player.routeTo(this.best.moment);
  }

  /** The ways to so many states of kinds that have seldom been seen. */
  rarest(count: number): Route[] {
    const entries = new Set<Entry>();
    for (let tries = 4 * count; tries > 0 && entries.size < count; tries--)
      entries.add(this.archives.pick(++this.runs));
    return [...entries].map(({ moment }) => this.player.routeTo(moment as Moment));
  }

  private playOn(entry: Entry): void {
    const { player, random } = this;
    const manner = this.archives.isBoard && below(random, 3) > 0 ? BOARD : REAL_TIME;
    const hand = new RandomHand(random, manner.holds);
    // A large state is looked at less often.
    const looksEvery = Math.max(pick(random, manner.looksEvery), Math.min(16, Math.floor(player.packer.cost)));
    // Now and then a long one, for what takes a long wait and shows nothing.
    const ticks = manner.ticks * (below(random, 16) === 0 ? 4 : 1);
    player.returnTo(entry.moment as Moment);
    player.spent += 2;
    if (below(random, 2) === 0 && entry.move < player.offer().count) hand.hold(player.offer(), entry.move);
    entry.wear++;
    for (let tick = 1; tick <= ticks; tick++) {
      const move = hand.next(player.offer());
      if (player.step(move)) {
        if (tick < ticks / 4) entry.wear += 2;
        return;
      }
      if (tick % looksEvery === 0) this.look(move);
    }
  }

  private look(move: number): void {
    const { player, archives } = this;
    const packed = player.pack();
    const entry: Entry = { moment: undefined, move, cost: 0, progress: player.progress(), wear: 0 };
    this.longest = Math.max(this.longest, player.tick);
    if (!archives.offer(entry, packed, player.tick, this.runs)) return;
    entry.moment = player.mark(packed);
    this.bytes += bytesOf(packed) + BYTES_AN_ENTRY;
    const score = player.level.game.progress ? entry.progress : archives.deeds + player.tick / 1e9;
    if (score > this.best.score) this.best = { moment: entry.moment, score };
  }

  /** The survey has learnt more, or something taken for a flag has turned out to be a timer, or memory is short. */
  private sortAnew(): void {
    const { player } = this;
    const each = bytesOf(this.best.moment.packed) + BYTES_AN_ENTRY;
    const entries = this.archives.entries(Math.max(FEWEST_ENTRIES, MOST_BYTES / 3 / each));
    this.archives = new Archives(player, this.random, this.survey, GRAIN);
    this.bytes = 0;
    for (const entry of entries) {
      const { packed, tick } = entry.moment;
      if (this.archives.offer(entry, packed, tick, ++this.runs)) this.bytes += bytesOf(packed) + BYTES_AN_ENTRY;
    }
    this.bytes = Math.min(this.bytes, MOST_BYTES / 2);
    this.sortAt = { spent: 2 * player.spent + 20_000, cells: 4 * this.archives.cellCount + 5000 };
  }
}
