import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Rolldown } from "vite";
import {
  ANNOUNCEMENT_FILE,
  hashOf,
  isPage,
  OFFLINE_VERSION,
  PAGE_SCRIPT_FILE,
  type Release,
  releaseFile,
  WORKER_FILE,
} from "../offline/release.js";
import { editableIn, listFiles, pathsIn } from "./list-release.js";
import { themeColourOf, withOfflineTags, withoutOfflineTags } from "./offline-tags.js";
import { type ManifestOptions, manifestFiles } from "./web-manifest.js";

export interface OfflineOptions extends ManifestOptions {
  /** Matches the paths in the build, such as `trailer.mp4`, that are never kept. */
  readonly exclude?: RegExp;
  /** Files, and folders with their last slash, that may be edited where the build is hosted, as content folders may. */
  readonly editable?: readonly string[];
}

const OLD_LIST = /^offline-[\da-f]{16}\.json$/;

/** One script, for a worker or a page, that calls a function of one of the kit's entries. */
async function scriptCalling(entry: string, name: string, argument = ""): Promise<string> {
  const { build } = await import("vite");
  // With no extension, as it is TypeScript in the repository and JavaScript in the package.
  const module = fileURLToPath(new URL(`../${entry}/index`, import.meta.url));
  const input = "\0gridcade:offline";
  const code = `import { ${name} } from ${JSON.stringify(module)}; ${name}(${argument});`;
  const { output } = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    define: { "process.env.NODE_ENV": '"production"' },
    plugins: [
      { name: input, resolveId: (id) => (id === input ? id : null), load: (id) => (id === input ? code : null) },
    ],
    build: { write: false, modulePreload: false, rolldownOptions: { input, output: { format: "iife" } } },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

/** Adds the worker, the manifest and the list of files to a built folder, and links its pages to them. */
export async function writeOffline(folder: string, root: string, options: OfflineOptions): Promise<void> {
  function write(path: string, content: string | Uint8Array): void {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  const found = pathsIn(folder);
  for (const path of found) if (OLD_LIST.test(path)) rmSync(join(folder, path));
  // Latin-1 gives each byte back as it was, whatever the page's encoding.
  const pages = new Map(
    found.filter(isPage).map((path) => [path, withoutOfflineTags(readFileSync(join(folder, path), "latin1"))]),
  );
  const themeColor = options.themeColor ?? themeColourOf(pages.get("index.html") ?? "") ?? "#1f2438";
  for (const [path, content] of await manifestFiles(root, { ...options, themeColor })) write(path, content);
  write(WORKER_FILE, await scriptCalling("offline/worker", "serveOffline"));
  write(PAGE_SCRIPT_FILE, await scriptCalling("offline", "registerOffline", "document.currentScript"));

  const stamp = (id: string): void => {
    for (const [path, html] of pages) write(path, Buffer.from(withOfflineTags(html, path, id, themeColor), "latin1"));
  };
  // The id stands for all the files, and each page then holds it.
  stamp("");
  const editable = [...editableIn(folder, found), ...(options.editable ?? [])];
  const id = await hashOf(Buffer.from(JSON.stringify([await listFiles(folder, options.exclude), editable])));
  stamp(id);
  const announcement = { version: OFFLINE_VERSION, name: options.name, id };
  const release: Release = { ...announcement, files: await listFiles(folder, options.exclude), editable };
  write(releaseFile(id), JSON.stringify(release));
  write(ANNOUNCEMENT_FILE, JSON.stringify(announcement));
}
