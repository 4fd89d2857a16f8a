import { assets } from "@gridcade/app-shell";
import { type Command, type GameEvent, type SeatView, SHEPHERD } from "@gridcade/game-dungeon/rules";
import { warningOf } from "@gridcade/game-dungeon/view";
import { computed, signal } from "@preact/signals";
import type { Point } from "../camera.js";
import { Stage } from "../stage.js";
import { Chronicle } from "./chronicle.js";
import { listenToControls } from "./controls.js";
import { Crook } from "./crook.js";
import { Hand } from "./hand.js";
import { Lesson } from "./lesson.js";
import type { Tool } from "./tool.js";

const DEEP_FROM = 4;

/** One seat at a match, wherever its rules run: what the player sees, holds and has been told. */
export class Board {
  readonly view = signal<SeatView | undefined>(undefined);
  readonly stage: Stage;
  readonly crook = new Crook(this);
  readonly hand = new Hand(this);
  readonly lesson = new Lesson(this);
  /** The tool of this seat. */
  readonly tool = computed<Tool>(() => (this.view.value?.seat === SHEPHERD ? this.crook : this.hand));
  readonly menuOpen = signal(false);
  /** Under the mouse, or where the keys have put it. */
  readonly cursor = signal<Point | undefined>(undefined);
  readonly chronicle = new Chronicle();
  /** The place in the page from which dice fly. */
  diceTray: Element | null = null;

  private readonly stopListening: () => void;
  private track?: string;

  constructor(
    canvas: HTMLCanvasElement,
    readonly send: (command: Command) => void,
  ) {
    this.stage = new Stage(canvas);
    this.stage.marks = () => ({
      ...this.tool.value.marks(),
      hover: this.cursor.value,
      pointer: this.lesson.step.value?.at,
      diceFrom: this.diceFrom(),
    });
    this.stopListening = listenToControls(this);
  }

  show(view: SeatView): void {
    const before = this.view.peek();
    if (before) assets.sound.play(warningOf(before, view));
    if (view.floor !== before?.floor) this.cursor.value = undefined;
    this.view.value = view;
    this.chronicle.show(view);
    const track = view.outcome === "playing" ? `music/${view.floor < DEEP_FROM ? "tiptoe" : "depths"}.wav` : undefined;
    if (track !== this.track) assets.sound.music(track);
    this.track = track;
  }

  tell(event: GameEvent): void {
    this.stage.onEvent(event);
    this.lesson.note(event.type);
    this.chronicle.tell(event);
  }

  dispose(): void {
    this.stopListening();
    this.stage.view.dispose();
    assets.sound.music();
  }

  private diceFrom(): Point | undefined {
    const tray = this.diceTray?.getBoundingClientRect();
    const canvas = this.stage.canvas.getBoundingClientRect();
    return (
      tray &&
      this.stage.camera.worldAt({ x: tray.x + tray.height / 2 - canvas.x, y: tray.y + tray.height / 2 - canvas.y })
    );
  }
}
