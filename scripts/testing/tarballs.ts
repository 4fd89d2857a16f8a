import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { neededPeersOf, PUBLISHED } from "../packaging/published.js";
import { must, type Outcome, ROOT, run } from "./outside-project.js";

const MANIFEST = '{ "private": true, "type": "module" }';
const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

function testFolder(): string {
  process.env.GRIDCADE_TEST_FOLDER ??= mkdtempSync(join(tmpdir(), "gridcade-tests-"));
  return process.env.GRIDCADE_TEST_FOLDER;
}

/** The folder where every published package, as it was last built, is packed and installed with npm: once a run. */
export function sharedInstall(): string {
  const installed = join(testFolder(), "installed");
  if (existsSync(installed)) return installed;
  const folder = mkdtempSync(`${installed}-`);
  const filters = PUBLISHED.map((name) => `--filter=@gridcade/${name}`);
  // `prepack` would build again what turbo has built.
  must(run(ROOT, "pnpm", [...filters, "--config.ignore-scripts=true", "pack", "--pack-destination", folder]));
  const tarballs = readdirSync(folder).map((file) => `./${file}`);
  writeFileSync(join(folder, "package.json"), MANIFEST);
  // Nested, a package's folder holds all that it brings, so that a copy of it is that package installed alone.
  const flags = ["--install-strategy=nested", "--prefer-offline", "--no-audit", "--no-fund"];
  must(run(folder, "npm", ["install", ...flags, ...tarballs]));
  try {
    renameSync(folder, installed);
  } catch (error) {
    // Another worker may have been first.
    if (!existsSync(installed)) throw error;
  }
  return installed;
}

/** Vitest calls this before the first package test, and what it returns after the last. */
export function setup(): () => void {
  const given = process.env.GRIDCADE_TEST_FOLDER;
  sharedInstall();
  return () => given ?? remove(testFolder());
}

export function tarballOf(name: string): string {
  const folder = sharedInstall();
  return join(folder, readdirSync(folder).find((file) => file.startsWith(`gridcade-${name}-`)) as string);
}

export interface OutsideProject {
  readonly folder: string;
  run(command: string, args: readonly string[]): Outcome;
  /** Type-checks a TypeScript module as a user's project would, runs it, and gives what it printed. */
  runTypeScript(source: string, through?: "import" | "require"): string;
  addExcalibur(): void;
  buildWithVite(): void;
  remove(): void;
}

/** A user's project outside the repo, which has these packages installed, with the peers that they need, and no other. */
export function projectWith(packages: readonly string[]): OutsideProject {
  // The space finds a path that is not quoted.
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "gridcade user-")));
  writeFileSync(join(folder, "package.json"), MANIFEST);
  for (const path of new Set([".bin", ...packages.flatMap((name) => [`@gridcade/${name}`, ...neededPeersOf(name)])])) {
    const from = join(sharedInstall(), "node_modules", path);
    cpSync(from, join(folder, "node_modules", path), { recursive: true, verbatimSymlinks: true });
  }
  const node = (...words: string[]): string => must(run(folder, process.execPath, words));
  return {
    folder,
    run: (command, args) => run(folder, command, args),
    runTypeScript(source, through = "import") {
      // A .cts file's imports are compiled to require(); under node16, they fail unless the types are CommonJS too.
      const [file, module] = through === "import" ? ["main.mts", "nodenext"] : ["main.cts", "node16"];
      writeFileSync(join(folder, file), source);
      node(join(ROOT, "node_modules/typescript/bin/tsc"), "--strict", "--module", module, "--target", "es2023", file);
      return node(file.replace("ts", "js")).trimEnd();
    },
    addExcalibur() {
      const excalibur = realpathSync(join(ROOT, "packages/render-loop/node_modules/excalibur"));
      // On Windows a junction needs no rights, as a link does.
      symlinkSync(excalibur, join(folder, "node_modules/excalibur"), "junction");
    },
    buildWithVite: () => void node(join(ROOT, "node_modules/vite/bin/vite.js"), "build"),
    remove: () => remove(folder),
  };
}
