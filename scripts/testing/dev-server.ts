import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import spawn from "cross-spawn";
import { test as base } from "./browser.js";
import { copyRepository, userEnv } from "./outside-project.js";
import { freePort, printedBy } from "./servers.js";

const WINDOWS = process.platform === "win32";

/** Runs `pnpm <command>` as a user would, until the test ends, and gives the address that it prints. */
type Serve = (command: string) => Promise<string>;

/** `clone` is a fresh copy of the repository, which its first `pnpm` command installs, and which a test may write in. */
export const test = base.extend<{ serve: Serve }, { clone: string }>({
  clone: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "gridcade clone-")));
      copyRepository(folder);
      await use(folder);
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
    { scope: "worker" },
  ],
  async serve({ clone }, use) {
    const stops: (() => Promise<void>)[] = [];
    await use(async (command) => {
      const env = { ...userEnv(), PORT: String(await freePort()) };
      const child = spawn("pnpm", command.split(" "), { cwd: clone, env, detached: !WINDOWS });
      const printed = printedBy(child);
      stops.push(async () => {
        if (child.exitCode !== null) return;
        const served = printed.text();
        if (WINDOWS) spawn("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
        else process.kill(-(child.pid as number));
        await once(child, "close");
        if (/error|failed/i.test(served)) throw new Error(`pnpm ${command} complained:\n${served}`);
      });
      return printed.match(/Local: +(\S+)\s/);
    });
    for (const stop of stops) await stop();
  },
});
