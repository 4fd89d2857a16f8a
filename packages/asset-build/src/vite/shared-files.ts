import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import type { Plugin } from "vite";

/** These name no other file, so they can be moved. */
const MOVABLE = /^[^/]+\/(?:assets\/[^/]+\.woff2|assets\/excalibur-[^/]+\.js|art\/\d+\.webp)$/;
const REFERRERS = /^[^/]+\/(?:index\.html|assets\/[^/]+\.(?:js|css)|art\/index\.json)$/;

/** Gives Excalibur a chunk of its own, with all its exports, so that every app's is the same file. */
export function wholeExcalibur(): Plugin {
  let entry: string | undefined;
  return {
    name: "gridcade:whole-excalibur",
    apply: "build",
    async buildStart() {
      const found = await this.resolve("excalibur", join(this.environment.config.root, "index.html"));
      if (found) entry = this.emitFile({ type: "chunk", id: found.id, name: "excalibur", preserveSignature: "strict" });
    },
    generateBundle(_, bundle) {
      // The entry itself only passes on that chunk's exports, and no page asks for it.
      const file = entry && bundle[this.getFileName(entry)];
      if (file && file.type === "chunk" && file.imports.length > 0) delete bundle[file.fileName];
    },
  };
}

/** How a file of an app names another, from within its quotes or brackets. An atlas's index counts from the page. */
function referenceTo(target: string, referrer: string): string {
  const isIndex = referrer.endsWith(".json");
  const path = posix.relative(posix.join(posix.dirname(referrer), isIndex ? ".." : ""), target);
  return isIndex || path.startsWith("..") ? path : `./${path}`;
}

/** Keeps in the site's own `assets/` one copy of each file that several of its apps have, and points them to it. */
export function shareFiles(site: string): void {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll(sep, "/"));
  const copies = new Map<string, string[]>();
  for (const path of paths.filter((each) => MOVABLE.test(each)).sort()) {
    const hash = createHash("sha256")
      .update(readFileSync(join(site, path)))
      .digest("hex");
    copies.set(hash, [...(copies.get(hash) ?? []), path]);
  }
  const moves = new Map<string, string>();
  mkdirSync(join(site, "assets"), { recursive: true });
  for (const [hash, [first = "", ...others]] of copies) {
    if (others.length === 0) continue;
    // Vite has put a hash in the names of its own.
    const name = first.endsWith(".webp") ? `art-${hash.slice(0, 8)}.webp` : posix.basename(first);
    writeFileSync(join(site, "assets", name), readFileSync(join(site, first)));
    for (const path of [first, ...others]) moves.set(path, `assets/${name}`);
  }
  for (const referrer of paths.filter((path) => REFERRERS.test(path) && !moves.has(path))) {
    let text = readFileSync(join(site, referrer), "utf8");
    for (const [from, to] of moves) {
      if (from.split("/")[0] === referrer.split("/")[0])
        text = text.replaceAll(referenceTo(from, referrer), referenceTo(to, referrer));
    }
    writeFileSync(join(site, referrer), text);
  }
  for (const path of moves.keys()) rmSync(join(site, path));
}

/** For the app at the site's root, after the plugin that copies the others' builds into its own. */
export function sharedFiles(): Plugin {
  return { name: "gridcade:shared-files", writeBundle: ({ dir = "" }) => shareFiles(dir) };
}
