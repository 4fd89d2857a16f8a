import { type OfflineOptions, offline } from "@gridcade/game-kit/vite";
import type { Plugin } from "vite";
import { appName } from "./app-name.js";
import { findIcon } from "./find-art.js";
import type { Layout } from "./layout.js";

/** Makes the build of a game that has an icon an app that installs, and plays with no network. */
export function installable(layout: () => Layout, given: Partial<OfflineOptions> | undefined): Plugin {
  return {
    name: "gridcade:installable",
    apply: "build",
    applyToEnvironment({ config }) {
      const found = findIcon(layout())?.path;
      const icon = given?.icon ?? (found && !/\.ico$/i.test(found) ? found : "");
      if (config.consumer !== "client" || !(icon || given)) return false;
      return offline({ name: appName(layout()), ...given, icon });
    },
  };
}
