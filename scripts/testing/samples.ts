import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./outside-project.js";

/** Other people's real files, which are not ours to ship. Tests that need them are skipped where they are absent. */
export function corpusFolder(name: string): string {
  return join(process.env.GRIDCADE_CORPUS ?? join(ROOT, "../shared/corpus"), name);
}

export function fixtureFolder(name: string): string {
  return join(ROOT, "fixtures", name);
}

/** Each file of a folder with its expected answer; none where the folder is absent. */
export function answers(folder: string): object[] {
  if (!existsSync(folder)) return [];
  const expected: Record<string, object> = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));
  return Object.entries(expected).map(([name, answer]) => ({
    name,
    bytes: readFileSync(join(folder, name)),
    ...answer,
  }));
}
