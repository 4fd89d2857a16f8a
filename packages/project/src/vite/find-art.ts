import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { imageDimensionsFromData } from "image-dimensions";
import { filesIn, type ProjectFile, readJson, refuseClashes } from "./folder.js";
import type { Layout } from "./layout.js";

type Frames = readonly { readonly filename?: string }[] | Readonly<Record<string, unknown>>;

/** What is read here of Aseprite's and TexturePacker's JSON. */
interface SheetData {
  readonly name?: string;
  readonly frames?: Frames;
  readonly textures?: readonly { readonly image?: string; readonly frames?: Frames }[];
  readonly animations?: object;
  readonly meta?: { readonly image?: string; readonly frameTags?: readonly { readonly name: string }[] };
}

export interface Sheet {
  readonly file: ProjectFile;
  readonly data: SheetData;
  /** The path of each, by the name that `data` gives it. */
  readonly pictures: readonly (readonly [name: string, path: string])[];
}

const PICTURE = /\.(?:png|jpe?g|gif|webp|avif)$/i;

/** An export may name its picture by a path of the artist's machine, or not at all. */
function pictureOf({ path, shown }: ProjectFile, named: string | undefined): string {
  const given = named?.replaceAll("\\", "/") ?? `${posix.parse(path).name}.png`;
  const places = [given, posix.basename(given)].map((name) => posix.join(posix.dirname(path), name));
  const found = places.find((place) => existsSync(place));
  if (!found) throw new Error(`${shown} needs the picture ${posix.basename(given)}, which is not beside it`);
  return found;
}

function sheetIn(file: ProjectFile): Sheet[] {
  const data: SheetData = Object(readJson(file));
  if (!data.frames && !Array.isArray(data.textures)) return [];
  const names = data.textures?.map(({ image }) => image) ?? [data.meta?.image];
  const folder = posix.dirname(file.name);
  const pictures = names.map((name) => [name ?? "", pictureOf(file, name)] as const);
  return [{ file, data: folder === "." ? data : { name: folder, ...data }, pictures }];
}

/** A sheet of one frame, so that it takes a game's `atlasDefaults`. */
function loneSprite(file: ProjectFile): Sheet {
  const size = imageDimensionsFromData(new Uint8Array(readFileSync(file.path)));
  if (!size) throw new Error(`${file.shown} cannot be read as a picture`);
  const frame = { x: 0, y: 0, width: size.width, height: size.height };
  return { file, data: { frames: { [file.name]: frame } }, pictures: [["", file.path]] };
}

/** Frames that have tags are drawn by those, and are often only numbered. */
function spritesOf({ name, frames, textures, animations, meta }: SheetData): string[] {
  const tags = [...(meta?.frameTags ?? []).map((tag) => tag.name), ...Object.keys(animations ?? {})];
  const stills = (textures ?? [{ frames }]).flatMap(({ frames = {} }) =>
    Array.isArray(frames) ? frames.flatMap((frame) => frame?.filename ?? []) : Object.keys(frames),
  );
  return (tags.length > 0 ? tags : stills).map((own) => (name ? `${name}/${own}` : own));
}

export function findIcon(layout: Layout): ProjectFile | undefined {
  return filesIn(layout, "art").find(({ name, path }) => name === "icon" && /\.(?:png|svg|ico)$/i.test(path));
}

/** Each sheet, and each picture that is of no sheet. Those in a folder have its name before theirs. */
export function findArt(layout: Layout): Sheet[] {
  const files = filesIn(layout, "art");
  const sheets = files.filter(({ path }) => /\.json$/i.test(path)).flatMap(sheetIn);
  const taken = new Set(sheets.flatMap(({ pictures }) => pictures.map(([, path]) => path)));
  const lone = files.filter(({ name, path }) => PICTURE.test(path) && !taken.has(path) && name !== "icon");
  const all = [...sheets, ...lone.map(loneSprite)];
  refuseClashes(
    "sprite",
    all.flatMap(({ file, data }) => spritesOf(data).map((name) => [name, file] as const)),
    'move one into a folder, whose name then comes before its sprites\', as in "hero/run"',
  );
  return all;
}
