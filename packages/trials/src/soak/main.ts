// `pnpm soak [game…] [--budget N] [--seed S]`: a long `check` of each game, on all its levels.
import { parseArgs } from "node:util";
import { printable } from "@gridcade/diagnostics";
import { SOAKABLES } from "./games.js";
import { megabytes } from "./heap.js";
import { soak } from "./soak.js";

const GAMES = Object.keys(SOAKABLES);
/** In ticks, for each game. */
const BUDGET = 10_000_000;

function refuse(cause: string): never {
  console.error(`${printable(cause)}\nUsage: pnpm soak [${GAMES.join(" | ")}]… [--budget ${BUDGET}] [--seed 1]`);
  process.exit(2);
}

function readArguments(): { names: string[]; budget: number; seed: string } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { budget: { type: "string", default: String(BUDGET) }, seed: { type: "string", default: "1" } },
    });
    const unknown = positionals.find((name) => !GAMES.includes(name));
    if (unknown !== undefined) refuse(`There is no game called "${unknown}".`);
    const budget = Number(values.budget);
    if (!(Number.isSafeInteger(budget) && budget > 0)) refuse("--budget takes a whole number of ticks above 0.");
    return { names: positionals.length > 0 ? positionals : GAMES, budget, seed: values.seed };
  } catch (error) {
    return refuse((error as Error).message);
  }
}

const { names, budget, seed } = readArguments();
console.log("| game | level | heap, start and end | processor time |");
console.log("| --- | --- | --- | --- |");
for (const [name, soakable] of Object.entries(SOAKABLES).filter(([known]) => names.includes(known))) {
  const levels = Object.entries(soakable.levels());
  for (const [level, setup] of levels) {
    const before = process.cpuUsage();
    try {
      const heap = soak(soakable, setup, { budget: Math.ceil(budget / levels.length), seed });
      const { user, system } = process.cpuUsage(before);
      const seconds = Math.round((user + system) / 1e6);
      console.log(`| ${name} | ${level} | ${megabytes(heap.start)}, ${megabytes(heap.end)} | ${seconds} s |`);
    } catch (error) {
      console.error(`${name}, ${level}, failed:`, error);
      process.exitCode = 1;
    }
  }
}
