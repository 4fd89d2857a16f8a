import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Config, Settings } from "./settings.js";

export type { Settings };

export const CONFIG_FILE = "gridcade.config.json";

export const DEFAULT_SETTINGS: Settings = { ignored: false, portable: false, severities: {} };
const NO_CONFIG: Config = () => DEFAULT_SETTINGS;
const byFolder = new Map<string, Promise<Config>>();

/** The reader, with its schema, is loaded only by projects that have a file for it. */
async function load(file: string): Promise<Config> {
  return (await import("./read-config.js")).readConfig(file);
}

function nearest(folder: string): Promise<Config> {
  let config = byFolder.get(folder);
  if (!config) {
    const file = join(folder, CONFIG_FILE);
    if (existsSync(file)) config = load(file);
    // A repository's levels are judged the same wherever it is checked out.
    else if (dirname(folder) === folder || existsSync(join(folder, ".git"))) config = Promise.resolve(NO_CONFIG);
    else config = nearest(dirname(folder));
    byFolder.set(folder, config);
  }
  return config;
}

/**
 * The settings of a file, from the nearest config file above it.
 *
 * @throws UsageError if that config file is broken.
 */
export async function settingsFor(path: string): Promise<Settings> {
  return (await nearest(dirname(resolve(path))))(path);
}

/** As `settingsFor`, under `--config <file>` (a string) or `--no-config` (false). */
export async function settingsUnder(flag: string | false | undefined): Promise<(path: string) => Promise<Settings>> {
  if (flag === undefined) return settingsFor;
  const config = flag === false ? NO_CONFIG : await load(flag);
  return async (path) => config(path);
}

/** For a process that outlives a change to a config file. */
export function forgetConfigs(): void {
  byFolder.clear();
}
