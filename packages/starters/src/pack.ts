import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { gzipSync } from "node:zlib";
import spawn from "cross-spawn";
import { createTar } from "nanotar";
import { assetsOf } from "./assets.js";
import { LIBRARIES, projectManifest } from "./manifest.js";

const TEMPLATES = join(import.meta.dirname, "../templates");

function filesIn(folder: string): Record<string, Uint8Array> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .sort();
  return Object.fromEntries(paths.map((path) => [relative(folder, path).replaceAll(sep, "/"), readFileSync(path)]));
}

function packLibraries(folder: string): void {
  const filters = LIBRARIES.map((name) => `--filter=@gridcade/${name}`);
  // Their `prepack` builds them, which under turbo has been done by now.
  const areBuilt = process.env.TURBO_HASH !== undefined;
  const flags = [`--config.ignore-scripts=${areBuilt}`, "--config.verify-deps-before-run=false"];
  const { status, stdout, stderr, error } = spawn.sync(
    "pnpm",
    [...filters, ...flags, "pack", "--pack-destination", folder],
    { cwd: import.meta.dirname, encoding: "utf8" },
  );
  if (status !== 0) throw error ?? new Error(`the libraries could not be packed:\n${stdout}${stderr}`);
  // With no version in its name, a newer tarball takes an older one's place in a project.
  for (const name of readdirSync(folder))
    renameSync(join(folder, name), join(folder, name.replace(/-\d+\.\d+\.\d+.*$/, ".tgz")));
}

/** Writes what `gridcade new` unpacks. A template is an archive, as npm would leave out its `.gitignore`. */
export function packStarters(folder: string): void {
  mkdirSync(join(folder, "vendor"), { recursive: true });
  packLibraries(join(folder, "vendor"));
  for (const template of ["platformer", "top-down", "blank"] as const) {
    const files = {
      "package.json": projectManifest(),
      ...filesIn(join(TEMPLATES, "common")),
      ...filesIn(join(TEMPLATES, template)),
      ...assetsOf(template),
    };
    const entries = Object.entries(files).map(([name, data]) => ({ name, data }));
    writeFileSync(join(folder, `${template}.tgz`), gzipSync(createTar(entries, { attrs: { mtime: 0 } }), { level: 9 }));
  }
}
