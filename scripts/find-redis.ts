import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const OWN = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "gridcade", "redis");

function findProgram(name: string, ...also: string[]): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...also];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

const findRedis = (): string | undefined => process.env.GRIDCADE_REDIS || findProgram("redis-server", join(OWN, "bin"));

/** The setting GRIDCADE_REDIS, then the PATH; failing those, conda-forge's build in the user's cache, then Debian's. */
export function findOrInstallRedis(): string | undefined {
  const rootOnDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const commands = [
    findProgram("micromamba") && `micromamba create -q -y -p "${OWN}" -c conda-forge redis-server`,
    rootOnDebian && "apt-get update && apt-get install -y redis-server",
  ];
  for (const command of commands) {
    if (!command || findRedis()) continue;
    console.error(`No redis-server was found. Running: ${command}`);
    spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  }
  return findRedis();
}
