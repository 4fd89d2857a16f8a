import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildAtlas } from "./atlas/build-atlas.js";
import { rasterize } from "./atlas/rasterize.js";
import { renderEffect } from "./audio/render-effect.js";
import { renderTrack } from "./audio/render-track.js";
import { encodeWav, isBuiltWav } from "./audio/wav.js";
import type { EffectSource, SpriteSource, TrackSource } from "./sources.js";

export interface Assets {
  readonly sprites: readonly SpriteSource[];
  readonly pixelsPerUnit: number;
  readonly effects: readonly EffectSource[];
  readonly tracks: readonly TrackSource[];
  /** Where the tracks go, from the app's folder; `generated/music` by default. It may hold a user's own files too. */
  readonly musicFolder?: string;
  /** Files that a game makes from its own drawings, by their paths from the app's folder. It may draw an SVG to RGBA. */
  readonly files?: (draw: (svg: string) => Uint8Array) => Record<string, Uint8Array>;
}

/**
 * Writes `generated/atlas.png`, `generated/sounds/`, the tracks, and `generated/assets.json`, which lists frames and
 * sounds, under an app's folder. What is up to date is left alone.
 */
export function buildAssets(appFolder: string, assets: Assets): void {
  const { sprites, pixelsPerUnit, effects, tracks, musicFolder = "generated/music" } = assets;
  const output = join(appFolder, "generated");
  const stampOf = (name: string): string => join(appFolder, "node_modules/.cache/asset-build", name);
  const builder = fingerprintOfBuilder();

  function unlessFresh(name: string, source: unknown, files: readonly string[], build: () => void): void {
    const stamp = stampOf(name);
    const print = createHash("sha256").update(builder).update(JSON.stringify(source)).digest("hex");
    if ([stamp, ...files].every((file) => existsSync(file)) && readFileSync(stamp, "utf8") === print) return;
    build();
    writeWhole(stamp, print);
  }

  const sounds = effects.map(({ name }) => name);
  const [atlasFile, listFile] = [join(output, "atlas.png"), join(output, "assets.json")];
  unlessFresh("atlas", [sprites, pixelsPerUnit, sounds], [atlasFile, listFile], () => {
    const { png, manifest } = buildAtlas(sprites, { pixelsPerUnit });
    writeWhole(atlasFile, png);
    writeWhole(listFile, JSON.stringify({ atlas: manifest, sounds }));
  });

  const soundFile = (name: string): string => join(output, "sounds", `${name}.wav`);
  unlessFresh("sounds", effects, sounds.map(soundFile), () => {
    rmSync(join(output, "sounds"), { recursive: true, force: true });
    for (const effect of effects) writeWhole(soundFile(effect.name), encodeWav(renderEffect(effect)));
  });

  for (const track of tracks) {
    const file = join(appFolder, musicFolder, `${track.name}.wav`);
    unlessFresh(`track-${track.name}`, track, [file], () => {
      const someoneElses = existsSync(file) && !isBuiltWav(readFileSync(file));
      if (!someoneElses) writeWhole(file, encodeWav(renderTrack(track)));
    });
  }

  const drawn = new Map<string, Uint8Array>();
  const draw = (svg: string): Uint8Array => {
    const pixels = drawn.get(svg) ?? rasterize({ name: svg.slice(0, 80), svg }, 4096).pixels;
    drawn.set(svg, pixels);
    return pixels;
  };
  for (const [path, content] of Object.entries(assets.files?.(draw) ?? {})) {
    writeUnlessEdited(join(appFolder, path), content, stampOf(path));
  }
}

/** A file that is no longer what the build wrote is a user's edit, and is left alone. */
function writeUnlessEdited(file: string, content: Uint8Array, stamp: string): void {
  const hashOf = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");
  const present = existsSync(file) ? hashOf(readFileSync(file)) : undefined;
  const ours =
    present === undefined ||
    present === hashOf(content) ||
    (existsSync(stamp) && readFileSync(stamp, "utf8") === present);
  if (!ours) return;
  if (present !== hashOf(content)) writeWhole(file, content);
  writeWhole(stamp, hashOf(content));
}

/** A change to the builder's own code outdates what it built. */
function fingerprintOfBuilder(): string {
  const hash = createHash("sha256");
  for (const file of readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" }).sort()) {
    if (file.endsWith(".ts")) hash.update(readFileSync(join(import.meta.dirname, file)));
  }
  return hash.digest("hex");
}

/** An interrupted build must leave no half a file: half a track would pass for a user's own. */
function writeWhole(file: string, content: string | Uint8Array): void {
  const draft = `${file}.${process.pid}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, content);
  renameSync(draft, file);
}
