import { createRandom } from "@gridcade/random";
import type { Lane, Reach, Status } from "../lane.js";
import type { Offer } from "../play/moves.js";
import type { Moment, Player } from "../play/player.js";
import { below } from "../play/random-hand.js";
import type { Route } from "../play/trails.js";
import { bytesOf } from "../states/packed.js";
import type { Frontier } from "./frontiers.js";
import { type Outline, wholeState } from "./outlines.js";
import { SeenStates } from "./seen-states.js";

const BYTES_A_MOMENT = 80;
/** What looking a state up costs, in ticks. */
const LOOKUP_COST = 0.5;
const SPOT_CHECK = { games: 20, ticks: 500 } as const;

/** Tries every move in every state once. With whole states, running out of them is a proof. */
export class Sweep implements Lane {
  private readonly player: Player;
  private readonly newFrontier: () => Frontier;
  /** The first is in use. */
  private readonly outlines: Outline[];
  private readonly mostBytes: number;
  private seen = new SeenStates();
  private frontier: Frontier;
  private bytes = 0;
  /** The state whose moves are being tried. */
  private open: { readonly moment: Moment; readonly offer: Offer; tried: number } | undefined;
  private longest = 0;
  private mostStates = 0;
  private best: { readonly moment: Moment; readonly score: number };

  constructor(player: Player, newFrontier: () => Frontier, outlines: readonly Outline[], mostBytes: number) {
    this.mostBytes = mostBytes;
    this.player = player;
    this.newFrontier = newFrontier;
    this.outlines = [...outlines];
    this.frontier = newFrontier();
    this.best = { moment: player.start, score: Number.NEGATIVE_INFINITY };
    player.returnTo(player.start);
    this.keepIfNew();
  }

  advance(until: number): Status {
    const { player } = this;
    while (player.spent < until) {
      if (this.open && this.open.tried < this.open.offer.count) player.returnTo(this.open.moment, this.open.offer);
      else {
        if (this.bytes + this.seen.bytes + player.bytes > this.mostBytes) return "ended";
        const moment = this.frontier.next();
        if (!moment) {
          const status = this.atEnd();
          if (status !== "going") return status;
          continue;
        }
        this.bytes -= bytesOf(moment.packed) + BYTES_A_MOMENT;
        player.returnTo(moment);
        this.open = { moment, offer: player.offer(), tried: 0 };
      }
      const outcome = player.step(this.open.tried++);
      if (outcome === "won") return "won";
      if (!outcome) this.keepIfNew();
    }
    return "going";
  }

  reach(): Reach {
    return { states: Math.max(this.mostStates, this.seen.size), ticks: this.longest, score: this.best.score };
  }

  nearest(): Route {
    return this.player.routeTo(this.best.moment);
  }

  private keepIfNew(): void {
    const { player } = this;
    const packed = player.pack();
    const outline = (this.outlines[0] as Outline)(packed);
    player.spent += LOOKUP_COST;
    if (!this.seen.add(outline)) return;
    const moment = player.mark(packed);
    const progress = player.progress();
    this.frontier.add(moment, progress);
    this.bytes += bytesOf(packed) + BYTES_A_MOMENT;
    this.longest = Math.max(this.longest, player.tick);
    const score = player.level.game.progress ? progress : player.tick / 1e9;
    if (score > this.best.score) this.best = { moment, score };
  }

  private atEnd(): Status {
    this.mostStates = this.reach().states;
    if (this.outlines.shift() === wholeState) return this.spotCheck();
    if (this.outlines.length === 0) return "ended";
    this.seen = new SeenStates();
    this.frontier = this.newFrontier();
    this.player.returnTo(this.player.start);
    this.keepIfNew();
    return "going";
  }

  /** The proof rests on `save` and `load`. So games played without them must meet no state that it has missed. */
  private spotCheck(): Status {
    const { player } = this;
    const random = createRandom(0, "spot check");
    for (let game = 0; game < SPOT_CHECK.games; game++) {
      player.restart();
      while (player.tick < SPOT_CHECK.ticks && !player.step(below(random, player.offer().count)))
        if (this.seen.add(player.pack())) return "ended";
      if (player.outcome === "won") return "won";
    }
    return "exhausted";
  }
}
