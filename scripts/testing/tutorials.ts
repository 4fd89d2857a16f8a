import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./outside-project.js";

/** The files that a page of `docs/` has its reader write: each is a block of code under its name. */
export function filesOf(page: string): Record<string, string> {
  const blocks = readFileSync(join(ROOT, "docs", page), "utf8").matchAll(/^`(\S+)`\n\n```\w+\n(.*?)```/gms);
  return Object.fromEntries([...blocks].map(([, name, code]) => [name, code]));
}
