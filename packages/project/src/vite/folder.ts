import { readdirSync, readFileSync, statSync } from "node:fs";
import { relative } from "node:path";
import { decodeText } from "@gridcade/text-codec";
import { normalizePath } from "vite";
import type { Layout } from "./layout.js";

export interface ProjectFile {
  readonly path: string;
  /** From the project's root, for messages. */
  readonly shown: string;
  /** From its folder, with no extension: `caves/2-pit`. */
  readonly name: string;
}

/** All that is in a folder or below it and is not hidden, with 2 before 10. */
export function filesIn(layout: Layout, part: "levels" | "sounds" | "art"): ProjectFile[] {
  const folder = layout.find(part);
  if (!folder) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map(normalizePath)
    .filter((inner) => !/(?:^|\/)\./.test(inner) && statSync(`${folder}/${inner}`, { throwIfNoEntry: false })?.isFile())
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map((inner) => ({
      path: `${folder}/${inner}`,
      shown: normalizePath(relative(layout.root, `${folder}/${inner}`)),
      name: inner.replace(/\.[^./]*$/, ""),
    }));
}

/** @throws Error that names the file. */
export function readJson({ path, shown }: Pick<ProjectFile, "path" | "shown">): unknown {
  try {
    return JSON.parse(decodeText(readFileSync(path)).text);
  } catch (cause) {
    throw new Error(`${shown} cannot be read as JSON: ${(cause as Error).message}`, { cause });
  }
}

/** @throws Error if two files give one name. */
export function refuseClashes(
  kind: string,
  named: readonly (readonly [name: string, file: ProjectFile])[],
  advice = "rename one",
): void {
  const owners = new Map<string, ProjectFile>();
  for (const [name, file] of named) {
    const owner = owners.get(name) ?? file;
    if (owner !== file) throw new Error(`${owner.shown} and ${file.shown} both give the ${kind} "${name}": ${advice}`);
    owners.set(name, file);
  }
}
