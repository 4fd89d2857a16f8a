import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../testing/outside-project.js";

export interface Manifest {
  readonly private?: boolean;
  readonly bin?: Record<string, string>;
  readonly dependencies?: Record<string, string>;
  readonly devDependencies?: Record<string, string>;
  readonly peerDependencies?: Record<string, string>;
  readonly peerDependenciesMeta?: Record<string, { readonly optional?: boolean }>;
  readonly exports?: Record<string, string | { readonly "@gridcade/source": string }>;
  readonly publishConfig?: { readonly exports?: Record<string, unknown> };
}

export function fileOf(name: string, path: string): string {
  return join(ROOT, "packages", name, path);
}

export function manifestOf(name: string): Manifest {
  return JSON.parse(readFileSync(fileOf(name, "package.json"), "utf8"));
}

/** The folders of the published packages. */
export const PUBLISHED: readonly string[] = readdirSync(join(ROOT, "packages")).filter(
  (name) => existsSync(fileOf(name, "package.json")) && !manifestOf(name).private,
);

/** Those that are imported; `cli` is the only other. */
export const LIBRARIES: readonly string[] = PUBLISHED.filter((name) => !manifestOf(name).bin);

/** The modules that a user may import from a package: `.`, `./canvas`. Other entries are for this repository alone. */
export function entriesOf(name: string): string[] {
  return Object.keys(manifestOf(name).publishConfig?.exports ?? {}).filter((entry) => !/\.(?:json|css)$/.test(entry));
}

/** An entry's source file, from its package's folder. */
export function sourceOf(name: string, entry: string): string {
  const target = manifestOf(name).exports?.[entry] ?? "";
  return typeof target === "string" ? target : target["@gridcade/source"];
}

/** The peers that npm installs with a package. */
export function neededPeersOf(name: string): string[] {
  const { peerDependencies = {}, peerDependenciesMeta = {} } = manifestOf(name);
  return Object.keys(peerDependencies).filter((peer) => !peerDependenciesMeta[peer]?.optional);
}

export interface Example {
  readonly language: string;
  readonly code: string;
  /** What it says that it prints, in comments that start with an arrow. */
  readonly promised: readonly string[];
}

export function examplesOf(name: string): Example[] {
  return [...readFileSync(fileOf(name, "README.md"), "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms)].map(
    ([, language = "", code = ""]) => ({
      language,
      code,
      promised: [...code.matchAll(/\/\/ → (.*)/g)].map(([, line = ""]) => line),
    }),
  );
}
