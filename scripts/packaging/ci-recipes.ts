import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { ROOT } from "../testing/outside-project.js";

export const PAGE: string = readFileSync(join(ROOT, "docs/ci.md"), "utf8");

/** The YAML under a heading of docs/ci.md. */
export function recipe(heading: string): unknown {
  return load(new RegExp(`^#+ ${heading}\n.*?\`\`\`yaml\n(.*?)\`\`\``, "ms").exec(PAGE)?.[1] ?? "");
}
