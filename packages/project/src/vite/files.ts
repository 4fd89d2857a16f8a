import { tileMaps } from "@gridcade/tilemap/vite";
import { type Plugin, runnerImport } from "vite";
import type { Layout } from "./layout.js";
import { KIT, kitModule } from "./modules.js";

const ID = "\0gridcade:project";

/** A build for one player holds no netplay, so it asks the rules. */
async function hasSeveralSeats(layout: Layout, rules: string, resolve: object): Promise<boolean> {
  try {
    const config = { root: layout.root, resolve, plugins: [tileMaps()] };
    const { module } = await runnerImport<{ game?: { seats?: number } }>(rules, config);
    return (module.game?.seats ?? 1) > 1;
  } catch (cause) {
    const advice = "For a game with no rooms, give gridcade({ game: false })";
    throw new Error(`${rules} does not load in Node, where a host runs it: ${cause}\n${advice}`, { cause });
  }
}

/** Gives the project's own modules a `startGame` that has its style, levels, sounds and art. */
export function files(layout: () => Layout): Plugin {
  return {
    name: "gridcade:files",
    enforce: "pre",
    applyToEnvironment: ({ name }) => name === "client",
    resolveId: {
      filter: { id: new RegExp(`^${KIT}$`) },
      handler: (_, importer = ID) => (importer === ID || importer.includes("/node_modules/") ? undefined : ID),
    },
    load: {
      filter: { id: new RegExp(`^${ID}$`) },
      async handler() {
        const { environment } = this;
        // Vite sends no update for a module until it knows this, so one that fails at once would never be mended.
        const node = environment.mode === "dev" && environment.moduleGraph.getModuleById(ID);
        if (node) node.isSelfAccepting = false;
        const rules = layout().find("game");
        const { alias, tsconfigPaths } = environment.getTopLevelConfig().resolve;
        // In development the seats may change at any edit, and `startGame` offers no rooms for one.
        const hasRooms =
          rules !== undefined &&
          (environment.mode === "dev" || (await hasSeveralSeats(layout(), rules, { alias, tsconfigPaths })));
        return kitModule(layout(), hasRooms);
      },
    },
    hotUpdate({ type, file, modules }) {
      const parts = ["levels", "sounds", "art", ...(type === "update" ? [] : (["style", "game"] as const))] as const;
      const own = parts.some((part) => layout().holds(part, file)) && this.environment.moduleGraph.getModuleById(ID);
      if (!own) return undefined;
      // The module of a file that is gone is imported no more.
      return type === "delete" && !modules.some(({ importers }) => [...importers].some((other) => other !== own))
        ? [own]
        : [...modules, own];
    },
  };
}
