import { createRandom, pick, type Random } from "@gridcade/random";
import type { Lane, Reach, Status } from "./lane.js";
import type { Moment, Player } from "./play/player.js";
import { below, RandomHand } from "./play/random-hand.js";
import type { Route } from "./play/trails.js";
import { FeatureReader } from "./roles/features.js";
import type { Survey } from "./roles/survey.js";
import type { Packed } from "./states/packed.js";

const GRAIN = 8;
const HOLDS = [1, 8, 32, 32];
/** In ticks. */
const LONGEST_GAME = 6000;
const LOOKS_EVERY = 40;
const MOMENTS_A_STAGE = 24;
const MOST_STAGES = 64;
const MOST_BYTES = 20e6;

/**
 * Plays whole games at random, from the start and from where most had been done. It hardly stops to look, so it plays
 * the most ticks: that wins where what counts is not where the player is, but what the player's stirring brings about.
 */
export class Wanderer implements Lane {
  private readonly player: Player;
  private readonly survey: Survey;
  private readonly random: Random = createRandom(0, "wanderer");
  private reader: FeatureReader;
  /** By how much has been done: moments at which that was just reached. */
  private stages = new Map<number, Moment[]>();
  private sortAt = 0;
  private longest = 0;

  constructor(player: Player, survey: Survey) {
    this.player = player;
    this.survey = survey;
    this.reader = new FeatureReader(player.packer.slots, survey, GRAIN);
  }

  advance(until: number): Status {
    const { player, survey, random } = this;
    while (player.spent < until) {
      if (player.bytes > MOST_BYTES) return "ended";
      if (player.spent >= this.sortAt) this.sortAnew();
      const highestFirst = [...this.stages.keys()].sort((a, b) => b - a);
      let rank = below(random, 4) === 0 ? highestFirst.length - 1 : 0;
      while (rank < highestFirst.length - 1 && below(random, 2) === 0) rank++;
      const stage = highestFirst[rank] as number;
      const from = pick(random, this.stages.get(stage) as Moment[]);
      if (survey.isDue) survey.probe(from);
      else this.playOn(from, stage);
      if (player.outcome === "won") return "won";
    }
    return "going";
  }

  /** The others tell better how near they came. */
  reach(): Reach {
    return { states: 0, ticks: this.longest, score: Number.NEGATIVE_INFINITY };
  }

  nearest(): Route {
    return [];
  }

  private playOn(from: Moment, begunAt: number): void {
    const { player } = this;
    const hand = new RandomHand(this.random, HOLDS);
    let stage = begunAt;
    player.returnTo(from);
    for (let tick = 1; tick <= LONGEST_GAME && !player.step(hand.next(player.offer())); tick++) {
      if (tick % LOOKS_EVERY !== 0) continue;
      const packed = player.pack();
      const deeds = this.stageOf(packed);
      this.longest = Math.max(this.longest, player.tick);
      if (deeds > stage) this.keep(deeds, () => player.mark(packed), player.tick);
      stage = Math.max(stage, deeds);
    }
  }

  /** How many flags have changed. A counter is one, however far it has run: long random play runs idle ones up. */
  private stageOf(packed: Packed): number {
    return this.reader.read(packed, 0, 0).eachFlag.length;
  }

  /** The earlier the better, as more time is left. */
  private keep(stage: number, moment: () => Moment, tick: number): void {
    const { stages } = this;
    const moments = stages.get(stage) ?? [];
    stages.set(stage, moments);
    const at = moments.length < MOMENTS_A_STAGE ? moments.length : below(this.random, MOMENTS_A_STAGE);
    if (tick < (moments[at]?.tick ?? Number.POSITIVE_INFINITY)) moments[at] = moment();
    if (stages.size > MOST_STAGES) stages.delete(Math.min(...[...stages.keys()].filter((other) => other > 0)));
  }

  /** The survey has learnt more of what counts as done. */
  private sortAnew(): void {
    const { player } = this;
    const moments = [...this.stages.values()].flat();
    this.reader = new FeatureReader(player.packer.slots, this.survey, GRAIN);
    this.stages = new Map([[0, [player.start]]]);
    this.sortAt = 2 * player.spent + 50_000;
    for (const moment of moments) {
      const deeds = this.stageOf(moment.packed);
      if (deeds > 0) this.keep(deeds, () => moment, moment.tick);
    }
  }
}
