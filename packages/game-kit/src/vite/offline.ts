import { resolve } from "node:path";
import type { Plugin } from "vite";
import { type OfflineOptions, writeOffline } from "./write-offline.js";

export type { OfflineOptions };

/**
 * Makes a build an app that installs, and plays with no network once it has been visited. It takes the folder as the
 * other plugins leave it, with every page in it. It does nothing on the dev server.
 *
 * @example export default defineConfig({ base: "./", plugins: [offline({ name: "Dash", icon: "icon.svg" })] });
 */
export function offline(options: OfflineOptions): Plugin {
  for (const key of ["name", "icon"] as const)
    if (typeof options?.[key] !== "string" || options[key] === "")
      throw new TypeError(`offline() needs its "${key}", as in offline({ name: "Dash", icon: "icon.svg" })`);
  return {
    name: "gridcade:offline",
    apply: "build",
    applyToEnvironment: ({ config }) => config.consumer === "client",
    writeBundle: {
      order: "post",
      sequential: true,
      async handler({ dir }) {
        const { root, build } = this.environment.config;
        await writeOffline(resolve(root, dir ?? build.outDir), root, options);
      },
    },
  };
}
