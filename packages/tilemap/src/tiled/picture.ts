import { imageDimensionsFromData } from "image-dimensions";
import { MAX_PIXELS } from "../limits.js";
import type { Picture } from "../model.js";
import { pathOf } from "../reading/paths.js";
import type { Place } from "../reading/place.js";
import type { Reading } from "../reading/reading.js";
import { quoted } from "../reading/refusal.js";
import { colorOf } from "./color.js";
import type { Pictured } from "./shapes.js";

export type Size = Pick<Picture, "width" | "height">;

/** The pictures of one map. An image's file is opened only if the map does not give its size. */
export class Pictures {
  private readonly sizes = new Map<string, Size | undefined>();

  constructor(private readonly reading: Reading) {}

  /** The whole image. `implied` is the size to take if neither the map nor the image's file gives one. */
  read(given: Pictured, what: string, owner: Place, implied?: Size): Picture | undefined {
    const { image, imagewidth: width, imageheight: height, transparentcolor } = given;
    const place = owner.at("image");
    if (!image) return undefined;
    if (image.startsWith("data:")) {
      const message = `${what}: its image is embedded, and is left out`;
      this.reading.warn("image-left-out", message, place, "save the image as a file, and choose that in Tiled");
      return undefined;
    }
    const size = width && height ? { width, height } : (this.measure(pathOf(image, place.source.path)) ?? implied);
    if (!size) {
      const message = `${what}: ${quoted(image)} is left out, since its size is not given and cannot be read from it`;
      this.reading.warn("image-left-out", message, place);
      return undefined;
    }
    const transparentColor = transparentcolor && colorOf(transparentcolor, what, place).slice(0, 7);
    const path = this.reading.relativePath(image, place);
    return { path, x: 0, y: 0, width: size.width, height: size.height, ...(transparentColor && { transparentColor }) };
  }

  private measure(path: string): Size | undefined {
    if (!this.sizes.has(path)) {
      const size = imageDimensionsFromData(this.reading.files.find(path) ?? new Uint8Array());
      const isSound = size && [size.width, size.height].every((side) => side >= 1 && side <= MAX_PIXELS);
      this.sizes.set(path, isSound ? size : undefined);
    }
    return this.sizes.get(path);
  }
}
