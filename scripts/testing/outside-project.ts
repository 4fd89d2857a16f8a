import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");

export interface Outcome {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface OutsideProject {
  readonly folder: string;
  run(command: string, args: readonly string[]): Outcome;
  /** Type-checks a TypeScript module as a user's project would, runs it, and gives what it printed. */
  runTypeScript(source: string, through?: "import" | "require"): string;
  remove(): void;
}

export function run(cwd: string, command: string, args: readonly string[], more: NodeJS.ProcessEnv = {}): Outcome {
  // Without what pnpm and the test runner add, which a user's shell would not have.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(?:NODE_(?:OPTIONS|PATH)|FORCE_COLOR)$/.test(name)),
  );
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd,
    env: { ...env, ...more },
    encoding: "utf8",
    shell: process.platform === "win32",
  });
  return { status, stdout, stderr };
}

export function must({ status, stdout, stderr }: Outcome): string {
  if (status !== 0) throw new Error(`exit ${status}\n${stdout}${stderr}`);
  return stdout;
}

/** Packs published packages, and installs them with npm in an empty folder outside the repo. */
export function installTarballs(packages: readonly string[], others: readonly string[] = []): OutsideProject {
  const folder = mkdtempSync(join(tmpdir(), "gridcade-user-"));
  for (const name of packages) must(run(join(ROOT, "packages", name), "pnpm", ["pack", "--pack-destination", folder]));
  const tarballs = readdirSync(folder).map((file) => `./${file}`);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  must(run(folder, "npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...tarballs, ...others]));
  return {
    folder,
    run: (command, args) => run(folder, command, args),
    runTypeScript(source, through = "import") {
      // A .cts file's imports are compiled to require(); under node16, they fail unless the types are CommonJS too.
      const [file, module] = through === "import" ? ["main.mts", "nodenext"] : ["main.cts", "node16"];
      writeFileSync(join(folder, file), source);
      const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
      must(run(folder, process.execPath, [tsc, "--strict", "--module", module, "--target", "es2023", file]));
      return must(run(folder, process.execPath, [file.replace("ts", "js")])).trimEnd();
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
