import { fromCondaForge } from "./install-program.js";

/** A current Node, beside the floor that the repository is worked on. */
export function findOrInstallNode24(): string | undefined {
  return process.version.startsWith("v24.") ? process.execPath : fromCondaForge("node24", "nodejs=24", "node");
}
