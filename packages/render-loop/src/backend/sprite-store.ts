import type { Art } from "../drawing/view.js";
import type { Bitmap } from "./bitmap.js";
import { FrameMemo } from "./frame-memo.js";
import { type Animation, loadArt } from "./load-art.js";
import type { Sprite } from "./sprite.js";

const NAMES_SHOWN = 8;

/** A view's sprites and animations, by name. */
export class SpriteStore {
  private readonly sprites = new Map<string, Sprite>();
  private readonly animations = new Map<string, Animation>();
  private loading = 0;
  readonly stills = new FrameMemo((name) => this.sprites.get(name));

  async load(art: Art): Promise<void> {
    this.loading++;
    try {
      const { sprites, animations } = await loadArt(art);
      for (const [name, sprite] of sprites) {
        this.sprites.set(name, sprite);
        this.animations.delete(name);
      }
      for (const [name, animation] of animations) {
        this.animations.set(name, animation);
        this.sprites.delete(name);
      }
      this.stills.forget();
    } finally {
      this.loading--;
    }
  }

  /** For a name that is no still. Nothing while art is loading; after that, an unknown name is the caller's mistake. */
  animated(name: string, seconds: number): Sprite | undefined {
    const animation = this.animations.get(name);
    if (animation || this.loading > 0) return animation?.at(seconds);
    const known = [...this.animations.keys(), ...this.sprites.keys()];
    const part = String(name).toLowerCase();
    const alike = known.filter((other) => other.toLowerCase().includes(part));
    const shown = (alike.length > 0 ? alike : known).slice(0, NAMES_SHOWN).map((other) => `"${other}"`);
    const hint = shown.length > 0 ? `. Among those given: ${shown.join(", ")}` : "";
    throw new Error(`no sprite is called "${name}"; give it to createView in sprites or atlases${hint}`);
  }

  bitmaps(): Set<Bitmap> {
    const all = [...this.sprites.values(), ...[...this.animations.values()].flatMap(({ frames }) => frames)];
    return new Set(all.flatMap(({ region }) => region.sheet.levels));
  }
}
