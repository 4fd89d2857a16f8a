import { mostSteps } from "../grid.js";
import { AXES, type Axis, across, flushAgainst, flushBefore, nextDouble, type Pair, pairOf } from "./flush.js";
import type { Hit, Obstacle, Obstacles } from "./obstacles.js";

/** What was hit on the left, right, top and bottom. */
export type Sides = (Hit | undefined)[];

export function sideOf(axis: Axis, direction: number): number {
  return 2 * axis + (direction > 0 ? 1 : 0);
}

const NEVER = Number.POSITIVE_INFINITY;

/** A box's progress along one axis. */
class Track {
  readonly direction: number;
  /** Where and when it last set off. Places are worked out from these, so that no error adds up. */
  from: number;
  since = 0;
  /** The last face that the leading side was let through, though it may not have moved past it yet. */
  passed = 0;
  face = 0;
  /** The next place at which something may change, and when it gets there. */
  stop = 0;
  when = NEVER;
  stopsAtFace = false;
  heldBy: Obstacle | undefined;
  /** The face at which it last stepped round a seam. It does so once a face, so that two seams cannot make a loop. */
  dodged: number;

  constructor(
    readonly axis: Axis,
    public at: number,
    readonly size: number,
    readonly by: number,
    private readonly slack: number,
  ) {
    this.direction = Math.sign(by);
    this.from = at;
    this.dodged = by > 0 ? -NEVER : NEVER;
    this.restart(at, 0);
  }

  restart(at: number, time: number): void {
    this.at = at;
    this.from = at;
    this.since = time;
    this.heldBy = undefined;
    this.passed = nextDouble(this.lead() - this.direction * this.slack, -this.direction);
  }

  lead(): number {
    return this.direction > 0 ? this.at + this.size : this.at;
  }

  placeAt(time: number): number {
    return this.from + this.by * (time - this.since);
  }

  /** `low` and `high` take in a face that was just passed, so that a box cannot slip through a corner. */
  low(): number {
    return this.direction < 0 ? Math.min(this.at, nextDouble(this.passed, -1)) : this.at;
  }

  high(): number {
    const end = this.at + this.size;
    return this.direction > 0 ? Math.max(end, nextDouble(this.passed, 1)) : end;
  }
}

/**
 * Moves a box from a free place, and gives where it ends. It goes from one face to the next in order of time, and
 * passes a face only if nothing is behind it, so rounding can never put it in a wall. An axis that is held loses that
 * time and goes on when the wall ends, just as it would in many small moves.
 */
export function slide(obstacles: Obstacles, from: Pair, by: Pair, sides: Sides): Pair {
  return new Slide(obstacles, from, by).run(sides);
}

class Slide {
  private readonly tracks: [Track, Track];
  private readonly slack: number;
  private time = 0;

  constructor(
    private readonly obstacles: Obstacles,
    from: Pair,
    by: Pair,
  ) {
    const { size, slack } = obstacles.scene;
    this.slack = slack;
    this.tracks = [new Track(0, from[0], size[0], by[0], slack), new Track(1, from[1], size[1], by[1], slack)];
  }

  run(sides: Sides): Pair {
    const [x, y] = this.tracks;
    let left = mostSteps(this.obstacles.scene.grid);
    for (; left > 0; left--) {
      this.plan(x, y);
      this.plan(y, x);
      if (x.when === NEVER && y.when === NEVER) break;
      const [first, other] = y.when < x.when ? [y, x] : [x, y];
      this.advance(first.when, sides);
      first.at = first.stop;
      if (x.when === y.when) other.at = other.stop;
      // At an exact corner x goes first, which lands the box on top, unless that would skip a gap of its own width.
      if (x.when === y.when && this.isBesideWall(y, x) && !this.isBesideWall(x, y)) this.arrive(y, x);
      else this.arrive(first, other);
    }
    if (left > 0) this.advance(1, sides);
    for (const axis of AXES) {
      const track = this.tracks[axis];
      if (track.heldBy)
        sides[sideOf(axis, track.direction)] = (this.ahead(track, this.tracks[across(axis)]) ?? track.heldBy).hit;
    }
    return [x.at, y.at];
  }

