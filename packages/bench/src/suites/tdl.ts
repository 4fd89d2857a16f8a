import { deepStrictEqual } from "node:assert";
import { parseTdl, type Spawn } from "@gridcade/tdl-parser";
import { bytesKept } from "../bytes-kept.js";
import { mediansInTurns } from "../in-turns.js";
import { medians, ms, type Ratio, type Suite, times } from "../measure.js";

interface Shape {
  readonly perWave: number;
  readonly delay: (index: number) => number;
  readonly space?: string;
}

// Short enough that a million monsters stay within the limit on a file's size.
const USUAL: Shape = { perWave: 100, delay: (index) => (index % 30) / 10 };
const SHAPES: Record<string, Shape> = {
  "in waves of 100": USUAL,
  "in waves of 10, with spaces and delays such as 0.6000000000000001": {
    perWave: 10,
    delay: (index) => (index % 30) * 0.1,
    space: " ",
  },
};

function levelOf(spawns: number, { perWave, delay, space = "" }: Shape): string {
  const spawn = (index: number): string => `(${(index % 9) + 1},${space}${delay(index)})`;
  const waves = Array.from({ length: spawns / perWave }, (_, wave) =>
    Array.from({ length: perWave }, (_, index) => spawn(wave * perWave + index)).join(`${space}_${space}`),
  );
  return `LIFE=20\nMONEY=100\nPATH=5D3R9U3R\nWAVES=[${waves.join(`];${space}[`)}]\n`;
}

/** The floor: the same objects, with no check and no positions. */
function scan(text: string): Spawn[] {
  const spawns: Spawn[] = [];
  const pattern = /\((\d+), ?([\d.]+)\)/g;
  for (let found = pattern.exec(text); found; found = pattern.exec(text))
    spawns.push({ id: Number(found[1]), delay: Number(found[2]) });
  return spawns;
}

export const run: Suite = async () => {
  const ratios: Ratio[] = [];
  for (const [name, shape] of Object.entries(SHAPES)) {
    const text = levelOf(100_000, shape);
    deepStrictEqual(parseTdl(text).level?.waves.flat(), scan(text));
    const time = mediansInTurns({ ours: () => parseTdl(text), theirs: () => scan(text) }, 31);
    ratios.push({ work: `parse 100,000 spawns ${name}`, against: "a bare regex scan", ...time, target: { asLong: 6 } });
  }

  const [small, large, largest] = [levelOf(200, USUAL), levelOf(100_000, USUAL), levelOf(1_000_000, USUAL)];
  deepStrictEqual(parseTdl(largest).diagnostics, []);
  const time = await medians({
    small: () => parseTdl(small),
    large: () => parseTdl(large),
    largest: () => parseTdl(largest),
  });
  const [kept, keptOfLargest] = [large, largest].map((text) => bytesKept(() => parseTdl(text))) as [number, number];
  return [
    ...ratios,
    { work: "parse a level of 200 spawns", result: ms(time.small) },
    {
      work: "parse 1,000,000 spawns, against 100,000",
      result: `${ms(time.largest)}: ${times(time.largest / time.large)} the time, ${times(keptOfLargest / kept)} the memory kept`,
    },
  ];
};
