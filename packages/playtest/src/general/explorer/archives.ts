import type { Random } from "@gridcade/random";
import type { Moment, Player } from "../play/player.js";
import { below } from "../play/random-hand.js";
import { FeatureReader } from "../roles/features.js";
import type { Survey } from "../roles/survey.js";
import type { Packed } from "../states/packed.js";
import { Archive, type Entry } from "./archive.js";
import { VIEWS, type View } from "./views.js";

/** What sorting a state into one cell costs, in ticks. */
const CELL_COST = 0.6;

/** An archive for each view, under the roles that a survey gives at one time. */
export class Archives {
  readonly isBoard: boolean;
  /** Of the state that was offered last. */
  deeds = 0;
  private readonly player: Player;
  private readonly random: Random;
  private readonly reader: FeatureReader;
  private readonly views: readonly (readonly [View, Archive])[];
  /** Each archive as many times as its share. */
  private readonly lots: readonly Archive[];

  constructor(player: Player, random: Random, survey: Survey, grain: number) {
    this.player = player;
    this.random = random;
    this.reader = new FeatureReader(player.packer.slots, survey, grain);
    this.isBoard = this.reader.isBoard;
    this.views = VIEWS.filter((view) => !view.needsProgress || player.level.game.progress).map((view) => [
      view,
      new Archive(random, view.room),
    ]);
    this.lots = this.views.flatMap(([{ share }, archive]) => Array<Archive>(share).fill(archive));
  }

  get cellCount(): number {
    return this.views.reduce((sum, [, archive]) => sum + archive.cellCount, 0);
  }

  /** Says whether any archive keeps it. */
  offer(entry: Entry, packed: Packed, tick: number, run: number): boolean {
    const features = this.reader.read(packed, tick, entry.progress);
    entry.cost = tick + features.used / 2;
    this.deeds = features.deeds;
    let isKept = false;
    let cells = 0;
    let into: Archive;
    const add = (key: number, detail: number, height: number): void => {
      cells++;
      if (into.offer(entry, key, detail, height, run)) isKept = true;
    };
    for (const [view, archive] of this.views) {
      into = archive;
      view.cellsOf(features, add);
    }
    this.player.spent += CELL_COST * cells + packed.length / 40;
    return isKept;
  }

  pick(run: number): Entry {
    for (;;) {
      const entry = (this.lots[below(this.random, this.lots.length)] as Archive).pick(run);
      if (entry) return entry;
    }
  }

  /** At most so many of its entries: first the cheapest of each cell, then the next. No view takes all the room. */
  entries(most: number): Set<Entry & { moment: Moment }> {
    const kept = new Set<Entry>();
    const smallestFirst = this.views.map(([, archive]) => archive).sort((one, other) => one.size - other.size);
    for (const [index, archive] of smallestFirst.entries()) {
      const until = kept.size + (most - kept.size) / (smallestFirst.length - index);
      let cells = archive.entriesByCell().reverse();
      for (let depth = 0; cells.length > 0 && kept.size < until; depth++) {
        for (const entries of cells) if (kept.size < until) kept.add(entries[depth] as Entry);
        cells = cells.filter((entries) => entries.length > depth + 1);
      }
    }
    return kept as Set<Entry & { moment: Moment }>;
  }
}
