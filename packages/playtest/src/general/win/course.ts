import type { Moment, Player } from "../play/player.js";
import type { Route } from "../play/trails.js";
import type { FeatureReader, Features } from "../roles/features.js";
import { mix } from "../states/packed.js";

/** How many ticks ahead a place counts as reached when the world is not quite as it was, as with one more coin. */
const NEARBY = 60;

/** Where a win goes, tick by tick, so that another game can be measured against it. */
export class Course {
  /** Before each of its moves. */
  readonly moments: Moment[] = [];
  readonly reader: FeatureReader;
  private readonly deeds: number[] = [];
  private readonly lastTickOf = new Map<number, number>();
  private readonly ticksAt = new Map<number, number[]>();

  constructor(player: Player, reader: FeatureReader, route: Route) {
    this.reader = reader;
    player.returnTo(player.start);
    for (const [tick, move] of route.entries()) {
      const moment = player.mark(player.pack());
      const features = reader.read(moment.packed, tick, 0);
      this.moments.push(moment);
      this.deeds.push(features.deeds);
      this.lastTickOf.set(this.keyOf(features), tick);
      const ticks = this.ticksAt.get(features.place) ?? [];
      this.ticksAt.set(features.place, ticks);
      ticks.push(tick);
      player.step(move);
    }
  }

  /** The tick of the win that a state has got as far as, given that it came from one that had reached `before`. */
  reachedBy(features: Features, before: number): number {
    let reached = Math.max(before, this.lastTickOf.get(this.keyOf(features)) ?? 0);
    if (this.reader.isBoard) return reached;
    for (const tick of this.ticksAt.get(features.place) ?? [])
      if (tick > reached && tick <= before + NEARBY && features.deeds >= (this.deeds[tick] as number)) reached = tick;
    return reached;
  }

  private keyOf({ place, pose, flags }: Features): number {
    return mix(this.reader.isBoard ? pose : place, flags);
  }
}
