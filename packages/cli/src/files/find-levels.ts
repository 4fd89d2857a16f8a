import { isAbsolute, join, resolve } from "node:path";
import { UsageError } from "../exit.js";
import { kindOfPath } from "./read-file.js";

const LEVEL = /\.(?:tdl|ehm)$/i;

/**
 * The files that the arguments name, each once. A folder or a glob gives its levels, in order of name; an argument
 * that gives none stays in the list, to be reported among the others.
 */
export async function findLevels(paths: readonly string[]): Promise<{ path: string; found: boolean }[]> {
  const files = new Map<string, { path: string; found: boolean }>();
  for (const path of paths) {
    const matches = await expand(path);
    for (const match of matches.length > 0 ? matches : [path]) {
      if (!files.has(resolve(match))) files.set(resolve(match), { path: match, found: matches.length > 0 });
    }
  }
  const list = [...files.values()];
  if (!list.some(({ found }) => found)) throw new UsageError(`no level found at ${paths.join(", ")}`);
  return list;
}

async function expand(path: string): Promise<string[]> {
  const kind = kindOfPath(path);
  if (kind === "file") return [path];
  const { glob, isDynamicPattern } = await import("tinyglobby");
  const options = { ignore: ["**/node_modules/**"], expandDirectories: false };
  const pattern = process.platform === "win32" ? path.replaceAll("\\", "/") : path;
  let matches: string[] = [];
  if (kind === "folder") matches = (await glob("**/*", { ...options, cwd: path })).map((file) => join(path, file));
  else if (isDynamicPattern(pattern)) matches = await glob(pattern, { ...options, absolute: isAbsolute(path) });
  return matches.filter((file) => LEVEL.test(file)).sort();
}
