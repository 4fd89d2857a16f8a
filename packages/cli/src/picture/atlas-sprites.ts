import { resolve } from "node:path";
import { readTiles } from "@gridcade/eggmap";
import { sizeOfPng } from "@gridcade/eggmap/internal";
import type { MapAtlas } from "@gridcade/tilemap";
import { findFile } from "@gridcade/tilemap/internal/node";
import { readSideFile } from "../files/read-file.js";
import { type Bitmap, blankBitmap, type Sprite, wordsOf } from "./bitmap.js";
import { PictureFault } from "./picture-fault.js";

const MOST_BYTES = 128 * 1024 * 1024;
/** Up to the end of a PNG's height. */
const HEADER_BYTES = 24;
const ANY_ELEMENT = { sourceIndex: 0, sourceSheet: 0, z: 0, blocking: false, type: "decor" } as const;

function readPicture(name: string, folder: string): Bitmap {
  const what = `the picture "${name}"`;
  const path = resolve(folder, name);
  const sheet = readSideFile(findFile(path) ?? path, MOST_BYTES);
  if (!(sheet instanceof Uint8Array))
    throw new PictureFault("missing-picture", `${what} is needed, and ${sheet.message}`);
  if (Buffer.from(sheet.subarray(1, 4)).toString() !== "PNG") {
    const hint = "export it as a PNG, and choose that in the editor";
    throw new PictureFault("unreadable-picture", `${what} is not a PNG, the only kind that render reads`, hint);
  }
  const size = sheet.length >= HEADER_BYTES && sizeOfPng(sheet);
  // A sheet of one tile: the codec of maps reads any kind of PNG, within limits.
  const [pixels] =
    (size && readTiles({ sheet, tileWidth: size.width, tileHeight: size.height, elements: [ANY_ELEMENT] })) || [];
  if (size && pixels) return { ...size, pixels };
  throw new PictureFault("unreadable-picture", `${what} is not a whole PNG, or passes the limit of 256 MiB as RGBA`);
}

/** What lies outside the picture is left clear. */
function cut(picture: Bitmap, { x, y, width, height }: MapAtlas["frames"][string], colorKey?: string): Bitmap {
  const frame = blankBitmap(width, height);
  const [from, into] = [wordsOf(picture), wordsOf(frame)];
  for (let row = 0; row < Math.min(height, picture.height - y); row++) {
    const start = (y + row) * picture.width;
    into.set(from.subarray(start + x, start + Math.min(x + width, picture.width)), row * width);
  }
  const key = colorKey && Buffer.from(`${colorKey.slice(1, 7)}ff`, "hex").readInt32LE();
  if (key) into.set(into.map((pixel) => (pixel === key ? 0 : pixel)));
  return frame;
}

/**
 * The sprites of atlases whose images are paths from a folder. A picture is read when it is first drawn, so one that
 * nothing shows cannot fail.
 */
export function atlasSprites(atlases: readonly MapAtlas[], folder: string): (name: string) => Sprite | undefined {
  const pictures = new Map<string, Bitmap>();
  return (name) => {
    const atlas = atlases.find(({ frames }) => Object.hasOwn(frames, name));
    const frame = atlas?.frames[name];
    if (!atlas || !frame) return undefined;
    const picture = pictures.get(atlas.image) ?? readPicture(atlas.image, folder);
    pictures.set(atlas.image, picture);
    const centre = { anchorX: frame.width / 2, anchorY: frame.height / 2 };
    return { ...cut(picture, frame, atlas.transparentColor), ...centre, pixelsPerUnit: 1 };
  };
}
