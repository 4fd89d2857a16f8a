import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { ROOT } from "../testing/outside-project.js";

export const PAGE: string = readFileSync(join(ROOT, "docs/ci.md"), "utf8");

/** The game that docs/playtest.md shows. */
export const GAME: string = /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/playtest.md"), "utf8"))?.[1] ?? "";

/** The YAML under a heading of docs/ci.md. */
export function recipe(heading: string): unknown {
  return load(new RegExp(`^#+ ${heading}\n.*?\`\`\`yaml\n(.*?)\`\`\``, "ms").exec(PAGE)?.[1] ?? "");
}
