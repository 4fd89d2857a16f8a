import {
  groundAt,
  type Order,
  plantAt,
  refusalOf,
  TARGETINGS,
  type Targeting,
  type Tower,
  type TowerKind,
  type Track,
  towerAt,
} from "@gridcade/game-tower-defense/rules";
import type { Marks } from "@gridcade/game-tower-defense/view";
import type { Tile } from "@gridcade/tdl-parser";
import { signal } from "@preact/signals";
import { app, assets } from "../app.js";
import type { Session } from "../progress.js";
import { words } from "../words/index.js";
import type { Lesson } from "./lesson.js";

/**
 * What the player has picked, and the orders that follow from it. Tile and tower may be picked in either order. A
 * mouse has shown the range by hovering, so its click builds; a finger or a key shows the range first, then confirms.
 */
export class Selection {
  readonly tile = signal<Tile | undefined>(undefined);
  readonly placing = signal<TowerKind | undefined>(undefined);
  /** The button under the mouse. */
  readonly eyedTower = signal<TowerKind | undefined>(undefined);
  readonly eyedTrack = signal<Track | undefined>(undefined);
  hovered: Tile | undefined;
  /** Where the keyboard's cursor comes back. */
  private lastTile: Tile | undefined;
  /** The selection that a sale left behind. The player did not pick it to build on. */
  private sold: Tile | undefined;

  constructor(
    private readonly session: Session,
    private readonly lesson?: Lesson,
  ) {}

  get tower(): Tower | undefined {
    const { value } = this.tile;
    return value && towerAt(this.session.state, value.x, value.y);
  }

  get onTree(): boolean {
    const { value } = this.tile;
    return value !== undefined && plantAt(this.session.state, value.x, value.y) === "tree";
  }

  /** Whether a tower could stand on the selected tile, gold aside. */
  get onFreeGrass(): boolean {
    return this.tile.value !== undefined && this.isFree(this.tile.value);
  }

  get marks(): Marks {
    const placing =
      (this.onFreeGrass && this.tile.value !== this.sold ? this.eyedTower.value : undefined) ?? this.placing.value;
    return { selected: this.tile.value, hovered: this.hovered, placing, weighing: this.eyedTrack.value };
  }

  tap(tile: Tile, { precise, shift }: { precise: boolean; shift: boolean }): void {
    const placing = this.placing.value;
    const again = this.tile.value?.x === tile.x && this.tile.value.y === tile.y;
    const ground = groundAt(this.session.state.world, tile.x, tile.y);
    if (placing && (ground === "road" || (this.isFree(tile) && (precise || again)))) {
      this.build(placing, tile, shift);
    } else if (ground !== "grass" || (again && !precise)) {
      this.clear();
    } else {
      this.tile.value = tile;
      if (!this.isFree(tile)) this.placing.value = undefined;
      assets.sound.play("select");
    }
  }

  pickTower(kind: TowerKind, { precise }: { precise: boolean }): void {
    const again = this.placing.value === kind;
    if (precise && this.tile.value === this.sold) this.tile.value = undefined;
    const tile = this.tile.value;
    if (tile && this.isFree(tile) && (precise || (again && !this.hovered))) {
      this.build(kind, tile, false);
      return;
    }
    this.placing.value = again ? undefined : kind;
    if (this.tower || this.onTree) this.tile.value = undefined;
    assets.sound.play("select");
  }

  /** Moves the keyboard's cursor, which starts where the monsters do. */
  move(byX: number, byY: number): Tile {
    const { world } = this.session.state;
    const from = this.tile.value ?? this.lastTile ?? world.board.start;
    const to = { x: from.x + byX, y: from.y + byY };
    this.hovered = undefined;
    this.lastTile = groundAt(world, to.x, to.y) === "beyond" ? from : to;
    this.tile.value = this.lastTile;
    return this.lastTile;
  }

  confirm(): void {
    const tile = this.tile.value;
    if (this.onTree) this.remove();
    else if (tile && this.placing.value) this.build(this.placing.value, tile, false);
  }

  upgrade(track: Track): void {
    if (this.tile.value) this.order({ type: "upgrade", track, ...this.tile.value });
  }

  /** Goes on to the next targeting. */
  aim(): void {
    const { tower } = this;
    if (!tower) return;
    const next = TARGETINGS[(TARGETINGS.indexOf(tower.targeting) + 1) % TARGETINGS.length] as Targeting;
    this.order({ type: "aim", targeting: next, x: tower.x, y: tower.y });
    assets.sound.play("select");
  }

  /** Sells the tower, or clears the tree. */
  remove(): void {
    if (this.tower) this.sold = this.tile.value;
    if (this.tile.value) this.order({ type: this.onTree ? "clear-tree" : "sell", ...this.tile.value });
  }

  /** False if there was nothing to let go of. */
  clear(): boolean {
    const had = this.tile.value !== undefined || this.placing.value !== undefined;
    this.tile.value = undefined;
    this.placing.value = undefined;
    return had;
  }

  /** False, with a word and a sound, when the rules turn it down. */
  order(order: Order): boolean {
    const refusal = refusalOf(this.session.state, order);
    if (refusal) {
      assets.sound.play("refuse");
      app.notify(words().refusals[refusal]);
      return false;
    }
    if (this.lesson?.waiting || order.type === "call-wave") this.session.resume();
    // Carried out at once, on a tick that takes no time: so it works in a pause, and the next click sees its result.
    this.session.apply(order, { type: "hold" });
    return true;
  }

  private isFree({ x, y }: Tile): boolean {
    const refusal = refusalOf(this.session.state, { type: "build", tower: "arrow", x, y });
    return refusal === undefined || refusal === "no-gold";
  }

  private build(tower: TowerKind, tile: Tile, keepPlacing: boolean): void {
    if (!this.order({ type: "build", tower, ...tile }) || keepPlacing) return;
    this.placing.value = undefined;
    this.eyedTower.value = undefined;
    this.lastTile = tile;
    this.tile.value = tile;
  }
}
