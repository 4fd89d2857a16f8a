// `pnpm bench [--cpu] [suite…]` prints the tables of docs/performance.md. A suite is a file in `suites/`.
import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import type { Figure, Ratio } from "./measure.js";
import { reportOf } from "./report.js";

const SUITES = readdirSync(new URL("suites", import.meta.url))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.slice(0, -3));
/** These take many minutes and have pages of their own, so they run only when named. */
const ONLY_BY_NAME = [
  "dungeon-balance",
  "generated-levels",
  "netplay",
  "playtest-games",
  "playtest-maps",
  "tower-defense-hard",
];

const flags = process.argv.slice(2).filter((word) => word === "--cpu");
const asked = process.argv.slice(2).filter((word) => word !== "--cpu");
const unknown = asked.filter((name) => !SUITES.includes(name));
if (unknown.length > 0) {
  console.error(`There is no suite called ${unknown.join(", ")}. The suites are ${SUITES.join(", ")}.`);
  process.exit(2);
}

const lines: (Figure | Ratio)[] = [];
for (const name of asked.length > 0 ? asked : SUITES.filter((suite) => !ONLY_BY_NAME.includes(suite))) {
  console.error(`${name}…`);
  // A process each, so that no suite meets the heap or the compiler's guesses that another left.
  const execArgv = [...process.execArgv, "--expose-gc"];
  const suite = fork(new URL("run-suite.ts", import.meta.url), [name, ...flags], { execArgv });
  suite.on("message", (found: (Figure | Ratio)[]) => lines.push(...found));
  const [status] = await once(suite, "close");
  if (status !== 0) process.exitCode = 1;
}
console.log(reportOf(lines));
