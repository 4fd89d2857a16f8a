import type { Atlas, AtlasImage, ExportedAtlas } from "../drawing/atlas.js";
import { type Sequence, sequenceOfTag } from "./animation.js";
import { type Cel, readFrame, slicePivot } from "./read-frame.js";

/** One image of an atlas, and the frames on it. */
export interface Page {
  readonly image: AtlasImage;
  readonly cels: readonly Cel[];
  readonly pixelsPerUnit: number;
}

export interface AtlasContents {
  readonly pages: readonly Page[];
  /** A frame that is given by its name may be in another atlas, as in a multipack for PixiJS. */
  readonly animations: readonly (readonly [name: string, sequence: Sequence<Cel | string>])[];
}

/**
 * Any kind of atlas in one form, with its name before those of its sprites.
 *
 * @throws Error that names the fault, and its frame or tag.
 */
export function readAtlas(atlas: Atlas | ExportedAtlas): AtlasContents {
  if (typeof atlas !== "object" || !atlas)
    throw new Error("it must be an object, such as { ...json, image }: import or fetch the JSON first");
  const { name, anchor, pixelsPerUnit = 1, images, frames, meta, textures, animations } = atlas as ExportedAtlas;
  const prefix = name ? `${name}/` : "";
  const sheets = textures ?? [{ ...meta, frames }];
  if (atlas.image && sheets.length > 1)
    throw new Error(`it has ${sheets.length} textures: in place of image, give images: { "${sheets[0]?.image}": url }`);

  const pages = sheets.map(({ image: file, frames, scale = meta?.scale ?? 1 }): Page => {
    if (typeof frames !== "object" || !frames) throw new Error("it has no frames");
    const image = atlas.image ?? images?.[file as string] ?? file;
    if (!(typeof image === "string" ? image : image?.nodeName))
      throw new Error(`its image must be a URL, an image or a canvas; got ${image}`);
    const density = pixelsPerUnit * Number(scale);
    if (!(density > 0 && density < Infinity))
      throw new Error(`its pixelsPerUnit and scale must be above 0; got ${pixelsPerUnit} and ${scale}`);
    const cels = Object.entries(frames).map(([key, frame], index) => {
      const own = (Array.isArray(frames) && frame?.filename) || key;
      return readFrame(prefix + own, frame, anchor, slicePivot(meta?.slices ?? [], index));
    });
    return { image: image as AtlasImage, cels, pixelsPerUnit: density };
  });

  const cels = pages.flatMap((page) => page.cels);
  const byName = new Map(cels.map((cel) => [cel.name, cel]));
  const named: AtlasContents["animations"] = [
    ...(meta?.frameTags ?? []).map((tag) => [prefix + tag.name, sequenceOfTag(tag, cels)] as const),
    ...Object.entries(animations ?? {}).map(([key, list]) => {
      if (!(Array.isArray(list) && list.length > 0)) throw new Error(`the animation "${key}" must list its frames`);
      return [prefix + key, { round: list.map((own) => byName.get(prefix + own) ?? prefix + own) }] as const;
    }),
  ];
  return { pages, animations: name && named.length === 0 && cels.length > 0 ? [[name, { round: cels }]] : named };
}
