import { createPairFinder, moveBox } from "@gridcade/grid-collision";
import { createRandom, nextFloat, type Random } from "@gridcade/random";
import Flatbush from "flatbush";
import { mediansInTurns } from "../in-turns.js";
import { type Figure, figure, ms, type Ratio, type Suite, times } from "../measure.js";

const BOXES = 10_000;
/** The world's side for that many. It grows with their number, so that they stay as crowded. */
const SIDE = 3000;
const BOXES_PER_CLUSTER = 500;
const FRAMES_CHECKED = 5;
/** A sample is this many frames, so that it takes in the garbage that they leave. */
const BATCH = 3;

interface Body {
  x: number;
  y: number;
  readonly width: number;
  readonly height: number;
  readonly byX: number;
  readonly byY: number;
}
type Visit = (a: number, b: number) => void;
interface Found {
  /** In the mean frame. */
  readonly pairs: number;
  /** Of every pair so far, in any order. */
  readonly digest: number;
}
type Layout = "even" | "mixed sizes" | "clustered";

const bell = (random: Random): number => nextFloat(random, -1, 1) + nextFloat(random, -1, 1) + nextFloat(random, -1, 1);

function scatter(layout: Layout, count: number): Body[] {
  const random = createRandom(1, layout);
  const side = SIDE * Math.sqrt(count / BOXES);
  const anywhere = (): [number, number] => [nextFloat(random, 0, side), nextFloat(random, 0, side)];
  const clusters = Array.from({ length: count / BOXES_PER_CLUSTER }, anywhere);
  return Array.from({ length: count }, (_, index) => {
    const [x, y] = layout === "clustered" ? (clusters[index % clusters.length] as [number, number]) : anywhere();
    const spread = layout === "clustered" ? 60 : 0;
    // From 4 to 400, and twice as large is three times as rare.
    const size = layout === "mixed sizes" ? Math.min(400, 4 / nextFloat(random) ** 0.63) : 12;
    return {
      x: x + spread * bell(random),
      y: y + spread * bell(random),
      width: size * nextFloat(random, 0.75, 1.25),
      height: size * nextFloat(random, 0.75, 1.25),
      byX: nextFloat(random, -1, 1),
      byY: nextFloat(random, -1, 1),
    };
  });
}

/** Moves the bodies to and fro, so that clusters last, and hands each frame to `findPairs`. */
function framesOf(bodies: Body[], findPairs: (bodies: Body[], visit: Visit) => void): (frames: number) => Found {
  let frame = 0;
  let pairs = 0;
  let digest = 0;
  const visit: Visit = (a, b) => {
    pairs++;
    digest = (digest + Math.imul(a + 1, Math.imul(b, b) ^ 0x5bd1e995)) | 0;
  };
  return (frames) => {
    pairs = 0;
    for (const end = frame + frames; frame < end; frame++) {
      const way = frame % 40 < 20 ? 1 : -1;
      for (const body of bodies) {
        body.x += way * body.byX;
        body.y += way * body.byY;
      }
      findPairs(bodies, visit);
    }
    return { pairs: pairs / frames, digest };
  };
}

const finder = createPairFinder();

function ours(bodies: Body[], visit: Visit): void {
  finder.clear();
  for (const { x, y, width, height } of bodies) finder.add(x, y, width, height);
  finder.forEachPair(visit);
}

function flatbush(bodies: Body[], visit: Visit): void {
  const tree = new Flatbush(bodies.length);
  for (const { x, y, width, height } of bodies) tree.add(x, y, x + width, y + height);
  tree.finish();
  let a = 0;
  // A filter that keeps nothing spares it the lists of results.
  const filter = (b: number): boolean => {
    if (a < b) visit(a, b);
    return false;
  };
  for (; a < bodies.length; a++) {
    const { x, y, width, height } = bodies[a] as Body;
    tree.search(x, y, x + width, y + height, filter);
  }
}

function compare(layout: Layout): Ratio {
  const ourFrames = framesOf(scatter(layout, BOXES), ours);
  const theirFrames = framesOf(scatter(layout, BOXES), flatbush);
  const [found, wanted] = [ourFrames(FRAMES_CHECKED), theirFrames(FRAMES_CHECKED)];
  if (found.pairs !== wanted.pairs || found.digest !== wanted.digest) {
    throw new Error(`${layout}: we found ${JSON.stringify(found)}, and flatbush ${JSON.stringify(wanted)}`);
  }
  const time = mediansInTurns({ ours: () => ourFrames(BATCH), theirs: () => theirFrames(BATCH) }, 24);
  return {
    work: `pairs among 10,000 moving boxes, ${layout} (${figure(found.pairs, " pairs")})`,
    against: "`flatbush`, rebuilt each frame",
    ours: time.ours / BATCH,
    theirs: time.theirs / BATCH,
    target: { asFast: 4 },
  };
}

function scaling(layout: Layout): Figure {
  const [usual, many] = [framesOf(scatter(layout, BOXES), ours), framesOf(scatter(layout, 10 * BOXES), ours)];
  const time = mediansInTurns({ usual: () => usual(10), many: () => many(1) }, 8);
  return {
    work: `pairs among 100,000 moving boxes, ${layout}`,
    result: `${ms(time.many)}: ${times(time.many / time.usual)} the time a box of 10,000`,
  };
}

function running(): Figure {
  const level = { width: 100, height: 10, blocked: new Uint8Array(1000).fill(1, 900) };
  const runAll = (): void => {
    for (let at = 0; at < BOXES; at++)
      moveBox(level, { x: at / 7, y: 130, width: 12, height: 14 }, 2.5, 0.5, { cellSize: 16 });
  };
  return { work: "`moveBox` for 10,000 boxes that run on a floor", result: ms(mediansInTurns({ runAll }, 8).runAll) };
}

const LAYOUTS = ["even", "mixed sizes", "clustered"] as const;

export const run: Suite = async () => [...LAYOUTS.map(compare), ...LAYOUTS.map(scaling), running()];
