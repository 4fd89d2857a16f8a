import type { Diagnostic } from "@gridcade/diagnostics";
import type { EggMap } from "@gridcade/eggmap";
import { sizeOfPng } from "@gridcade/eggmap/internal";
import { MAX_FILE_BYTES, type Property } from "@gridcade/tilemap/internal";
import { zlibSync } from "fflate";
import { toBase64 } from "./base64.js";
import { elementVersionOf, entryProperties } from "./entry-properties.js";
import { Findings, Refusal } from "./findings.js";
import { metaProperties } from "./meta-properties.js";
import { LAYER_NAMES, sourceProperty, TILESET_NAME } from "./origin.js";
import { toJson, toXml, type WrittenMap } from "./write.js";

export type TiledFormat = "tmj" | "tmx";

export interface Exported {
  /** The map's file. Its image is `map.sheet`, as it is. */
  readonly bytes?: Uint8Array;
  readonly diagnostics: Diagnostic[];
}

/** Up to here cells are plain numbers, which diffs show and every loader reads. */
const MOST_PLAIN_CELLS = 256 * 256;

const int = (name: string, value: number): Property => ({ name, type: "int", value });

/** A name for a map's image that Tiled takes for a file, not an address, and that any disk takes. */
export function sheetNameFor(stem: string, attempt = 1): string {
  const safe = [...stem.replace(/[\\/:*?"<>|\p{C}\p{Zl}\p{Zp}]/gu, "_").trim()].slice(0, 56).join("");
  return `${safe}.sheet${attempt > 1 ? `-${attempt}` : ""}.png`;
}

function cellsOf(layer: Int16Array, width: number): { data: string; packed: boolean } {
  if (layer.length <= MOST_PLAIN_CELLS) {
    const gids = Uint16Array.from(layer, (element) => element + 1);
    const rows = Array.from({ length: gids.length / width }, (_, y) =>
      gids.subarray(y * width, (y + 1) * width).join(),
    );
    return { data: rows.join(",\n"), packed: false };
  }
  const words = new DataView(new ArrayBuffer(4 * layer.length));
  for (let at = 0; at < layer.length; at++) words.setUint32(4 * at, (layer[at] as number) + 1, true);
  return { data: toBase64(zlibSync(new Uint8Array(words.buffer))), packed: true };
}

function describe(map: EggMap, sheetName: string): WrittenMap {
  const { width, height, tileWidth: tilewidth, tileHeight: tileheight, elements, layers } = map;
  const image = { source: sheetName, ...sizeOfPng(map.sheet) };
  const columns = Math.floor(image.width / tilewidth);
  const tilecount = columns * Math.floor(image.height / tileheight);
  return {
    attributes: {
      version: "1.8",
      orientation: "orthogonal",
      renderorder: "right-down",
      width,
      height,
      tilewidth,
      tileheight,
      nextlayerid: layers.length + 1,
      nextobjectid: 1,
    },
    properties: [...metaProperties(map.meta), ...entryProperties(map), sourceProperty(map)],
    tileset: {
      attributes: { firstgid: 1, name: TILESET_NAME, tilewidth, tileheight, tilecount, columns },
      properties: [int("elementCount", elements.length), int("elementVersion", elementVersionOf(map))],
      image,
      tiles: elements.map(({ type, z, blocking, sourceIndex, sourceSheet }, id) => ({
        attributes: { id },
        properties: [
          { name: "blocking", type: "bool", value: blocking },
          int("sourceIndex", sourceIndex),
          int("sourceSheet", sourceSheet),
          { name: "type", type: "string", value: type },
          int("z", z),
        ],
      })),
    },
    layers: layers.map((layer, z) => ({
      attributes: { id: z + 1, name: LAYER_NAMES[z] as string, width, height },
      properties: [int("z", z)],
      ...cellsOf(layer, width),
    })),
  };
}

/** A Tiled map that `importTiled` turns back into the same entries. It looks for its image under `sheetName`. */
export function exportTiled(map: EggMap, format: TiledFormat, sheetName: string): Exported {
  const findings = new Findings();
  const bytes = findings.attempt(() => {
    const written = new TextEncoder().encode((format === "tmx" ? toXml : toJson)(describe(map, sheetName)));
    if (written.length <= MAX_FILE_BYTES) return written;
    throw new Refusal("past-limit", "with its extra entries, the Tiled map would pass the limit of 128 MiB");
  });
  return { bytes, diagnostics: findings.finish() };
}
