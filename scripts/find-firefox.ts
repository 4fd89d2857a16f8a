import { existsSync } from "node:fs";
import { findOrInstallXvfb } from "./find-xvfb.js";
import { findProgram, fromCondaForge, installFromDebian, reportMissing } from "./install-program.js";

const ON_MACOS = "/Applications/Firefox.app/Contents/MacOS/firefox";

export interface FirefoxPrograms {
  readonly firefox: string;
  readonly geckodriver: string;
  /** On Linux even a headless Firefox needs a display for WebGL. */
  readonly xvfb?: string;
}

const findFirefox = (): string | undefined =>
  process.env.GRIDCADE_FIREFOX || findProgram("firefox-esr") || findProgram("firefox") || [ON_MACOS].find(existsSync);

/** The settings GRIDCADE_FIREFOX and GRIDCADE_GECKODRIVER, then the PATH, then Debian's browser and conda-forge's driver. */
export function findOrInstallFirefox(): FirefoxPrograms | undefined {
  if (!findFirefox()) installFromDebian("firefox-esr", "--no-install-recommends");
  const firefox = findFirefox();
  if (!firefox) return reportMissing("Firefox", "GRIDCADE_FIREFOX");
  const geckodriver =
    process.env.GRIDCADE_GECKODRIVER ||
    findProgram("geckodriver") ||
    fromCondaForge("geckodriver", "geckodriver", "geckodriver");
  if (!geckodriver) return reportMissing("geckodriver", "GRIDCADE_GECKODRIVER");
  if (process.platform !== "linux") return { firefox, geckodriver };
  const xvfb = findOrInstallXvfb();
  return xvfb ? { firefox, geckodriver, xvfb } : undefined;
}
