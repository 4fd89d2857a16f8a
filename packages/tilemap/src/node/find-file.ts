import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

const LONGEST_PATH = 4096;
const folded = (name: string): string => name.normalize("NFC").toLowerCase();

function onDisk(path: string): string | undefined {
  if (existsSync(path)) return path;
  const folder = dirname(path) === path ? undefined : onDisk(dirname(path));
  if (!folder) return undefined;
  const names = readdirSync(folder).filter((name) => folded(name) === folded(basename(path)));
  const name = names.length === 1 ? names[0] : names.find((each) => each === basename(path));
  return name && join(folder, name);
}

/**
 * The absolute path of a file that a map names. A map made on Windows or macOS may spell it in other capitals, or
 * compose its accents otherwise; where that fits two files, neither is taken. Only a plain file is found: a map could
 * name a pipe or a device, which would never end.
 */
export function findFile(path: string): string | undefined {
  try {
    const found = path.length > LONGEST_PATH ? undefined : onDisk(resolve(path));
    return found && statSync(found).isFile() ? found : undefined;
  } catch {
    return undefined;
  }
}
