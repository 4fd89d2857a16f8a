import { findProgram, installFromDebian, reportMissing } from "./install-program.js";

/** With Mesa, which emulates a GPU for WebGL. */
const PACKAGES = ["xvfb", "libgl1-mesa-dri", "libgl1", "libegl1", "libgles2", "fonts-dejavu-core"];

const find = (): string | undefined => process.env.GRIDCADE_XVFB || findProgram("Xvfb");

/** An X server with no screen: the setting GRIDCADE_XVFB, then the PATH, then Debian's package. */
export function findOrInstallXvfb(): string | undefined {
  if (!find()) installFromDebian(PACKAGES, "--no-install-recommends");
  return find() ?? reportMissing("Xvfb", "GRIDCADE_XVFB");
}
