import { parseTdl } from "@gridcade/tdl-parser";
import { medians, ms, type Suite } from "../measure.js";

function levelOf(spawns: number): string {
  const wave = `[${Array.from({ length: 100 }, (_, index) => `(${(index % 10) + 1},${(index % 30) / 10})`).join("_")}]`;
  return `LIFE=20\nMONEY=100\nPATH=5D3R9U3R\nWAVES=${Array(spawns / 100)
    .fill(wave)
    .join(";")}\n`;
}

export const run: Suite = async () => {
  const [small, large] = [levelOf(200), levelOf(100_000)];
  const time = await medians({ small: () => parseTdl(small), large: () => parseTdl(large) });
  return [
    { work: "parse a level of 200 monsters", result: ms(time.small) },
    { work: "parse a level of 100,000 monsters", result: ms(time.large) },
  ];
};
