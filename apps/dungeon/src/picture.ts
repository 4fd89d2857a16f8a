import { type GameEvent, type SeatView, TRAPPER } from "@gridcade/game-dungeon/rules";
import { createScene, drawnAt, type Marks, soundOf } from "@gridcade/game-dungeon/view";
import type { Point, Size } from "@gridcade/game-kit";
import type { StageView } from "@gridcade/game-kit/excalibur";
import type { Surface } from "@gridcade/render-loop";
import { app, assets } from "./app.js";
import { createFloorCamera, type FloorCamera } from "./camera.js";

/** In cells: creatures nearer than this are together. */
const KNOT = 7;
const LEAN = 3;
/** In cells: the trapper is shown a place no further than this from the middle, even if that loses the flock. */
const REACH = 4;

/** The picture and sound of one seat's views: for play, for replays and behind the title. It is never given the state. */
export class FloorPicture {
  readonly scene = createScene();
  readonly camera: FloorCamera;
  /** Of the frame last drawn. */
  fraction = 0;
  private shown?: SeatView;
  private screen: Size = { width: 1, height: 1 };

  /** With `showsWhole`, the trapper starts each floor with all of it in the picture. */
  constructor(
    readonly view: Omit<StageView<never>, "draw">,
    private readonly showsWhole = false,
  ) {
    this.camera = createFloorCamera(() => this.screen, view.scene.camera);
  }

  /** `marks` are what the player's controls add. */
  draw(surface: Surface, view: SeatView, fraction: number, marks: Omit<Marks, "camera"> = {}): void {
    const { shown, camera, scene } = this;
    this.screen = { width: surface.width, height: surface.height };
    this.fraction = view.outcome === "playing" ? fraction : 1;
    this.shown = view;
    const isElsewhere = !shown || shown.floor !== view.floor || shown.seat !== view.seat || shown.tick > view.tick;
    if (isElsewhere) camera.enter(view, this.showsWhole && view.seat === TRAPPER);
    const middle = middleOf(view, marks.selected, this.fraction);
    scene.calm = app.settings.reducedMotion.value;
    scene.draw(surface, view, this.fraction, {
      ...marks,
      camera: camera.update(middle && leanTo(middle, marks.pointer, view.seat === TRAPPER)),
    });
  }

  onEvent(event: GameEvent): void {
    this.scene.onEvent(event);
    assets.sound.play(soundOf(event, this.shown?.creatures ?? []));
  }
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
function leanTo(middle: Point, pointer: Point = middle, goesFar = false): Point {
  const lean = (by: number): number =>
    Math.sign(by) * Math.max(Math.min(LEAN, Math.abs(by) / 2), goesFar ? Math.abs(by) - REACH : 0);
  return { x: middle.x + lean(pointer.x - middle.x), y: middle.y + lean(pointer.y - middle.y) };
}
