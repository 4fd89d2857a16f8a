import { findProgram, fromCondaForge, installFromDebian, reportMissing } from "./install-program.js";

const PROGRAM = "redis-server";

/** The setting GRIDCADE_REDIS, then the PATH; failing those, conda-forge's build in the user's cache, then Debian's. */
export function findOrInstallRedis(): string | undefined {
  const found = process.env.GRIDCADE_REDIS || findProgram(PROGRAM) || fromCondaForge("redis", PROGRAM, PROGRAM);
  if (found) return found;
  installFromDebian(PROGRAM);
  return findProgram(PROGRAM) ?? reportMissing(PROGRAM, "GRIDCADE_REDIS");
}
