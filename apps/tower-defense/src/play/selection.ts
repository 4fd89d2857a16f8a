import type { Point } from "@gridcade/game-kit";
import {
  groundAt,
  nextUndo,
  type Order,
  plantAt,
  type Refusal,
  refusalOf,
  refusalOfSpell,
  type Spell,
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
import type { Attention } from "./attention.js";
import { nearestTile } from "./finger.js";
import type { Lesson } from "./lesson.js";

/**
 * What the player has picked, and the orders that follow from it. Tile and tower may be picked in either order. A
 * mouse has shown the range by hovering, so its click builds; a finger or a key shows the range first, then confirms.
 */
export class Selection {
  readonly tile = signal<Tile | undefined>(undefined);
  readonly placing = signal<TowerKind | undefined>(undefined);
  readonly casting = signal<Spell | undefined>(undefined);
  /** The button under the mouse. */
  readonly eyedTower = signal<TowerKind | undefined>(undefined);
  readonly eyedTrack = signal<Track | undefined>(undefined);
  hovered: Tile | undefined;
  /** Where the keyboard's cursor comes back. */
  private lastTile: Tile | undefined;
  /** The selection that a sale left behind. The player did not pick it to build on. */
  private sold: Tile | undefined;
  /** The selection, if a finger made it. */
  private touched: Tile | undefined;
  /** What a finger built last, which is offered on the next tile that it picks. */
  private lastBuilt: TowerKind | undefined;

  constructor(
    private readonly session: Session,
    private readonly attention: Attention,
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
    const casting = this.casting.value;
    return { selected: this.tile.value, hovered: this.hovered, placing, casting, weighing: this.eyedTrack.value };
  }

  /** What a finger that missed the grass was meant for: with a tower in hand a free tile, and otherwise a built one first. */
  meantBy(point: Point, pixelsATile: number): Tile | undefined {
    const { state } = this.session;
    if (this.casting.value || groundAt(state.world, Math.floor(point.x), Math.floor(point.y)) === "grass") return;
    const free = nearestTile(point, pixelsATile, (tile) => this.isFree(tile));
    if (this.placing.value) return free;
    const built = nearestTile(point, pixelsATile, ({ x, y }) => towerAt(state, x, y) !== undefined);
    // With something selected, a tap on the road lets go of it.
    return built ?? (this.tile.value ? undefined : free);
  }

  tap(tile: Tile, { precise, shift }: { precise: boolean; shift: boolean }): void {
    const placing = this.placing.value;
    const again = this.tile.value?.x === tile.x && this.tile.value.y === tile.y;
    const ground = groundAt(this.session.state.world, tile.x, tile.y);
    if (this.casting.value) {
      // Even by finger: monsters do not wait for a second tap.
      this.cast(this.casting.value, tile);
    } else if (placing && (ground === "road" || (this.isFree(tile) && (precise || again)))) {
      this.build(placing, tile, shift);
    } else if (ground !== "grass" || (again && !precise)) {
      this.clear();
    } else {
      this.tile.value = tile;
      this.touched = precise ? undefined : tile;
      if (!this.isFree(tile)) this.placing.value = undefined;
      else if (!precise) this.placing.value ??= this.lastBuilt;
      assets.sound.play("select");
    }
  }

  pickTower(kind: TowerKind, { precise }: { precise: boolean }): void {
    const again = this.placing.value === kind;
    this.casting.value = undefined;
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

  /** Starts aiming a spell, or stops. */
  pickSpell(spell: Spell): void {
    const again = this.casting.value === spell;
    const refusal = refusalOfSpell(this.session.state, spell);
    if (refusal && !again) {
      this.refuse(refusal);
      return;
    }
    this.clear();
    this.casting.value = again ? undefined : spell;
    assets.sound.play("select");
  }

  /** A spell's key aims it at the mouse, or else at the leading monster; pressed again, it casts. */
  pressSpell(spell: Spell): void {
    if (this.casting.value === spell) {
      this.confirm();
      return;
    }
    this.pickSpell(spell);
    if (this.casting.value !== spell || this.hovered) return;
    const leader = this.session.state.monsters.reduce((best, other) => (other.distance > best.distance ? other : best));
    this.tile.value = { x: Math.round(leader.x), y: Math.round(leader.y) };
  }

  undo(): void {
    const undoing = nextUndo(this.session.state);
    if (!this.order({ type: "undo" })) return;
    if (undoing?.used) app.notify(words().undoneAfterUse);
    if (undoing?.deed.type === "build") this.clear();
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
    const aimed = this.hovered ?? tile;
    if (this.casting.value && aimed) this.cast(this.casting.value, aimed);
    else if (this.onTree) this.remove();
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
    const had = (this.tile.value ?? this.placing.value ?? this.casting.value) !== undefined;
    this.casting.value = undefined;
    this.tile.value = undefined;
    this.placing.value = undefined;
    return had;
  }

  /** False, with a word and a sound, when the rules turn it down. */
  order(order: Order): boolean {
    const refusal = refusalOf(this.session.state, order);
    if (refusal) {
      this.refuse(refusal);
      return false;
    }
    if (this.session.paused) this.attention.notice();
    if (this.lesson?.waiting || order.type === "call-wave") this.session.resume();
    // Carried out at once, on a tick that takes no time: so it works in a pause, and the next click sees its result.
    this.session.apply(order, { type: "hold" });
    return true;
  }

  private refuse(refusal: Refusal): void {
    assets.sound.play("refuse");
    app.notify(words().refusals[refusal]);
  }

  private cast(spell: Spell, tile: Tile): void {
    // With nothing left to aim at, the next tap must be free to pick a tile.
    if (this.order({ type: "cast", spell, ...tile }) || this.session.state.monsters.length === 0) this.clear();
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
    // On a phone a selected tower's panel takes the place of the cards, and would put Sell where Build was.
    const byFinger = this.touched !== undefined && this.touched === this.tile.value;
    if (byFinger) this.lastBuilt = tower;
    this.tile.value = byFinger ? undefined : tile;
  }
}
