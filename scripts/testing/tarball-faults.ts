import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type OutsideProject, ROOT } from "./outside-project.js";

/** What publint and are-the-types-wrong object to in the tarball that a project was installed from. */
export function faultsOfTarball(project: OutsideProject, name: string): string {
  const tarball = readdirSync(project.folder).find((file) => file.startsWith(`gridcade-${name}-`)) as string;
  const runs = [
    project.run(join(ROOT, "node_modules/.bin/publint"), ["run", tarball, "--strict"]),
    project.run(join(ROOT, "node_modules/.bin/attw"), [tarball, "--no-definitely-typed"]),
  ];
  return runs.map(({ status, stdout, stderr }) => (status === 0 ? "" : stdout + stderr)).join("");
}
