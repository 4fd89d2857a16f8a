import type { Drag } from "@gridcade/game-kit";
import { type Direction, type Level, layoutBoard, type Tile } from "@gridcade/tdl-parser";
import { clamp } from "../../clamp.js";
import type { LevelDocument } from "../model/level-document.js";
import {
  extendTo,
  leadTo,
  rejoin,
  STEPS,
  segmentOfStep,
  stepOn,
  stepsBefore,
  type Trail,
  trailOf,
  withTrail,
} from "../model/trail.js";
import type { BoardCamera, Point } from "./board-camera.js";

/** How far past a tile's edge the pointer goes before the path follows: a shaky hand draws no zigzag. */
const SLACK = 0.15;
/** A finger that lands this many pixels from the keep grabs it, however small the tiles are. */
const FINGER = 24;

/** Draws on the path: by dragging, by tapping and by keys. Its tiles count from the path's start. */
export class PathTool {
  /** While a drag lasts: the pointer, the path's end, and the part of the old path that it can rejoin. */
  stroke?: { point: Point; end: Tile; readonly rest: Trail; readonly follow: () => void; readonly cancel: () => void };
  /** True while this tool itself is changing the document. */
  writing = false;

  constructor(
    private readonly document: LevelDocument,
    private readonly camera: BoardCamera,
    private readonly onLift: () => void,
  ) {}

  private get level(): Level | undefined {
    return this.document.reading.peek().level;
  }

  grab(from: Point, precise: boolean): Drag | undefined {
    const { level, camera } = this;
    if (!level) return undefined;
    const whole = trailOf(level.path);
    const [place, keep] = [camera.placeAt(from), whole.at(-1) as Tile];
    const nearKeep = Math.hypot(place.x - keep.x - 0.5, place.y - keep.y - 0.5) * camera.onBoard.zoom < FINGER;
    const step = !precise && nearKeep ? whole.length - 1 : stepOn(whole, camera.tileAt(from));
    if (step < 0) return undefined;

    camera.hold();
    const gesture = this.document.begin();
    let trail: Trail = whole.slice(0, step + 1);
    const follow = (): void => {
      const pointer = camera.placeAt(stroke.point);
      const along = (axis: "x" | "y"): number =>
        Math.abs(pointer[axis] - stroke.end[axis] - 0.5) > 0.5 + SLACK ? Math.floor(pointer[axis]) : stroke.end[axis];
      const target = { x: along("x"), y: along("y") };
      if (target.x === stroke.end.x && target.y === stroke.end.y) return;
      trail = leadTo(trail, target);
      stroke.end = target;
      this.write(() => gesture.show(withTrail(level, rejoin(trail, stroke.rest))));
    };
    const end = (kept: boolean): void => {
      this.stroke = undefined;
      this.write(() => gesture.end(kept));
      this.onLift();
    };
    const stroke = { point: from, end: whole[step] as Tile, rest: whole.slice(step), follow, cancel: () => end(false) };
    this.stroke = stroke;
    return {
      move(to) {
        stroke.point = to;
        follow();
      },
      end,
    };
  }

  /** The trail that a tap on this tile would leave. None on the road, or off the land. */
  proposal(tile: Tile): Trail | undefined {
    const { level } = this;
    if (!level) return undefined;
    const trail = trailOf(level.path);
    const { land, start } = layoutBoard(level);
    const [x, y] = [tile.x + start.x - land.x, tile.y + start.y - land.y];
    if (x < 0 || y < 0 || x >= land.width || y >= land.height || stepOn(trail, tile) >= 0) return undefined;
    return extendTo(trail, tile);
  }

  /** On the road, selects its segment; on the grass, leads the road there. */
  tap(tile: Tile): void {
    const { level } = this;
    const step = level ? stepOn(trailOf(level.path), tile) : -1;
    if (level && step >= 0) this.document.select({ segment: segmentOfStep(level.path, step) });
    else this.redraw(() => this.proposal(tile));
  }

  step(direction: Direction): void {
    this.redraw((trail) => {
      const { x, y } = trail.at(-1) as Tile;
      return leadTo(trail, { x: x + STEPS[direction].x, y: y + STEPS[direction].y });
    });
  }

  backUp(): void {
    this.redraw((trail) => trail.slice(0, -1));
  }

  cutAt(tile: Tile): void {
    this.redraw((trail) => trail.slice(0, stepOn(trail, tile) + 1));
  }

  /** Takes out the selected segment, and all after it. */
  cutSelection(): void {
    const segment = this.document.place.peek()?.segment;
    if (segment !== undefined) this.redraw((trail, { path }) => trail.slice(0, stepsBefore(path, segment) + 1));
  }

  selectNext(by: 1 | -1): void {
    const count = this.level?.path.length ?? 0;
    const segment = this.document.place.peek()?.segment ?? (by > 0 ? -1 : count);
    this.document.select({ segment: clamp(segment + by, 0, count - 1) });
  }

  private redraw(change: (trail: Trail, level: Level) => Trail | undefined): void {
    const { level } = this;
    const trail = level && change(trailOf(level.path), level);
    if (!level || !trail || trail.length < 2) return;
    this.camera.hold();
    this.write(() => this.document.edit(withTrail(level, trail)));
    this.camera.reveal(trail.at(-1) as Tile);
  }

  private write(change: () => void): void {
    this.writing = true;
    change();
    this.writing = false;
  }
}
