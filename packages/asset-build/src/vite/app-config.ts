import { basename } from "node:path";
import { defaultClientConditions, type PluginOption, type UserConfigFnObject } from "vite";
import { sharedFiles, wholeExcalibur } from "./shared-files.js";

const JSX = { runtime: "automatic", importSource: "preact" } as const;

/**
 * The Vite settings of the app in `root`. Alone or inside the arcade it is served at the same path, so its stored
 * levels are the same; its build uses relative URLs, so it works under any path.
 */
export function appConfig(root: string, plugins: PluginOption[], path = `/${basename(root)}/`): UserConfigFnObject {
  return ({ command }) => ({
    root,
    plugins: [...plugins, path === "/" ? sharedFiles() : wholeExcalibur()],
    base: command === "serve" ? path : "./",
    oxc: { jsx: JSX },
    optimizeDeps: { rolldownOptions: { transform: { jsx: JSX } } },
    appType: "mpa",
    resolve: { conditions: ["@gridcade/source", ...defaultClientConditions] },
    server: { port: Number(process.env.PORT ?? 5173) },
    build: {
      // Excalibur alone is over the default.
      chunkSizeWarningLimit: 1200,
      // It would blame the plugin that waits for the art.
      rolldownOptions: { checks: { bundlerTimings: false } },
      // What is bundled asks that its notices travel with it.
      license: { fileName: "licences.md" },
    },
  });
}
