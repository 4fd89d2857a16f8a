// `pnpm soak [game…] [--hours N] [--seed S]`: bots play each game for hours, under every check that it has.
import { parseArgs } from "node:util";
import { printable } from "@gridcade/diagnostics";
import { megabytes } from "./heap.js";
import { coursesOf, SOAK_PLANS, soak } from "./soak.js";

const GAMES = Object.keys(SOAK_PLANS);
const MOST_HOURS = 1000;

function refuse(cause: string): never {
  console.error(`${printable(cause)}\nUsage: pnpm soak [${GAMES.join(" | ")}]… [--hours 10] [--seed 1]`);
  process.exit(2);
}

function readArguments(): { names: string[]; hours: number; seed: string } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { hours: { type: "string", default: "10" }, seed: { type: "string", default: "1" } },
    });
    const unknown = positionals.find((name) => !GAMES.includes(name));
    if (unknown !== undefined) refuse(`There is no game called "${unknown}".`);
    const hours = Number(values.hours);
    if (!(hours > 0 && hours <= MOST_HOURS)) refuse(`--hours takes a number above 0, up to ${MOST_HOURS}.`);
    return { names: positionals.length > 0 ? positionals : GAMES, hours, seed: values.seed };
  } catch (error) {
    return refuse((error as Error).message);
  }
}

const { names, ...options } = readArguments();
console.log("| game | course | ticks | games | heap, start and end | processor time |");
console.log("| --- | --- | --- | --- | --- | --- |");
for (const [name, load] of Object.entries(SOAK_PLANS).filter(([known]) => names.includes(known))) {
  const { plan } = await load();
  for (const course of coursesOf(plan)) {
    const before = process.cpuUsage();
    try {
      const { ticks, games, heap } = soak(plan, course, options);
      const { user, system } = process.cpuUsage(before);
      const weights = `${megabytes(heap.start)}, ${megabytes(heap.end)}`;
      const seconds = Math.round((user + system) / 1e6);
      console.log(`| ${name} | ${course} | ${ticks.toLocaleString("en")} | ${games} | ${weights} | ${seconds} s |`);
    } catch (error) {
      console.error(`${name}, ${course}, failed:`, error);
      process.exitCode = 1;
    }
  }
}
