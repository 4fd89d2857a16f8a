import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const GENERATED = "generated";

/** Contents by their paths. */
export type Files = Record<string, string | Uint8Array>;

export interface Output {
  /** Writes what `make` gives into `generated/`, unless it is there already from the same source. Gives its paths. */
  unlessFresh(name: string, source: unknown, make: () => Promise<Files>): Promise<string[]>;
  /** By their paths from the app's folder. Outside `generated/`, one that a user has edited is left alone. */
  writeOwnFiles(files: Files): string[];
}

const hashOf = (content: string | Uint8Array): string => createHash("sha256").update(content).digest("hex");

export function openOutput(appFolder: string): Output {
  const stampOf = (name: string): string => join(appFolder, "node_modules/.cache/asset-build", name);
  const readStamp = (name: string): string => (existsSync(stampOf(name)) ? readFileSync(stampOf(name), "utf8") : "");
  const builder = fingerprintOfBuilder();
  return {
    async unlessFresh(name, source, make) {
      const print = hashOf(builder + JSON.stringify(source));
      const [known, ...listed] = readStamp(name).split("\n");
      if (known === print && listed.every((path) => existsSync(join(appFolder, GENERATED, path)))) return listed;
      const files = await make();
      for (const [path, content] of Object.entries(files)) writeWhole(join(appFolder, GENERATED, path), content);
      writeWhole(stampOf(name), [print, ...Object.keys(files)].join("\n"));
      return Object.keys(files);
    },
    writeOwnFiles(files) {
      for (const [path, content] of Object.entries(files)) {
        const [file, made] = [join(appFolder, path), hashOf(content)];
        const present = existsSync(file) ? hashOf(readFileSync(file)) : undefined;
        const isOurs = path.startsWith(`${GENERATED}/`) || [undefined, made, readStamp(path)].includes(present);
        if (!isOurs) continue;
        if (present !== made) writeWhole(file, content);
        writeWhole(stampOf(path), made);
      }
      return Object.keys(files);
    },
  };
}

/** A change to the builder's own code, or to the versions of its encoders, outdates what it built. */
function fingerprintOfBuilder(): string {
  const hash = createHash("sha256").update(readFileSync(join(import.meta.dirname, "../package.json")));
  for (const file of readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" }).sort()) {
    if (file.endsWith(".ts") && !/^vite|\.test\.ts$/.test(file))
      hash.update(readFileSync(join(import.meta.dirname, file)));
  }
  return hash.digest("hex");
}

/** An interrupted build must leave no half a file: half a map would pass for a user's own. */
function writeWhole(file: string, content: string | Uint8Array): void {
  const draft = `${file}.${process.pid}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, content);
  renameSync(draft, file);
}
