import { join } from "node:path";
import { ROOT, run } from "./outside-project.js";
import { sharedInstall, tarballOf } from "./tarballs.js";

/** What publint and are-the-types-wrong object to in a package's tarball. */
export function faultsOfTarball(name: string): string {
  const runs = [
    run(sharedInstall(), join(ROOT, "node_modules/.bin/publint"), ["run", tarballOf(name), "--strict"]),
    run(sharedInstall(), join(ROOT, "node_modules/.bin/attw"), [tarballOf(name), "--no-definitely-typed"]),
  ];
  return runs.map(({ status, stdout, stderr }) => (status === 0 ? "" : stdout + stderr)).join("");
}
