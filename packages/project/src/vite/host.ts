import type { Plugin } from "vite";
import type { Layout } from "./layout.js";
import { hostModule } from "./modules.js";

const ENTRY = "gridcade:host";

/** Has `vite build --ssr`, with no entry named, write `dist-host/host.js`. */
export function host(layout: () => Layout): Plugin {
  let page = "dist";
  return {
    name: "gridcade:host",
    apply: "build",
    config({ build = {} }) {
      if (build.ssr !== true || build.rolldownOptions?.input) return undefined;
      page = build.outDir ?? page;
      return { build: { outDir: "dist-host", copyPublicDir: false, rolldownOptions: { input: { host: ENTRY } } } };
    },
    resolveId: { filter: { id: new RegExp(`^${ENTRY}$`) }, handler: () => `\0${ENTRY}` },
    load: { filter: { id: new RegExp(`^\0${ENTRY}$`) }, handler: () => hostModule(layout(), page) },
  };
}
