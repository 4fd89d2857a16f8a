// Builds the command when npm installs this repository from git, so that it can be used with nothing published.
// Plain JavaScript, because nothing is installed yet. Under pnpm, which is how the repository is worked on, it does nothing.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

/** @param {string[]} words */
function pnpm(...words) {
  // The npm that is installing us has put its own flags here, such as --global and --package.
  const own = /^npm_config_(?:global|location|prefix|local_prefix|package|call|force|omit|include|dry_run)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !own.test(name)));
  const { status } = spawnSync("npx", ["--yes", packageManager, ...words], {
    cwd: fileURLToPath(root),
    // With CI set, pnpm replaces npm's node_modules without asking.
    env: { ...env, CI: "true" },
    stdio: ["ignore", process.stderr, process.stderr],
    shell: process.platform === "win32",
  });
  if (status !== 0) process.exit(status ?? 1);
}

// The environment cannot tell: npm and pnpm each hand their settings down to the other.
if (!existsSync(new URL("node_modules/.pnpm", root))) {
  pnpm("install", "--frozen-lockfile", "--filter", "gridcade", "--filter", "@gridcade/cli...");
  pnpm("--config.verify-deps-before-run=false", "--filter", "@gridcade/cli", "build");
}
