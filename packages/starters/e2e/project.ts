import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { must, ROOT, run, saveAgain, userEnv } from "../../../scripts/testing/outside-project.js";
import { printedBy } from "../../../scripts/testing/servers.js";
import { projectWith } from "../../../scripts/testing/tarballs.js";

/** What `gridcade new` writes, by the command's tarball, in a folder outside the repository; then `npm install`. */
export function newProject(name, ...flags) {
  const command = projectWith(["cli"]);
  // The space finds a path that is not quoted.
  const parent = realpathSync.native(mkdtempSync(join(tmpdir(), "gridcade new-")));
  must(run(parent, join(command.folder, "node_modules/.bin/gridcade"), ["new", name, ...flags]));
  command.remove();
  const folder = join(parent, name);
  const npm = (...words) => must(run(folder, "npm", words));
  npm("install", "--prefer-offline", "--no-audit", "--no-fund");
  const read = (file) => readFileSync(join(folder, file), "utf8");
  return {
    folder,
    npm,
    read,
    edit({ file, before, after }) {
      if (!read(file).includes(before)) throw new Error(`${file} does not hold ${before}`);
      saveAgain(join(folder, file), read(file).replace(before, after));
    },
    /** Runs a script that serves the game, on a free port. */
    async serve(script) {
      // In a group of its own, as npm does not pass a signal on through the shell.
      const child = spawn("npm", ["run", script, "--", "--port", "0"], { cwd: folder, env: userEnv(), detached: true });
      const url = await printedBy(child).match(/Local: +(\S+)\s/);
      return { url, stop: async () => void (process.kill(-child.pid) && (await once(child, "close"))) };
    },
    remove: () => rmSync(parent, { recursive: true, force: true, maxRetries: 5 }),
  };
}

/** The changes that a section of `docs/new-game.md` has its reader make, with the number of lines in each. */
export function editsOf(heading) {
  const sections = readFileSync(join(ROOT, "docs/new-game.md"), "utf8").split(/^## /m);
  const blocks = sections.find((text) => text.startsWith(heading)).matchAll(/^`(\S+)`\n\n```diff\n(.*?)\n```/gms);
  return [...blocks].map(([, file, diff]) => {
    const lines = diff.split("\n");
    const without = (sign) => lines.flatMap((line) => (line.startsWith(sign) ? [] : line.slice(1))).join("\n");
    return {
      file,
      before: without("+"),
      after: without("-"),
      lines: lines.filter((line) => /^[+-]/.test(line)).length,
    };
  });
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
