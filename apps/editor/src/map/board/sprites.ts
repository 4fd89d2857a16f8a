import { tilePages } from "@gridcade/game-egg-hunter/view";
import { lastingCanvas } from "@gridcade/game-kit";
import type { Art } from "@gridcade/render-loop";
import type { Picture } from "../model/index.js";

/** Gives a view the pictures of tiles as they come to be needed, and knows them by their pixels. */
export class Sprites {
  private readonly names = new WeakMap<Uint8Array, string>();
  private count = 0;

  constructor(private readonly load: (art: Art) => Promise<void>) {}

  nameOf({ pixels }: Picture): string | undefined {
    return this.names.get(pixels);
  }

  add(pictures: readonly Picture[]): void {
    const unknown = pictures.filter(({ pixels }) => !this.names.has(pixels));
    const [first] = unknown;
    if (!first) return;
    const alike = unknown.filter(({ width, height }) => width === first.width && height === first.height);
    const tiles = alike.map(({ pixels }) => pixels);
    for (const pixels of tiles) this.names.set(pixels, `tile:${this.count++}`);
    const size = { tileWidth: first.width, tileHeight: first.height };
    const pages = tilePages(tiles, size, (index) => this.nameOf(alike[index] as Picture) as string);
    this.load({
      atlases: pages.map(({ pixels, width, height, ...atlas }) => ({
        ...atlas,
        image: lastingCanvas(new ImageData(pixels, width, height)),
      })),
    });
    this.add(unknown);
  }
}
