import { type DungeonStyle, generateDungeon } from "@gridcade/dungeon-gen";
import { findRegions } from "@gridcade/grid-collision";
import { RNG, Map as RotMap } from "rot-js";
import { type Figure, figure, medians, ms, type Suite, times } from "../measure.js";

const [WIDTH, HEIGHT] = [80, 50];
const STYLES = ["rooms", "caves", "maze"] as const;

const ours = (style: DungeonStyle, seed: number, width = WIDTH, height = HEIGHT): Uint8Array =>
  generateDungeon({ seed, width, height, style }).blocked;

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

async function compare(style: DungeonStyle, peer: string, theirs: (seed: number) => Uint8Array): Promise<Figure> {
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
  let seed = 0;
  const time = await medians({ ours: () => ours(style, ++seed), theirs: () => theirs(++seed) });
  return {
    work: `generate connected ${style}, ${WIDTH} x ${HEIGHT}`,
    result: `${ms(time.ours)}: ${times(time.theirs / time.ours)} as fast as \`rot-js\` ${peer} (${ms(time.theirs)})`,
  };
}

async function scaling(): Promise<Figure> {
  const results: string[] = [];
  for (const style of STYLES) {
    const time = await medians({ small: () => ours(style, 1, 256, 256), large: () => ours(style, 1, 2048, 2048) });
    const perCell = (milliseconds: number, side: number): string => figure((milliseconds * 1e6) / (side * side), "");
    results.push(`${style} ${perCell(time.small, 256)} and ${perCell(time.large, 2048)} ns`);
  }
  return { work: "generate a dungeon, for each cell: at 256 x 256, and at 2048 x 2048", result: results.join("; ") };
}

export const run: Suite = async () => [
  await compare("rooms", "Uniform at its default, a tenth of the map in rooms", (seed) => uniform(seed, 0.1)),
  await compare("rooms", "Uniform with as much of the map in rooms as ours", (seed) => uniform(seed, OUR_SHARE)),
  await compare("caves", "Cellular with `connect`", cellular),
  await scaling(),
];
