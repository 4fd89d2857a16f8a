import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { findOrInstallXvfb } from "./find-xvfb.js";
import { findProgram, installFromDebian, reportMissing } from "./install-program.js";

const PACKAGES = [
  "webkit2gtk-driver",
  // WebKit decodes and plays sound with these.
  "gstreamer1.0-plugins-base",
  "gstreamer1.0-plugins-good",
  "gstreamer1.0-plugins-bad",
  "gstreamer1.0-libav",
];

export interface WebKitPrograms {
  readonly miniBrowser: string;
  readonly driver: string;
  readonly xvfb: string;
}

/** It is on no PATH. Debian keeps it in a folder for the processor, and other systems in libexec. */
function findMiniBrowser(): string | undefined {
  const libraries = existsSync("/usr/lib") ? readdirSync("/usr/lib").filter((name) => name.includes("-linux-")) : [];
  return [...libraries.map((name) => join("/usr/lib", name)), "/usr/libexec", "/usr/lib"]
    .flatMap((folder) => ["webkit2gtk-4.1", "webkitgtk-6.0"].map((api) => join(folder, api, "MiniBrowser")))
    .find((path) => existsSync(path));
}

const find = (): Partial<WebKitPrograms> => ({
  miniBrowser: process.env.GRIDCADE_WEBKIT || findMiniBrowser(),
  driver: process.env.GRIDCADE_WEBKIT_DRIVER || findProgram("WebKitWebDriver"),
});

/** The settings GRIDCADE_WEBKIT and GRIDCADE_WEBKIT_DRIVER, then the usual places, then Debian's packages. */
export function findOrInstallWebKit(): WebKitPrograms | undefined {
  if (!Object.values(find()).every(Boolean)) installFromDebian(PACKAGES, "--no-install-recommends");
  const { miniBrowser, driver } = find();
  if (!miniBrowser) return reportMissing("WebKitGTK's MiniBrowser", "GRIDCADE_WEBKIT");
  if (!driver) return reportMissing("WebKitWebDriver", "GRIDCADE_WEBKIT_DRIVER");
  const xvfb = findOrInstallXvfb();
  return xvfb ? { miniBrowser, driver, xvfb } : undefined;
}
