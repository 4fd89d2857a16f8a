import { animate } from "../atlas/animation.js";
import { type Page, readAtlas } from "../atlas/read-atlas.js";
import type { Cel } from "../atlas/read-frame.js";
import type { Atlas, AtlasImage, ExportedAtlas } from "../drawing/atlas.js";
import type { Art } from "../drawing/view.js";
import { type Bitmap, loadImage, sizeOf, withColorKey } from "./bitmap.js";
import { type Piece, repack } from "./repack.js";
import type { Region } from "./sheet.js";
import { Sprite } from "./sprite.js";

/** With this much around them, frames are drawn from where they are. */
const ROOMY_PADDING = 4;

export interface Animation {
  readonly frames: readonly Sprite[];
  readonly at: (seconds: number) => Sprite;
}

export interface LoadedArt {
  readonly sprites: Map<string, Sprite>;
  readonly animations: Map<string, Animation>;
}

function once<Key, Value>(made: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!made.has(key)) made.set(key, make());
  return made.get(key) as Value;
}

/** Runs a step of the work on an atlas, and says in any error which atlas it was. */
function within<Result>(atlas: Atlas | ExportedAtlas, index: number, step: () => Result): Result {
  try {
    return step();
  } catch (cause) {
    const name = atlas?.name ?? (atlas as ExportedAtlas)?.meta?.image ?? atlas?.image;
    const label = typeof name === "string" ? ` (${name.slice(0, 200)})` : "";
    throw new Error(`atlases[${index}]${label}: ${(cause as Error).message}`, { cause });
  }
}

function ensureInside({ name, x, y, width, height, rotated }: Cel, across: number, down: number): void {
  const [right, bottom] = rotated ? [x + height, y + width] : [x + width, y + height];
  if (right > across || bottom > down)
    throw new Error(`the frame "${name}" reaches to (${right}, ${bottom}), outside its image of ${across} by ${down}`);
}

/** Atlases that share an image share its download, its colour key and the copies of its frames. */
export async function loadArt({ sprites: pictures = {}, atlases: given = [] }: Art): Promise<LoadedArt> {
  const read = given.map((atlas, index) => within(atlas, index, () => readAtlas(atlas)));
  const sources = new Set([
    ...read.flatMap(({ pages }) => pages.map(({ image }) => image)),
    ...Object.values(pictures),
  ]);
  for (const [name, url] of Object.entries(pictures))
    if (!url) throw new Error(`the sprite "${name}" needs a URL; got ${url}`);
  const images = new Map<AtlasImage, Bitmap>();
  await Promise.all([...sources].map(async (source) => images.set(source, await loadImage(source))));

  const whole = Object.entries(pictures).map(([name, url]): Atlas => {
    const image = images.get(url) as Bitmap;
    return { image: url, frames: { [name]: { x: 0, y: 0, width: image.width, height: image.height } } };
  });
  const atlases = [...given, ...whole];
  read.push(...whole.map(readAtlas));

  const keyed = new Map<Bitmap, Map<string, Bitmap>>();
  const pieces = new Map<Bitmap, Map<string, Piece>>();
  const placed: [Cel, Page, Region | Piece][] = [];
  for (const [index, atlas] of atlases.entries()) {
    const { padding = 0, transparentColor: color } = atlas;
    within(atlas, index, () => {
      for (const page of read[index]?.pages ?? []) {
        const image = images.get(page.image) as Bitmap;
        const versions = once(keyed, image, () => new Map<string, Bitmap>());
        const bitmap = color ? once(versions, color, () => withColorKey(image, color)) : image;
        const known = once(pieces, bitmap, () => new Map<string, Piece>());
        const sheet = { levels: [bitmap], deepest: Math.max(0, Math.floor(Math.log2(padding)) - 1) };
        const [across, down] = sizeOf(bitmap);
        for (const cel of page.cels) {
          ensureInside(cel, across, down);
          const { x, y, width, height, rotated, left, top, fullWidth, fullHeight } = cel;
          // A canvas may be painted again, which a copy would miss.
          const alone = padding >= ROOMY_PADDING || "getContext" in image || (width === across && height === down);
          const key = (): string => [x, y, width, height, rotated, left, top, fullWidth, fullHeight].join();
          const stays = alone && !rotated && width === fullWidth && height === fullHeight;
          placed.push([cel, page, stays ? { ...cel, sheet } : once(known, key(), () => ({ bitmap, cel }))]);
        }
      }
    });
  }

  const copies = repack([...pieces.values()].flatMap((known) => [...known.values()]));
  const byCel = new Map<Cel | string, Sprite>();
  const art: LoadedArt = { sprites: new Map(), animations: new Map() };
  for (const [cel, page, place] of placed) {
    const sprite = new Sprite(cel, "sheet" in place ? place : (copies.get(place) as Region), page.pixelsPerUnit);
    byCel.set(cel, sprite);
    art.sprites.set(cel.name, sprite);
  }
  for (const [index, atlas] of atlases.entries()) {
    for (const [name, { round, steps }] of read[index]?.animations ?? []) {
      const find = (frame: Cel | string): Sprite => {
        const sprite = byCel.get(frame) ?? art.sprites.get(frame as string);
        if (!sprite) throw new Error(`the animation "${name}" lists the frame "${frame}", which no atlas has`);
        return sprite;
      };
      if (art.animations.has(name)) console.warn(`two animations are called "${name}": give each atlas a name`);
      const frames = within(atlas, index, () => round.map(find));
      art.animations.set(name, { frames, at: animate({ round: frames, steps }) });
    }
  }
  return art;
}
