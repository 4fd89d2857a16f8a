import { dirname, join, relative, resolve, sep } from "node:path";
import { UsageError } from "../exit.js";
import { kindOfPath } from "../files/read-file.js";

function commonFolder(folders: readonly string[]): string {
  return folders.reduce((common, folder) => {
    let above = common;
    while (relative(above, folder).split(sep)[0] === ".." && dirname(above) !== above) above = dirname(above);
    return above;
  });
}

/** Where each file's picture goes. In a folder, pictures keep the names and the sub-folders of their levels. */
export function picturePaths(words: readonly string[], files: readonly string[], output: string): Map<string, string> {
  const kind = /[\\/]$/.test(output) ? "folder" : kindOfPath(output);
  if (kind !== "folder" && /\.png$/i.test(output)) {
    if (files.length > 1) throw new UsageError(`${files.length} levels cannot share ${output}; give --output a folder`);
    return new Map(files.map((file) => [file, output]));
  }
  if (output === "" || kind === "file" || (!kind && /[^\\/.]\.[a-z]{3,4}$/i.test(output)))
    throw new UsageError(`--output takes a .png file or a folder, and "${output}" is neither`);

  const folders = words.filter((word) => kindOfPath(word) === "folder");
  const base = commonFolder([...folders, ...files.map(dirname)].map((folder) => resolve(folder)));
  const stemOf = (file: string): string => relative(base, file).replace(/\.(?:tdl|ehm)$/i, "");
  // Letter case aside, since it tells no files apart on Windows and macOS.
  const uses = new Map<string, number>();
  for (const stem of files.map((file) => stemOf(file).toLowerCase())) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  const nameOf = (file: string): string =>
    uses.get(stemOf(file).toLowerCase()) === 1 ? stemOf(file) : relative(base, file);
  return new Map(files.map((file) => [file, join(output, `${nameOf(file)}.png`)]));
}