  private plan(track: Track, other: Track): void {
    const { axis, direction, size, at } = track;
    track.when = NEVER;
    if (direction === 0 || track.heldBy) return;
    track.face = this.obstacles.nextFace(axis, direction, track.passed);
    let stop = flushAgainst(track.face, size, direction);
    track.stopsAtFace = true;
    if (other.heldBy) {
      const clear = direction > 0 ? other.heldBy.high[axis] : flushBefore(other.heldBy.low[axis], size);
      track.stopsAtFace = !((clear - stop) * direction < 0);
      if (!track.stopsAtFace) stop = clear;
    }
    track.stop = (stop - at) * direction > 0 ? stop : at;
    if (track.stop === at) track.when = this.time;
    else if ((track.placeAt(1) - stop) * direction > 0)
      track.when = Math.min(Math.max(track.since + (stop - track.from) / track.by, this.time), 1);
  }

  private advance(time: number, sides: Sides): void {
    for (const track of this.tracks) {
      const { at, stop, direction, heldBy } = track;
      if (heldBy && time > this.time) sides[sideOf(track.axis, direction)] = heldBy.hit;
      if (heldBy || direction === 0) continue;
      const place = track.placeAt(time);
      track.at = direction > 0 ? Math.min(Math.max(place, at), stop) : Math.max(Math.min(place, at), stop);
    }
    this.time = time;
  }

  private arrive(track: Track, other: Track): void {
    // The axis that was waiting goes first: that is how a box finds a gap of its own size.
    if (other.heldBy && this.pass(other, track)) return;
    if (track.stopsAtFace && !this.pass(track, other) && other.heldBy) this.pass(other, track);
  }

  /** Lets a track through the face that it has reached, or holds it there. */
  private pass(track: Track, other: Track): boolean {
    const obstacle = this.ahead(track, other);
    if (obstacle && !this.dodge(track, other, obstacle)) {
      track.heldBy = obstacle;
      return false;
    }
    if (track.heldBy) track.restart(track.at, this.time);
    track.passed = track.face;
    return true;
  }

  /** Steps round an obstacle that is in the way by no more than rounding, as at a seam. */
  private dodge(track: Track, other: Track, { low, high }: Obstacle): boolean {
    if (!((track.face - track.dodged) * track.direction > 0)) return false;
    const { axis, at, size } = other;
    const place = high[axis] - at <= this.slack ? high[axis] : flushBefore(low[axis], size);
    if (!(Math.abs(place - at) <= this.slack)) return false;
    // A corner that the other axis is freely running into is no seam.
    if (other.direction === (place === high[axis] ? -1 : 1) && !this.isLanding(other, track)) return false;
    if (this.obstacles.at(pairOf(axis, place, track.at)) || this.beyond(track, place, place + size)) return false;
    other.restart(place, this.time);
    track.dodged = track.face;
    return true;
  }

  /** Whether a track is held, or will be within a hair. */
  private isLanding(track: Track, other: Track): boolean {
    const face = track.lead() + track.direction * this.slack;
    return (track.heldBy ?? this.beyond(track, other.at, other.at + other.size, face)) !== undefined;
  }

  private ahead(track: Track, other: Track): Obstacle | undefined {
    return this.beyond(track, other.low(), other.high());
  }

  /** Whether the track would be held if the other were a hair further back. */
  private isBesideWall(track: Track, other: Track): boolean {
    const back = other.at - other.direction * this.slack;
    return this.beyond(track, back, back + other.size) !== undefined;
  }

  /** What lies just behind the face that a track has reached, between two places on the other axis. */
  private beyond(track: Track, from: number, to: number, face = track.face): Obstacle | undefined {
    const { axis, direction, at, size } = track;
    const lead = track.lead();
    const back = nextDouble(lead - direction * this.slack, -direction);
    const low = direction > 0 ? Math.max(at, back) : Math.min(lead, nextDouble(face, -1));
    const high = direction > 0 ? Math.max(lead, nextDouble(face, 1)) : Math.min(at + size, back);
    const topsFrom = axis === 1 && direction > 0 ? back : NEVER;
    return this.obstacles.within(pairOf(axis, low, from), pairOf(axis, high, to), across(axis), topsFrom);
  }
}
