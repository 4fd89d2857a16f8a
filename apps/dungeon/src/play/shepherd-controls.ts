import { distance, frontierOf, type SeenCreature, thinOut } from "@gridcade/game-dungeon/rules";
import { findWaste, type Marks, monsterAt } from "@gridcade/game-dungeon/view";
import type { Drag, Point } from "@gridcade/game-kit";
import { computed, signal } from "@preact/signals";
import { assets } from "../app.js";
import type { Lesson } from "./lesson.js";
import {
  type ControlledBoard,
  cellUnder,
  centreOf,
  nearestTo,
  type SeatControls,
  type Touch,
} from "./seat-controls.js";

/** In cells: by how much a finger and a mouse may miss. */
const FINGER = 0.85;
const MOUSE = 0.62;
const BODY = 0.45;
/** A finger that starts to drag this near a creature draws a lasso; further off, it moves the map. */
const LASSO_FROM = 2.5;

/** Selects creatures, and points them at things. */
export class ShepherdControls implements SeatControls {
  /** With none of these left, the whole flock is selected, recruits too. */
  private readonly picked = signal<readonly number[]>([]);
  private answers = 0;
  private lasso?: Marks["lasso"];

  readonly flock = computed(() => this.board.view.value.creatures.filter(({ below }) => !below));
  readonly selected = computed(() => {
    const picked = this.flock.value.filter(({ id }) => this.picked.value.includes(id));
    return picked.length > 0 ? picked : this.flock.value;
  });
  readonly isWhole = computed(() => this.selected.value.length === this.flock.value.length);
  readonly waste = computed(() => findWaste(this.board.view.value, this.selected.value));
  readonly stairs = computed(() => this.board.view.value.things.find(({ kind }) => kind === "stairs"));

  constructor(private readonly board: ControlledBoard & { readonly lesson: Lesson }) {}

  tap(at: Point, { precise, shift }: Touch): void {
    const view = this.board.view.value;
    const reach = precise ? MOUSE : FINGER;
    const { fraction } = this.board.picture;
    const monster = nearestTo(at, reach, view.monsters, (each) => monsterAt(view, each, fraction));
    const live = view.things.filter(({ uses }) => uses > 0);
    const creature = nearestTo(at, BODY, this.flock.value, (each) => this.placeOf(each));
    const under = live.find((thing) => distance(thing, cellUnder(at)) === 0);
    const thing = under ?? (creature ? undefined : nearestTo(at, reach, live, centreOf));
    if (monster) this.order(monster, monster.id);
    else if (thing) this.order(thing);
    else if (creature) this.toggle(creature.id, shift);
    else this.order(cellUnder(at));
  }

  order({ x, y }: Point, monster?: number): void {
    const { board } = this;
    const { width, height } = board.view.value;
    const cell = { x: Math.min(width - 1, Math.max(0, x)), y: Math.min(height - 1, Math.max(0, y)) };
    const creatures = this.selected.value.map(({ id }) => id);
    if (creatures.length === 0) return;
    board.send({ type: "order", creatures, ...cell, ...(monster !== undefined && { monster }) });
    board.picture.scene.ping(cell, true);
    this.acknowledge();
  }

  explore(): void {
    const { board } = this;
    const creatures = this.selected.value.map(({ id }) => id);
    if (creatures.length === 0 || !board.view.value.explore) return;
    board.send({ type: "explore", creatures });
    this.acknowledge();
  }

  wasteDie(): void {
    this.sendTo(this.waste.value?.mushroom);
  }

  goDown(): void {
    this.sendTo(this.stairs.value);
  }

  grab(from: Point, { precise, shift }: Touch): Drag | undefined {
    if (!precise && !nearestTo(from, LASSO_FROM, this.flock.value, (each) => this.placeOf(each))) return undefined;
    return {
      move: (to) => {
        const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
        this.lasso = { x, y, width: Math.abs(to.x - from.x), height: Math.abs(to.y - from.y) };
      },
      end: (kept) => {
        const { lasso } = this;
        this.lasso = undefined;
        if (!kept || !lasso) return;
        const within = (at: number, start: number, size: number): boolean =>
          at > start - BODY && at < start + size + BODY;
        const caught = this.flock.value.filter((creature) => {
          const { x, y } = this.placeOf(creature);
          return within(x, lasso.x, lasso.width) && within(y, lasso.y, lasso.height);
        });
        if (caught.length > 0) this.pick([...(shift ? this.picked.value : []), ...caught.map(({ id }) => id)]);
      },
    };
  }

  choose(place: number, adding = false): void {
    const creature = this.board.view.value.creatures[place];
    if (creature && !creature.below) this.toggle(creature.id, adding);
  }

  cycle(): void {
    const flock = this.flock.value;
    const place = this.isWhole.value ? -1 : flock.indexOf(this.selected.value.at(-1) as SeenCreature);
    this.pick(flock.slice(place + 1, place + 2).map(({ id }) => id));
  }

  reset(): void {
    this.pick([]);
  }

  stops(): readonly Point[] {
    const view = this.board.view.value;
    return [...view.monsters, ...view.things.filter(({ uses }) => uses > 0), ...thinOut(frontierOf(view))];
  }

  marks(): Partial<Marks> {
    return { selected: this.selected.value.map(({ id }) => id), lasso: this.lasso, odds: true };
  }

  private sendTo(thing: Point | undefined): void {
    if (thing) this.order(thing);
    else assets.sound.play("refuse");
  }

  private acknowledge(): void {
    this.board.picture.camera.followAgain();
    this.board.lesson.note("order");
    this.answer("order");
  }

  private toggle(id: number, adding: boolean): void {
    const ids = this.isWhole.value ? [] : this.selected.value.map((creature) => creature.id);
    if (adding) this.pick(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
    else this.pick(ids.length === 1 && ids[0] === id ? [] : [id]);
  }

  private pick(ids: readonly number[]): void {
    this.picked.value =
      ids.length >= this.flock.value.length && this.flock.value.every(({ id }) => ids.includes(id)) ? [] : ids;
    this.board.lesson.note(this.isWhole.value ? "gather" : "select");
    this.board.picture.camera.followAgain();
    this.answer("select");
  }

  /** The selected take turns to speak. */
  private answer(what: "order" | "select"): void {
    const selected = this.selected.value;
    const speaker = selected[this.answers++ % selected.length];
    if (speaker) assets.sound.play(`${what}-${speaker.kind}`);
  }

  private placeOf(creature: SeenCreature): Point {
    return this.board.picture.scene.placeOf(creature, this.board.picture.fraction);
  }
}
