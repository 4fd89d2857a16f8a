import { MAX_SHEET_PIXELS, sheetFault, sizeOfPng } from "@gridcade/eggmap/internal";
import { quoted, type SideFiles } from "@gridcade/tilemap/internal";
import { Refusal } from "../findings.js";
import { decodePng, type Picture, type Size } from "../pictures.js";

export interface Image extends Size {
  readonly png: Uint8Array;
  /** Decoded when it is first asked for: a sheet that comes back unchanged never is. */
  picture(): Picture;
}

const OTHER_FORMATS: readonly [name: string, start: RegExp][] = [
  ["JPEG", /^\xff\xd8/],
  ["GIF", /^GIF8/],
  ["BMP", /^BM/],
  ["WebP", /^RIFF/],
  ["SVG", /^\s*<(?:\?xml|svg)/],
];

export class Images {
  private readonly known = new Map<string, Image | Refusal>();
  private pixels = 0;

  constructor(private readonly files: SideFiles) {}

  /** `key` is the colour that stands for clear, as in `#ff00ff`. */
  read(path: string, place: string, key = ""): Image {
    const id = `${key}\n${path}`;
    let image = this.known.get(id);
    try {
      image ??= this.load(path, place, key);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      image = error;
    }
    this.known.set(id, image);
    if (image instanceof Refusal) throw image;
    return image;
  }

  private load(path: string, place: string, key: string): Image {
    const png = this.files.read(path, place);
    const name = `${place}, ${path.startsWith("data:") ? "its embedded image" : `image ${quoted(path)}`}`;
    if (key && !/^#?(?:[\da-f]{2}){3,4}$/i.test(key))
      throw new Refusal("bad-value", `${name}: its transparent colour is ${quoted(key)}, and should be like #ff00ff`);
    const start = String.fromCharCode(...png.subarray(0, 16));
    if (!start.startsWith("\x89PNG")) {
      const format = OTHER_FORMATS.find(([, signature]) => signature.test(start))?.[0];
      throw new Refusal("unsupported-image", `${name}: it is ${format ? `a ${format} file, ` : ""}not a PNG`, {
        hint: "save it as a PNG, and point the tileset at that",
      });
    }
    const size = png.length < 24 ? { width: 0, height: 0 } : sizeOfPng(png);
    this.pixels += size.width * size.height;
    if (this.pixels > MAX_SHEET_PIXELS) {
      const cause = `at ${size.width} x ${size.height}, it takes the map's images past the limit`;
      throw new Refusal("past-limit", `${name}: ${cause} of ${MAX_SHEET_PIXELS} pixels`);
    }
    const fault = sheetFault(png);
    if (fault) throw new Refusal("bad-image", `${name}, ${fault}`);
    let decoded: Picture | undefined;
    const picture = (): Picture => {
      decoded ??= decodePng(png, key ? Number.parseInt(key.slice(-6), 16) : undefined);
      if (decoded) return decoded;
      throw new Refusal("bad-image", `${name}: its pixels cannot be read`, {
        hint: "save it again, and split it if it is very large",
      });
    };
    return { ...size, png, picture };
  }
}
