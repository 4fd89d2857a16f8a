import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { describe, failureOf, type Problem } from "./problems.js";
import { SHARED_PREFIX, type SharedModule } from "./shared-module.js";
import { dropUnusedAssets } from "./unused-assets.js";

/** With one of these, a file is an asset, and Vite's to give. */
const ASSET_QUERY = /[?&](?:raw|url|inline|no-inline)\b/;

export interface Imported {
  /** The module's source. Absent when a diagnostic is an error. */
  readonly code?: string;
  /** The modules that `code` imports, and that are no files. */
  readonly shared?: readonly SharedModule[];
  readonly diagnostics: readonly Problem[];
  /** The other files that the module is made from, by absolute path, even those that are missing. */
  readonly sideFiles?: readonly string[];
}

export interface Format {
  /** The plugin's. */
  readonly name: string;
  /** Without the dot. */
  readonly extensions: readonly string[];
  read(file: string): Imported;
}

function pluginFor({ name, extensions, read }: Format): Plugin {
  const filter = {
    id: { include: new RegExp(`^[^\\0?]*\\.(?:${extensions.join("|")})(?:\\?|$)`, "i"), exclude: ASSET_QUERY },
  };
  const sideFilesById = new Map<string, readonly string[]>();
  const sharedCode = new Map<string, string>();
  return {
    name,
    enforce: "pre",
    resolveId: {
      filter: { id: new RegExp(`^${SHARED_PREFIX}`) },
      handler: (specifier) => (sharedCode.has(specifier) ? `\0${specifier}` : undefined),
    },
    load: {
      filter: { id: { ...filter.id, include: [filter.id.include, new RegExp(SHARED_PREFIX)] } },
      handler(id) {
        if (id.startsWith("\0")) return sharedCode.get(id.slice(1));
        // A bundler would refuse a file that is not UTF-8. The dev server does load it, and so applies `server.fs.allow`.
        const { command, isBundled } = this.environment.config;
        return command === "build" || isBundled ? { code: "", moduleType: "js" } : undefined;
      },
    },
    transform: {
      filter,
      handler(_, id) {
        const file = resolve(id.replace(/\?.*/, ""));
        const { code, diagnostics, shared = [], sideFiles = [] } = read(file);
        for (const module of shared) sharedCode.set(module.specifier, module.code);
        sideFilesById.set(id, sideFiles);
        const { root, command } = this.environment.config;
        // The dev server takes a watched file for an import, which has to resolve.
        for (const watched of command === "build" ? [file, ...sideFiles] : sideFiles.filter(existsSync))
          this.addWatchFile(watched);
        const ofSeverity = (wanted: Problem["severity"]): Problem[] =>
          diagnostics.filter(({ severity }) => severity === wanted);
        for (const warning of describe(ofSeverity("warning"), file, root)) this.warn(warning);
        if (code !== undefined) return { code, map: { mappings: "" }, moduleType: "js", moduleSideEffects: false };
        // Vite sends no update for a module until it knows this, so one that fails at once would never be mended.
        const node = this.environment.mode === "dev" && this.environment.moduleGraph.getModuleById(id);
        if (node) node.isSelfAccepting = false;
        return this.error(failureOf(ofSeverity("error"), file, root));
      },
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const sideFiles = new Set([...sideFilesById.values()].flat());
        if (sideFiles.size > 0) dropUnusedAssets(bundle, sideFiles, this.environment.config.root);
      },
    },
    // Vite knows the side files of a module only once that has loaded, and none that is missing.
    hotUpdate({ file, modules }) {
      const dependents = [...sideFilesById]
        .filter(([, sideFiles]) => sideFiles.includes(resolve(file)))
        .flatMap(([id]) => this.environment.moduleGraph.getModuleById(id) ?? []);
      return dependents.length > 0 ? [...new Set([...modules, ...dependents])] : undefined;
    },
  };
}

/** A plugin by which importing a file of this format gives what its reader made of it, at build time. */
export function importPlugin(format: Format): Plugin {
  // A worker is bundled apart, with plugins of its own.
  return { ...pluginFor(format), config: () => ({ worker: { plugins: () => [pluginFor(format)] } }) };
}
