// `pnpm release [--dry-run]`: versions each package and app by its changesets, and publishes the public packages.
import { execFileSync } from "node:child_process";
import spawn from "cross-spawn";
import { ROOT } from "./testing/outside-project.js";

function run(line: string, ...more: string[]): void {
  const [program = "", ...words] = line.split(" ");
  const { status } = spawn.sync(program, [...words, ...more], { cwd: ROOT, stdio: "inherit" });
  if (status !== 0) throw new Error(`${line} failed`);
}

function isClean(): boolean {
  return execFileSync("git", ["status", "--porcelain"], { cwd: ROOT, encoding: "utf8" }) === "";
}

function refuse(cause: string): never {
  console.error(`Nothing was released: ${cause}.`);
  process.exit(2);
}

const flags = process.argv.slice(2);
const unknown = flags.find((flag) => flag !== "--dry-run");
if (unknown !== undefined) refuse(`${unknown} is not known; the only flag is --dry-run`);

if (flags.length > 0) run("pnpm changeset status --verbose");
else {
  if (!isClean()) refuse("there are changes that are not committed");
  try {
    run("pnpm test");
    run("pnpm test:slow");
    run("pnpm changeset version");
    // With no changeset left, this run takes up a release whose publishing failed.
    if (!isClean()) {
      run("git add --all");
      run("git commit --quiet --message", "Version the packages");
    }
    // Built once, here: packages are published side by side, and the command's own build reads the others'.
    run("pnpm build");
    process.env.pnpm_config_ignore_scripts = "true";
    run("pnpm changeset publish");
    console.error("Now push the commit and its tags: git push --follow-tags");
  } catch {
    console.error("The release stopped at the step above. Mend its cause, and run `pnpm release` again.");
    process.exit(1);
  }
}
