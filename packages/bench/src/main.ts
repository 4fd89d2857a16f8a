// `pnpm bench [suite…]` prints a Markdown table for docs/performance.md.
import { cpus } from "node:os";
import type { Suite } from "./measure.js";

const SUITES: Record<string, () => Promise<{ run: Suite }>> = {
  boxes: () => import("./suites/boxes.js"),
  "dungeon-balance": () => import("./suites/dungeon-balance.js"),
  "dungeon-gen": () => import("./suites/dungeon-gen.js"),
  editor: () => import("./suites/editor.js"),
  "egg-hunter": () => import("./suites/egg-hunter.js"),
  tdl: () => import("./suites/tdl.js"),
  "tower-defense": () => import("./suites/tower-defense.js"),
};

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !Object.hasOwn(SUITES, name));
if (unknown.length > 0) {
  console.error(`There is no suite called ${unknown.join(", ")}. The suites are ${Object.keys(SUITES).join(", ")}.`);
  process.exit(2);
}

console.log(
  `Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model}\n\n| work | result |\n| --- | --- |`,
);
for (const [name, load] of Object.entries(SUITES)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for (const { work, result } of await (await load()).run()) console.log(`| ${work} | ${result} |`);
}
