import { resolve, sep } from "node:path";
import { type Imported, jsonExpression, sharedModule } from "@gridcade/vite-import";
import { atlasesOf } from "../draw/sprites.js";
import type { MapAtlas } from "../draw/surface.js";
import type { TileMap } from "../model.js";
import { findFile } from "../node/find-file.js";

/** One atlas for each picture of all these maps, with its path for its URL. */
function atlasesOfAll(maps: readonly TileMap[]): MapAtlas[] {
  const merged = new Map<string, MapAtlas>();
  for (const atlas of maps.flatMap((map) => atlasesOf(map, (path) => path))) {
    const key = JSON.stringify([atlas.image, atlas.transparentColor]);
    Object.assign(merged.get(key)?.frames ?? {}, atlas.frames);
    if (!merged.has(key)) merged.set(key, atlas);
  }
  return [...merged.values()];
}

/** Each map, list of frames and picture stands alone, so that a bundler keeps only those that are used, and once. */
export function moduleOf(maps: readonly TileMap[], folder: string): Pick<Imported, "code" | "shared"> {
  const atlases = atlasesOfAll(maps).map(({ image, frames, transparentColor }, index) => {
    const path = resolve(folder, image);
    const url = `${(findFile(path) ?? path).replaceAll(sep, "/")}?url`;
    const shared = sharedModule(frames);
    const colorKey = transparentColor ? `, transparentColor: ${JSON.stringify(transparentColor)}` : "";
    return {
      shared,
      imports: `import image${index} from ${JSON.stringify(url)};\nimport frames${index} from "${shared.specifier}";`,
      expression: `{ image: image${index}, frames: frames${index}${colorKey} }`,
    };
  });
  const lines = [
    ...atlases.map(({ imports }) => imports),
    ...maps.map((map, index) => `const map${index} = ${jsonExpression(map)};`),
    `export const maps = [${maps.map((_, index) => `map${index}`)}];`,
    `export const atlases = [${atlases.map(({ expression }) => expression)}];`,
    "export default map0;",
  ];
  return { code: lines.join("\n"), shared: atlases.map(({ shared }) => shared) };
}
