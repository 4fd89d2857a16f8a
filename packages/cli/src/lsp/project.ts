import type { Diagnostic } from "@gridcade/diagnostics";
import { checkLevel } from "@gridcade/game-tower-defense/check";
import { DEFAULT_SETTINGS, forgetConfigs, type Settings, settingsFor } from "../config/index.js";
import { UsageError } from "../exit.js";
import { forgetMusic, hasMusic } from "../files/music-folder.js";

/** What lies around a buffer: its config file and its music. */
export interface Project {
  readonly settings: Settings;
  /** What `validate` would report for this text. */
  check(text: string): Diagnostic[];
}

/** Read afresh each time. That costs little, and not every editor reports changes to files. */
export async function projectOf(path: string | undefined): Promise<Project> {
  if (path === undefined) return { settings: DEFAULT_SETTINGS, check: (text) => checkLevel(text).diagnostics };
  let settings = DEFAULT_SETTINGS;
  const faults: Diagnostic[] = [];
  forgetConfigs();
  forgetMusic();
  try {
    settings = await settingsFor(path);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const hint = "until it is mended, the default settings apply here";
    faults.push({ severity: "error", code: "bad-config", message: error.message, hint });
  }
  const { ignored, portable, severities } = settings;
  const options = { portable, severities, hasMusic: (music: string) => hasMusic(path, music, portable) };
  return { settings, check: (text) => (ignored ? [] : [...faults, ...checkLevel(text, options).diagnostics]) };
}
