import { type Card, legalCells, type Objection, objectionTo, thinOut } from "@gridcade/game-dungeon/rules";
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

/** Takes up a card, and plays it on a cell. */
export class TrapperControls implements SeatControls {
  private readonly taken = signal<{ readonly place: number; readonly card: Card } | undefined>(undefined);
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
  readonly legal = computed(() => (this.card.value ? legalCells(this.board.view.value, this.card.value) : []));

  constructor(private readonly board: ControlledBoard) {}

  tap(at: Point, { precise }: Touch): void {
    const { board } = this;
    const card = this.card.value;
    const reach = precise ? 0 : Math.max(1, FINGER / board.picture.camera.current.zoom);
    const cell = nearestTo(at, reach, this.legalPlaces(), centreOf) ?? cellUnder(at);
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
    this.taken.value = card && place !== this.place.value ? { place, card } : undefined;
    this.refusal.value = undefined;
    if (card) assets.sound.play("draw");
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
    return { legal: this.legal.value, card: this.card.value, trail: true };
  }

  private legalPlaces(): Point[] {
    const { width } = this.board.view.value;
    return this.legal.value.map((cell) => ({ x: cell % width, y: Math.floor(cell / width) }));
  }
}
