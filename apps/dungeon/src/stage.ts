import { assets, reducedMotion } from "@gridcade/app-shell";
import {
  eventsFor,
  type GameEvent,
  type Seat,
  type SeatView,
  type State,
  TRAPPER,
  viewFor,
} from "@gridcade/game-dungeon/rules";
import { BACKGROUND, createScene, drawnAt, type Marks, soundOf } from "@gridcade/game-dungeon/view";
import type { View } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/excalibur";
import { FloorCamera, type Point } from "./camera.js";

/** In cells: creatures nearer than this are together. */
const KNOT = 7;
const LEAN = 3;

/** The picture and sound of one seat's views on a canvas: for play, for replays and behind the title. */
export class Stage {
  readonly scene = createScene();
  readonly camera = new FloorCamera();
  readonly view: View<SeatView>;
  /** What the player's hand adds to the picture, asked for each frame. */
  marks: () => Omit<Marks, "camera"> = () => ({});
  /** Whether the trapper starts each floor with all of it in the picture. */
  showsWhole = true;
  /** Of the frame last drawn. */
  fraction = 0;
  private shown?: SeatView;
  private drawnAt = 0;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.view = createView({
      canvas,
      atlases: [assets.atlas],
      background: BACKGROUND,
      draw: (surface, view: SeatView, fraction) => {
        const { shown, camera, scene } = this;
        const screen = { width: surface.width, height: surface.height };
        const marks = this.marks();
        const now = performance.now();
        const isElsewhere = !shown || shown.floor !== view.floor || shown.seat !== view.seat || shown.tick > view.tick;
        if (isElsewhere) camera.enter(view, screen, this.showsWhole && view.seat === TRAPPER);
        const middle = middleOf(view, marks.selected, fraction);
        camera.update(screen, middle && leanTo(middle, marks.pointer), (now - this.drawnAt) / 1000);
        [this.shown, this.drawnAt, this.fraction] = [view, now, fraction];
        scene.calm = reducedMotion.value;
        scene.draw(surface, view, fraction, { ...marks, camera: camera.current });
      },
    });
  }

  onEvent(event: GameEvent): void {
    this.scene.onEvent(event);
    assets.sound.play(soundOf(event, this.shown?.creatures ?? []));
  }

  /** For a loop that runs the rules in this page. Even then, only the seat's view of them is drawn. */
  viewOf(seat: Seat, onView?: (view: SeatView) => void): View<State> {
    const { view } = this;
    let latest: SeatView | undefined;
    return Object.create(view, {
      draw: {
        value(state: State, fraction?: number, time?: number): void {
          if (latest?.tick !== state.tick) {
            latest = viewFor(state, seat);
            onView?.(latest);
          }
          view.draw(latest, state.outcome === "playing" ? fraction : 1, time);
        },
      },
    });
  }
}

export function isTold(state: State, seat: Seat, event: GameEvent): boolean {
  return eventsFor(state, seat, [event]).length > 0;
}

/** The middle of the creatures that matter; of a scattered flock, the middle of its largest knot. */
function middleOf(
  { creatures }: SeatView,
  selected: readonly number[] | undefined,
  fraction: number,
): Point | undefined {
  const chosen = creatures.filter(({ id, below }) => !below && (selected?.includes(id) ?? true));
  const points = (chosen.length > 0 ? chosen : creatures).map((creature) => drawnAt(creature, fraction));
  const knots = points.map((point) => points.filter(({ x, y }) => Math.hypot(x - point.x, y - point.y) < KNOT));
  const [knot] = knots.sort((a, b) => b.length - a.length);
  const mean = (axis: "x" | "y"): number =>
    (knot ?? []).reduce((sum, point) => sum + point[axis], 0) / (knot?.length ?? 1);
  return knot && { x: mean("x"), y: mean("y") };
}

/** Brings what a lesson points at into the picture, and keeps the flock in it too. */
function leanTo(middle: Point, pointer: Point = middle): Point {
  const lean = (by: number): number => Math.max(-LEAN, Math.min(LEAN, by / 2));
  return { x: middle.x + lean(pointer.x - middle.x), y: middle.y + lean(pointer.y - middle.y) };
}
