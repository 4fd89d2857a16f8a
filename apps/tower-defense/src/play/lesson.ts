import { bestTileFor } from "@gridcade/game-tower-defense/bot";
import type { TowerKind } from "@gridcade/game-tower-defense/rules";
import type { Tile } from "@gridcade/tdl-parser";
import type { Session } from "../progress.js";

/** The help that a player gets until a first win: where to build, and when to spend. */
export class Lesson {
  private readonly firstTiles = new Map<TowerKind, Tile | undefined>();

  constructor(private readonly session: Session) {}

  /** Time stands still until the first order, so that a beginner can read. */
  get waiting(): boolean {
    return this.session.paused && this.session.tick === 0;
  }

  /** A good tile for the first tower, until there is one. */
  tileFor(kind: TowerKind | undefined): Tile | undefined {
    const { state } = this.session;
    if (!kind || state.towers.length > 0) return undefined;
    if (!this.firstTiles.has(kind)) this.firstTiles.set(kind, bestTileFor(state, kind));
    return this.firstTiles.get(kind);
  }

  /** The first tower, while it stands alone as it was built, and there is gold for another. */
  get neglected(): Tile | undefined {
    const { towers, gold, waves, world } = this.session.state;
    const [tower] = towers;
    if (!tower || towers.length > 1 || waves.started === 0) return undefined;
    const { price } = world.numbers.towers[tower.kind];
    return tower.spent === price && gold >= price ? tower : undefined;
  }
}
