import { dirname, join, relative } from "node:path";
import { UsageError } from "../exit.js";
import { commonFolder } from "../files/common-folder.js";
import type { LevelInput } from "../files/level-inputs.js";
import { kindOfPath } from "../files/read-file.js";

const kindOfOutput = (output: string): "file" | "folder" | undefined =>
  /[\\/]$/.test(output) ? "folder" : kindOfPath(output);

export const isOnePicture = (output: string): boolean => kindOfOutput(output) !== "folder" && /\.png$/i.test(output);

/** Where each file's picture goes. In a folder, pictures keep the names and the sub-folders of their levels. */
export function picturePaths(
  words: readonly string[],
  inputs: readonly LevelInput[],
  output: string,
): (input: LevelInput) => string {
  const kind = kindOfOutput(output);
  if (isOnePicture(output)) {
    if (inputs.length > 1)
      throw new UsageError(`${inputs.length} levels cannot share ${output}; give --output a folder`);
    return () => output;
  }
  if (output === "" || kind === "file" || (!kind && /[^\\/.]\.[a-z]{3,4}$/i.test(output)))
    throw new UsageError(`--output takes a .png file or a folder, and "${output}" is neither`);

  if (inputs.some(({ origin }) => origin === "piped"))
    throw new UsageError("standard input has no name for its picture; give --output a .png file");

  // A mistyped path gets no picture, and must not move the others.
  const files = [...new Set(inputs.filter(({ origin }) => origin !== "missing").map(({ path }) => path))];
  const folders = words.filter((word) => kindOfPath(word) === "folder");
  const base = commonFolder([...folders, ...files.map(dirname)]);
  const stemOf = (file: string): string => relative(base, file).replace(/\.(?:tdl|ehm|tmx|tmj|ldtk)$/i, "");
  // Letter case aside, since it tells no files apart on Windows and macOS.
  const uses = new Map<string, number>();
  for (const stem of files.map((file) => stemOf(file).toLowerCase())) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  const nameOf = (file: string): string =>
    uses.get(stemOf(file).toLowerCase()) === 1 ? stemOf(file) : relative(base, file);
  return ({ path, levelName = "" }) => `${join(output, nameOf(path), levelName)}.png`;
}
