import { existsSync, realpathSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { devTools, type OfflineOptions } from "@gridcade/game-kit/vite";
import { devHost } from "@gridcade/netplay/vite";
import { tileMaps } from "@gridcade/tilemap/vite";
import { normalizePath, type Plugin } from "vite";
import { files } from "./files.js";
import { host } from "./host.js";
import { installable } from "./installable.js";
import { type Layout, type LayoutOptions, layoutOf } from "./layout.js";
import { KIT } from "./modules.js";
import { page } from "./page.js";

/** Vite's scan of the project does not see what a generated module imports. Found later, each would reload the page. */
const GENERATED_IMPORTS = [KIT, "@gridcade/netplay", "@gridcade/project"];

export interface ProjectOptions extends LayoutOptions {
  /** What the kit's `offline()` takes, over the project's own name and icon. With `false`, no service worker. */
  readonly offline?: Partial<OfflineOptions> | false;
}

/**
 * Makes a game of a folder: its page, style, levels, sounds and art, hot reload, offline play, and a host.
 *
 * @example export default { plugins: [gridcade()] };
 */
export function gridcade({ offline, ...options }: ProjectOptions = {}): Plugin[] {
  let layout: Layout;
  const current = (): Layout => layout;
  const settings: Plugin = {
    name: "gridcade:settings",
    config({ root = ".", base = "./", build, optimizeDeps }) {
      layout = layoutOf(realpathSync(resolve(root)), options);
      const main = !existsSync(join(layout.root, "index.html")) && !optimizeDeps?.entries && layout.find("main");
      return {
        // The build then runs under any path.
        base,
        build: { chunkSizeWarningLimit: build?.chunkSizeWarningLimit ?? 1000 },
        optimizeDeps: {
          ...(main && { entries: [normalizePath(relative(layout.root, main))] }),
          include: GENERATED_IMPORTS,
        },
      };
    },
  };
  // Vite finds the extension.
  const rooms = options.game === false ? [] : [devHost(options.game ?? "src/game")];
  const app = offline === false ? [] : [installable(current, offline)];
  return [settings, page(current), files(current), host(current), tileMaps(), devTools(), ...rooms, ...app];
}
