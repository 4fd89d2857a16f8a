import { type DungeonStyle, generateDungeon } from "@gridcade/dungeon-gen";
import { findRegions } from "@gridcade/grid-collision";
import { RNG, Map as RotMap } from "rot-js";
import { mediansInTurns } from "../in-turns.js";
import { type Figure, figure, type Ratio, type Suite } from "../measure.js";

const [WIDTH, HEIGHT] = [80, 50];
/** A sample is this many dungeons, so that it takes in the garbage that they leave. */
const BATCH = 20;
const LARGEST = 2048;

const ours = (style: DungeonStyle, seed: number, width = WIDTH, height = HEIGHT): Uint8Array =>
  generateDungeon({ seed, width, height, style }).blocked;

/** The lists of features are worked out when first read. */
function featuresOf(style: DungeonStyle, seed: number): unknown {
  const { doors, corridors, deadEnds, chokepoints } = generateDungeon({ seed, width: WIDTH, height: HEIGHT, style });
  return [doors, corridors, deadEnds, chokepoints];
}

/** The share of the map inside the border that our rooms take, which is how Uniform is told when to stop. */
const OUR_SHARE =
  Array.from({ length: 100 }, (_, seed) => generateDungeon({ seed, width: WIDTH, height: HEIGHT, style: "rooms" }))
    .flatMap(({ rooms }) => rooms)
    .reduce((sum, { area }) => sum + area, 0) /
  (100 * (WIDTH - 2) * (HEIGHT - 2));

function uniform(seed: number, roomDugPercentage: number): Uint8Array {
  RNG.setSeed(seed);
  const blocked = new Uint8Array(WIDTH * HEIGHT);
  new RotMap.Uniform(WIDTH, HEIGHT, { roomDugPercentage }).create((x, y, wall) => {
    blocked[y * WIDTH + x] = wall;
  });
  return blocked;
}

function cellular(seed: number): Uint8Array {
  RNG.setSeed(seed);
  const blocked = new Uint8Array(WIDTH * HEIGHT);
  const map = new RotMap.Cellular(WIDTH, HEIGHT).randomize(0.5);
  // As many generations as our own caves are smoothed for.
  map.create();
  map.create();
  map.connect((x, y, wall) => {
    blocked[y * WIDTH + x] = wall;
  }, 0);
  return blocked;
}

function compare(style: DungeonStyle, peer: string, theirs: (seed: number) => Uint8Array, rounds: number): Ratio[] {
  // Two generators never give the same map. What they must agree on is that it is in one piece.
  for (let seed = 1; seed <= 20; seed++) {
    for (const [maker, blocked] of [
      ["dungeon-gen", ours(style, seed)],
      [peer, theirs(seed)],
    ] as const) {
      const pieces = findRegions({ width: WIDTH, height: HEIGHT, blocked }).sizes.length;
      if (pieces !== 1) throw new Error(`${maker} made ${style} in ${pieces} pieces from seed ${seed}`);
    }
  }
  const batchOf = (generate: (seed: number) => unknown): (() => void) => {
    let seed = 0;
    return () => {
      for (let made = 0; made < BATCH; made++) generate(++seed);
    };
  };
  const time = mediansInTurns(
    {
      unread: batchOf((seed) => ours(style, seed)),
      read: batchOf((seed) => featuresOf(style, seed)),
      theirs: batchOf(theirs),
    },
    rounds,
  );
  const row = (lists: string, ourTime: number): Ratio => ({
    work: `connected ${style}, ${WIDTH} x ${HEIGHT}, ${lists}`,
    against: `\`rot-js\` ${peer}`,
    ours: ourTime / BATCH,
    theirs: time.theirs / BATCH,
  });
  const unread = row("not counting the four feature lists", time.unread);
  return style === "rooms"
    ? [row("with the four feature lists read", time.read), unread]
    : [{ ...unread, target: { asFast: 20 } }];
}

/** Each sample covers the same area, so that small dungeons pay for their garbage as a large one does. */
function scaling(style: DungeonStyle): Figure {
  let seed = 0;
  const cover = (side: number) => (): void => {
    for (let made = 0; made < (LARGEST / side) ** 2; made++) ours(style, ++seed, side, side);
  };
  const time = mediansInTurns({ small: cover(256), medium: cover(1024), large: cover(LARGEST) }, 3);
  return {
    work: `${style}, for each cell: at 256, 1024 and 2048 cells a side`,
    result: Object.values(time)
      .map((milliseconds) => figure((milliseconds * 1e6) / LARGEST ** 2, " ns"))
      .join(", "),
  };
}

export const run: Suite = async () => [
  ...compare("rooms", "Uniform at its default, a tenth of the map in rooms", (seed) => uniform(seed, 0.1), 200),
  ...compare("rooms", "Uniform with as much of the map in rooms as ours", (seed) => uniform(seed, OUR_SHARE), 20),
  ...compare("caves", "Cellular with `connect`", cellular, 12),
  scaling("rooms"),
  scaling("caves"),
  scaling("maze"),
];
