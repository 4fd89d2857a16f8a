import { type Card, hearersOf, legalCells, type Objection, objectionTo, thinOut } from "@gridcade/game-dungeon/rules";
import type { Marks } from "@gridcade/game-dungeon/view";
import type { Point } from "@gridcade/game-kit";
import { computed, signal } from "@preact/signals";
import { assets } from "../app.js";
import {
  type ControlledBoard,
  cellUnder,
  centreOf,
  nearestTo,
  type SeatControls,
  type Touch,
} from "./seat-controls.js";

/** In CSS pixels: by how much a finger may miss a legal cell. */
const FINGER = 26;

/** Takes up a card or the knocker, and uses it on a cell. */
export class TrapperControls implements SeatControls {
  private readonly taken = signal<{ readonly place: number; readonly card: Card } | undefined>(undefined);
  readonly isKnocking = signal(false);
  /** Why the last tap played nothing. */
  readonly refusal = signal<Objection | "no-card" | undefined>(undefined);

  readonly cards = computed(() => this.board.view.value.hand ?? []);
  /** The place of the card that is held. Over a network, the hand may shift after it was taken up. */
  readonly place = computed(() => {
    const taken = this.taken.value;
    if (!taken) return -1;
    return this.cards.value[taken.place] === taken.card ? taken.place : this.cards.value.indexOf(taken.card);
  });
  readonly card = computed<Card | undefined>(() => this.cards.value[this.place.value]);
  readonly isHolding = computed(() => this.isKnocking.value || this.card.value !== undefined);
  /** For a knock, which may go anywhere: the floor on which somebody would hear it. */
  readonly legal = computed(() => {
    const view = this.board.view.value;
    if (!this.isKnocking.value) return this.card.value ? legalCells(view, this.card.value) : [];
    const isHeard = (cell: number): boolean =>
      Object.values(hearersOf(view, this.placeOf(cell))).some((hearers) => hearers.length > 0);
    return [...view.cells].flatMap((mark, cell) => (mark === "." && isHeard(cell) ? [cell] : []));
  });

  constructor(private readonly board: ControlledBoard) {}

  tap(at: Point, { precise }: Touch): void {
    const { board } = this;
    const card = this.card.value;
    const reach = precise ? 0 : Math.max(1, FINGER / board.picture.camera.current.zoom);
    const cell = nearestTo(at, reach, this.legalPlaces(), centreOf) ?? cellUnder(at);
    if (this.isKnocking.value) return void this.knock(cell);
    this.refusal.value = card ? objectionTo(board.view.value, card, cell) : "no-card";
    board.picture.scene.ping(cell, !this.refusal.value);
    if (!card || this.refusal.value) assets.sound.play("refuse");
    else {
      board.send({ type: "place", card, ...cell });
      this.taken.value = undefined;
    }
  }

  choose(place: number): void {
    const card = this.cards.value[place];
    this.isKnocking.value = false;
    this.taken.value = card && place !== this.place.value ? { place, card } : undefined;
    this.refusal.value = undefined;
    if (card) assets.sound.play("draw");
  }

  toggleKnock(): void {
    const { knock } = this.board.view.value;
    const wasKnocking = this.isKnocking.value;
    if (knock?.readyIn !== 0) return void assets.sound.play("refuse");
    this.reset();
    this.isKnocking.value = !wasKnocking;
    assets.sound.play("draw");
  }

  cycle(): void {
    this.choose(this.place.value + 1);
  }

  reset(): void {
    this.choose(-1);
  }

  discard(): void {
    if (this.card.value) this.board.send({ type: "discard", card: this.card.value });
    this.reset();
  }

  stops(): readonly Point[] {
    return thinOut(this.legalPlaces());
  }

  marks(): Partial<Marks> {
    return { legal: this.legal.value, card: this.card.value, knock: this.isKnocking.value, trail: true };
  }

  private knock(cell: Point): void {
    const { width, height } = this.board.view.value;
    const isOnMap = cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    if (!isOnMap) return void assets.sound.play("refuse");
    this.board.send({ type: "knock", ...cell });
    this.reset();
  }

  private legalPlaces(): Point[] {
    return this.legal.value.map((cell) => this.placeOf(cell));
  }

  private placeOf(cell: number): Point {
    const { width } = this.board.view.value;
    return { x: cell % width, y: Math.floor(cell / width) };
  }
}
