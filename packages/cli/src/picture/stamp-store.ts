import { type Bitmap, type Shade, type Sprite, type Stamp, shaded, stampOf } from "./bitmap.js";
import { type Flips, flipped, type Pose, posed, resize } from "./resample.js";

/** Past this many pixels in all, stamps are forgotten, and made again as they are needed. */
const MOST_PIXELS = 16 * 1024 * 1024;

type PlacedStamp = Stamp & { readonly left: number; readonly top: number };

interface TileLook {
  readonly flips: Flips;
  readonly shade: Shade;
}

function keyOf({ flips: { flip, flipY, flipDiagonal }, shade }: TileLook): string {
  return `${(flip ? 1 : 0) + (flipY ? 2 : 0) + (flipDiagonal ? 4 : 0)} ${shade.tint} ${shade.alpha}`;
}

/** Sprites at the size and angle that they are drawn at. Filtering is slow, so each is done once. */
export class StampStore {
  private readonly sprites = new Map<string, Sprite>();
  private readonly tiles = new Map<string, Stamp>();
  private readonly poses = new Map<string, PlacedStamp>();
  private pixels = 0;

  constructor(private readonly load: (name: string) => Sprite | undefined) {}

  tile(name: string, width: number, height: number, look?: TileLook): Stamp {
    const key = look ? `${keyOf(look)} ${width} ${height} ${name}` : name;
    const kept = this.tiles.get(key);
    if (kept?.width === width && kept.height === height) return kept;
    const plain = this.counted(resize(flipped(this.spriteNamed(name), look?.flips ?? {}), width, height));
    const stamp = look ? shaded(plain, look.shade) : plain;
    this.tiles.set(key, stamp);
    return stamp;
  }

  /** The pose's scales are in pixels a unit. */
  sprite(name: string, pose: Pose, shade: Shade): PlacedStamp {
    const key = `${Object.values(pose)} ${shade.tint} ${shade.alpha} ${name}`;
    const kept = this.poses.get(key);
    if (kept) return kept;
    const sprite = this.spriteNamed(name);
    const [scaleX, scaleY] = [pose.scaleX / sprite.pixelsPerUnit, pose.scaleY / sprite.pixelsPerUnit];
    const { bitmap, left, top } = posed(sprite, { ...pose, scaleX, scaleY });
    const stamp = { ...shaded(this.counted(bitmap), shade), left, top };
    this.poses.set(key, stamp);
    return stamp;
  }

  private spriteNamed(name: string): Sprite {
    const sprite = this.sprites.get(name) ?? this.load(name);
    if (!sprite) throw new Error(`there is no sprite named "${name}"`);
    this.sprites.set(name, sprite);
    return sprite;
  }

  private counted(bitmap: Bitmap): Stamp {
    if (this.pixels > MOST_PIXELS) {
      this.tiles.clear();
      this.poses.clear();
      this.pixels = 0;
    }
    this.pixels += bitmap.width * bitmap.height;
    return stampOf(bitmap);
  }
}
