#!/usr/bin/env node
// The built command's entry. Compiling is most of a short run, so it keeps each part's compiled code beside it, as
// Python does. Where that folder cannot be written, or the code was made by another Node, it compiles again.
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { Script } from "node:vm";

/** The build puts in the name that it gave `cli.ts`. */
declare const MAIN_PART: string;

const loaded = new Map<string, { exports: unknown }>();
const uncached = new Map<string, Script>();

function readCache(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

function load(name: string): unknown {
  if (!name.startsWith("./")) return process.getBuiltinModule(name);
  let module = loaded.get(name);
  if (!module) {
    module = { exports: {} };
    loaded.set(name, module);
    const filename = `${__dirname}${name.slice(1)}`;
    // V8 checks only a source's length. That is enough, as every part has its hash in its name.
    const cache = `${filename}.${process.arch}-${process.version}.cache`;
    const cachedData = readCache(cache);
    const script = new Script(
      `(function(require,module,exports,__filename,__dirname){${readFileSync(filename, "utf8")}\n})`,
      {
        filename,
        cachedData,
      },
    );
    if (!cachedData || script.cachedDataRejected) uncached.set(cache, script);
    script.runInThisContext()(load, module, module.exports, filename, __dirname);
  }
  return module.exports;
}

// At the end, when the functions that a run calls have been compiled too.
process.on("exit", () => {
  for (const [cache, script] of uncached) {
    const draft = `${cache}.${process.pid}`;
    try {
      writeFileSync(draft, script.createCachedData());
      renameSync(draft, cache);
    } catch {
      if (existsSync(draft)) rmSync(draft);
      return;
    }
  }
});

load(MAIN_PART);
