import { resolve } from "node:path";
import { decodeText } from "@gridcade/text-codec";
import { readTileMap, type TileMap, type TileMapDiagnostic } from "@gridcade/tilemap";
import { MAX_FILE_BYTES } from "@gridcade/tilemap/internal";
import { checkPictures, findFile } from "@gridcade/tilemap/internal/node";
import type { LevelInput } from "../files/level-inputs.js";
import { readSideFile } from "../files/read-file.js";
import type { FileReport, Problem } from "../reports/file-report.js";
import type { CheckedFile } from "./checked-file.js";

interface Read extends FileReport {
  /** None if the file has an error of format. */
  readonly maps: readonly TileMap[];
}

function graded(found: TileMapDiagnostic, { path, settings: { severities } }: LevelInput): Problem[] {
  const { file, ...diagnostic } = found;
  const severity = (found.severity === "warning" && severities[found.code]) || found.severity;
  return severity === "off" ? [] : [{ ...diagnostic, severity, ...(file !== path && { file }) }];
}

function read(input: LevelInput, { pictures = false } = {}): Read {
  const { path, origin } = input;
  const bytes = input.read(MAX_FILE_BYTES);
  if (!(bytes instanceof Uint8Array)) return { path, diagnostics: [bytes], maps: [] };
  const sideFiles = new Map<string, Uint8Array>();
  const readFile = (file: string): Uint8Array | undefined => {
    const content = readSideFile(findFile(file) ?? file, MAX_FILE_BYTES);
    if (!(content instanceof Uint8Array)) return undefined;
    sideFiles.set(resolve(file), content);
    return content;
  };
  const { maps, diagnostics: found } = readTileMap(bytes, { path, readFile });
  const bytesOf = (file: string): Uint8Array => sideFiles.get(resolve(file)) ?? bytes;
  const textOf = (file: string): string => decodeText(bytesOf(file)).text;
  if (pictures && origin !== "piped")
    found.push(...checkPictures(maps, path, [resolve(path), ...sideFiles.keys()], bytesOf));

  const diagnostics = found.flatMap((one) => graded(one, input));
  const quoted = new Set(diagnostics.filter(({ line }) => line).map(({ file }) => file));
  const source = quoted.delete(undefined) ? decodeText(bytes).text : undefined;
  const sideSources = new Map([...quoted].flatMap((file) => (file ? [[file, textOf(file)] as const] : [])));
  return { path, diagnostics, source, sideSources, maps };
}

export function check(input: LevelInput): CheckedFile {
  const { maps, ...report } = read(input, { pictures: true });
  return { ...report, tileMaps: maps.length > 0 ? maps : undefined };
}

/** By its `read`, which the levels of one project share. Standard input and pipes give their bytes only once. */
const projects = new WeakMap<LevelInput["read"], Read & { readonly names: readonly string[] }>();

/** Names that are safe for files, and differ by more than case. */
function levelNamesOf(maps: readonly TileMap[]): string[] {
  const worlds = new Set(maps.map(({ world }) => world));
  const used = new Set<string>();
  return maps.map(({ name, world }) => {
    const parts = worlds.size > 1 ? [world ?? "", name] : [name];
    const stem = parts.map((part) => part.replace(/[^\p{L}\p{N}_-]/gu, "_").slice(0, 100) || "_").join(".");
    let unique = stem;
    for (let copy = 2; used.has(unique.toLowerCase()); copy++) unique = `${stem}-${copy}`;
    used.add(unique.toLowerCase());
    return unique;
  });
}

/** An LDtk project's levels, each with all that it may be called. None for a Tiled map, or a file with errors. */
export function levelsIn(input: LevelInput): { levelName: string; aliases: string[] }[] {
  const project = read(input);
  const names = levelNamesOf(project.maps);
  projects.set(input.read, { ...project, names });
  return project.maps.flatMap(({ id, name }, index) => {
    const levelName = names[index] as string;
    return id === undefined ? [] : [{ levelName, aliases: [levelName, name, id] }];
  });
}

/** The map to play or draw, or the errors for which there is none. Warnings are left to `validate`. */
export function readOneMap(input: LevelInput): FileReport & { readonly map?: TileMap } {
  const { maps, names, ...report } = projects.get(input.read) ?? { ...read(input), names: [] };
  const map = maps[input.levelName === undefined ? 0 : names.indexOf(input.levelName)];
  if (map) return { path: input.path, levelName: input.levelName, diagnostics: [], map };
  return { ...report, diagnostics: report.diagnostics.filter(({ severity }) => severity === "error") };
}
