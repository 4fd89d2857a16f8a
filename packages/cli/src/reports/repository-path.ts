import { isAbsolute, relative, resolve, sep } from "node:path";

/** A code host knows files from the top of the checkout, with `/`, wherever in it the command ran. */
export function repositoryPath(path: string): string {
  const top = process.env.GITHUB_WORKSPACE || process.env.CI_PROJECT_DIR || ".";
  const inside = [top, "."]
    .map((from) => relative(from, path))
    .find((way) => !isAbsolute(way) && way.split(sep)[0] !== "..");
  return (inside === undefined ? resolve(path) : inside || ".").replaceAll(sep, "/");
}
