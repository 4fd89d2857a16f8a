import { type Command, type GameEvent, type SeatView, SHEPHERD } from "@gridcade/game-dungeon/rules";
import { warningOf } from "@gridcade/game-dungeon/view";
import type { Point } from "@gridcade/game-kit";
import type { Surface } from "@gridcade/render-loop";
import { computed, type Signal, signal } from "@preact/signals";
import { assets } from "../app.js";
import { FloorPicture } from "../picture.js";
import { ChoiceControls } from "./choice-controls.js";
import { DiceLog } from "./dice-log.js";
import { Lesson } from "./lesson.js";
import type { SeatControls } from "./seat-controls.js";
import { ShepherdControls } from "./shepherd-controls.js";
import { teachShepherd } from "./shepherd-lesson.js";
import { TrapperControls } from "./trapper-controls.js";
import { teachTrapper } from "./trapper-lesson.js";

const DEEP_FROM = 4;
const REMARKED: readonly GameEvent["type"][] = ["full", "halt", "knock", "take", "reroll", "swap", "bank", "unbank"];

export interface Remark {
  readonly event: GameEvent;
  readonly tick: number;
}

/** Where the rules run: in a session, or on a host, which goes on while `paused` holds the menu open. */
interface Connection {
  readonly view: FloorPicture["view"];
  readonly paused: boolean;
  pause(): void;
  resume(): void;
  send(command: Command, seat: number): void;
}

/** One seat at a match: what the player sees, holds and has been told. */
export class Board {
  readonly view: Signal<SeatView>;
  readonly picture: FloorPicture;
  readonly lesson: Lesson;
  readonly shepherd: ShepherdControls = new ShepherdControls(this);
  readonly trapper: TrapperControls = new TrapperControls(this);
  readonly choices: ChoiceControls = new ChoiceControls(this);
  readonly controls = computed<SeatControls>(() => (this.view.value.seat === SHEPHERD ? this.shepherd : this.trapper));
  /** Under the mouse, or where the keys have put it. */
  readonly cursor = signal<Point | undefined>(undefined);
  readonly diceLog = new DiceLog();
  /** The latest event that took no die, and is worth a word. */
  readonly remark = signal<Remark | undefined>(undefined);
  /** A spectator looks around, and gives no order. */
  readonly isWatching: boolean;
  /** The place in the page from which dice fly. */
  diceTray: Element | null = null;

  constructor(
    readonly connection: Connection,
    first: SeatView,
    { isWatching = false, coaching = false } = {},
  ) {
    this.isWatching = isWatching;
    this.view = signal(first);
    this.picture = new FloorPicture(connection.view, true);
    const { shepherd, trapper } = this;
    this.lesson = new Lesson(this.view, coaching, (view, done) =>
      view.seat === SHEPHERD
        ? teachShepherd(view, done, shepherd.isWhole.value)
        : teachTrapper(view, done, trapper.isKnocking.value ? "knock" : trapper.card.value),
    );
    this.diceLog.show(first);
  }

  /** A spectator has the shepherd's view too. */
  get shepherds(): boolean {
    return this.view.value.seat === SHEPHERD && !this.isWatching;
  }

  /** None once the match is over. */
  get music(): string | undefined {
    const { outcome, floor } = this.view.value;
    return outcome === "playing" ? (floor < DEEP_FROM ? "tiptoe" : "depths") : undefined;
  }

  send(command: Command): void {
    if (!this.isWatching) this.connection.send(command, this.view.peek().seat);
  }

  show(view: SeatView): void {
    const before = this.view.peek();
    assets.sound.play(warningOf(before, view));
    if (view.floor !== before.floor) this.cursor.value = undefined;
    if (view.choice?.of !== before.choice?.of) this.choices.cancel();
    this.view.value = view;
    if (view.seat !== SHEPHERD && !this.lesson.step.peek()) this.lesson.end();
    this.diceLog.show(view);
  }

  tell(event: GameEvent): void {
    this.picture.onEvent(event);
    this.lesson.note(event.type);
    this.diceLog.tell(event);
    if (REMARKED.includes(event.type)) this.remark.value = { event, tick: this.view.peek().tick };
  }

  draw(surface: Surface, fraction: number): void {
    this.picture.draw(surface, this.view.value, fraction, {
      ...this.controls.value.marks(),
      hover: this.cursor.value,
      pointer: this.lesson.step.value?.at,
      diceFrom: this.diceFrom(),
    });
  }

  private diceFrom(): Point | undefined {
    const tray = this.diceTray?.getBoundingClientRect();
    const canvas = this.picture.view.canvas.getBoundingClientRect();
    return (
      tray &&
      this.picture.camera.worldAt({ x: tray.x + tray.height / 2 - canvas.x, y: tray.y + tray.height / 2 - canvas.y })
    );
  }
}
