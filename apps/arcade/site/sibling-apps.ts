import { cpSync, existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { mountApps } from "@gridcade/asset-build/vite";
import type { Plugin } from "vite";

/** Puts the other apps under the front page's origin: their dev servers behind this one, and their builds inside it. */
export function siblingApps(root: string): Plugin[] {
  const folders = readdirSync(join(root, ".."))
    .filter((name) => name !== basename(root))
    .map((name) => join(root, "..", name))
    .filter((folder) => existsSync(join(folder, "vite.config.ts")));
  const copyBuilds: Plugin = {
    name: "gridcade:sibling-builds",
    writeBundle({ dir = "" }) {
      for (const folder of folders) {
        const [name, build] = [basename(folder), join(folder, "dist")];
        if (!existsSync(build))
          this.error(`apps/${name} is not built yet: run pnpm build, which builds each app first`);
        cpSync(build, join(dir, name), { recursive: true });
      }
    },
  };
  return [mountApps(folders), copyBuilds];
}
