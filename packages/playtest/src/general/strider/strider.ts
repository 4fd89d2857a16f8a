import { createRandom, pick, type Random } from "@gridcade/random";
import type { Lane, Reach, Status } from "../lane.js";
import type { Moment, Player } from "../play/player.js";
import { movesToTry, stride } from "../play/stride.js";
import type { Route } from "../play/trails.js";
import { FeatureReader } from "../roles/features.js";
import type { Survey } from "../roles/survey.js";
import { bytesOf } from "../states/packed.js";
import { BOARD_STRIDES, type Gait } from "./gaits.js";
import { type Open, OpenStates } from "./open-states.js";

const MOST_BYTES = 45e6;
const BYTES = { aState: 180, aKind: 40, aRegion: 400 } as const;
/** What looking a kind up costs, in ticks. */
const LOOKUP_COST = 0.3;

/** Tries each move, held for a few ticks, from the newest kinds of state. Its ways are short, which time limits need. */
export class Strider implements Lane {
  private readonly player: Player;
  private readonly survey: Survey;
  private readonly gait: Gait;
  private readonly random: Random;
  private reader: FeatureReader;
  private open: OpenStates;
  private bytes = 0;
  private sortAt = 0;
  private longest = 0;
  private best: { readonly moment: Moment; readonly score: number };

  constructor(player: Player, survey: Survey, gait: Gait) {
    this.player = player;
    this.survey = survey;
    this.gait = gait;
    this.random = createRandom(gait.grain, "strider");
    this.reader = new FeatureReader(player.packer.slots, survey, gait.grain);
    this.open = new OpenStates(gait, false);
    this.best = { moment: player.start, score: Number.NEGATIVE_INFINITY };
  }

  advance(until: number): Status {
    const { player, survey } = this;
    while (player.spent < until) {
      if (player.bytes > MOST_BYTES) return "ended";
      const isFull = this.bytes + BYTES.aKind * this.open.kinds + BYTES.aRegion * this.open.regions > MOST_BYTES;
      const from = isFull || player.spent > this.sortAt ? undefined : this.open.take()?.moment;
      if (!from) {
        this.sortAnew();
        continue;
      }
      this.bytes -= bytesOf(from.packed);
      if (survey.isDue) survey.probe(from);
      if (player.outcome !== "won") this.walkOn(from);
      if (player.outcome === "won") return "won";
    }
    return "going";
  }

  reach(): Reach {
    return { states: 0, ticks: this.longest, score: this.best.score };
  }

  nearest(): Route {
    return this.player.routeTo(this.best.moment);
  }

  private walkOn(from: Moment): void {
    const { player, random } = this;
    const strides = this.reader.isBoard ? BOARD_STRIDES : this.gait.strides;
    player.returnTo(from);
    const offer = player.offer();
    for (const [index, move] of movesToTry(offer, random).entries()) {
      if (index > 0) player.returnTo(from, offer);
      stride(player, move, pick(random, strides));
      if (player.outcome === "won") return;
      if (!player.outcome) this.look();
    }
  }

  private look(): void {
    const { player } = this;
    const packed = player.pack();
    const open: Open = { moment: undefined, progress: player.progress() };
    const features = this.reader.read(packed, player.tick, open.progress);
    const { lookups } = this.open;
    const isKept = this.open.offer(open, features);
    player.spent += LOOKUP_COST * (this.open.lookups - lookups) + packed.length / 40;
    if (!isKept) return;
    open.moment = player.mark(packed);
    player.spent++;
    this.bytes += bytesOf(packed) + BYTES.aState;
    this.longest = Math.max(this.longest, player.tick);
    const score = player.level.game.progress ? open.progress : features.deeds + player.tick / 1e9;
    if (score > this.best.score) this.best = { moment: open.moment, score };
  }

  /** The survey has learnt more, or memory is short, or no state is left. The best of the states are kept. */
  private sortAnew(): void {
    const { player, gait, open: old } = this;
    this.reader = new FeatureReader(player.packer.slots, this.survey, gait.grain);
    this.open = new OpenStates(gait, player.level.game.progress !== undefined);
    this.bytes = 0;
    this.sortAt = 3 * player.spent + 50_000;
    player.returnTo(player.start);
    this.look();
    for (let open = old.take(); open && this.bytes < MOST_BYTES / 8; open = old.take()) {
      const { packed, tick } = open.moment;
      player.spent += 3;
      if (this.open.offer(open, this.reader.read(packed, tick, open.progress)))
        this.bytes += bytesOf(packed) + BYTES.aState;
    }
  }
}
