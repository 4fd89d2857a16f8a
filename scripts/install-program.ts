import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import which from "which";

/** A program's path, on the PATH or in one folder. */
export function findProgram(name: string, folder?: string): string | undefined {
  return which.sync(name, { path: folder, nothrow: true }) ?? undefined;
}

/** Installs Debian's package or packages, where this is root on Debian. */
export function installFromDebian(packages: string | readonly string[], ...flags: string[]): void {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return;
  const names = [packages].flat();
  console.error(`Installing Debian's ${names.join(", ")}.`);
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } } as const;
  spawnSync("apt-get", ["update"], options);
  spawnSync("apt-get", ["install", "-y", ...flags, ...names], options);
}

/** A program of a conda-forge package, kept in the user's cache under `name`. It needs micromamba the first time. */
export function fromCondaForge(name: string, spec: string, program: string): string | undefined {
  const prefix = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "gridcade", name);
  const find = (): string | undefined => findProgram(program, join(prefix, "bin")) ?? findProgram(program, prefix);
  if (!find() && findProgram("micromamba")) {
    console.error(`Installing conda-forge's ${spec} in ${prefix}.`);
    spawnSync("micromamba", ["create", "-q", "-y", "-p", prefix, "-c", "conda-forge", spec], { stdio: "inherit" });
  }
  return find();
}

/** Without a program that tests need, CI fails and others skip those tests. */
export function reportMissing(what: string, setting: string): undefined {
  const message = `${what} could not be found or installed. Set ${setting} to it.`;
  if (process.env.CI === "true") throw new Error(message);
  console.error(`TESTS SKIPPED: ${message}`);
}
