import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildAtlas } from "./atlas/build-atlas.js";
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
}

/**
 * Writes `generated/atlas.png`, `generated/sounds/`, the tracks, and `generated/assets.json`, which lists frames and
 * sounds, under an app's folder. What is up to date is left alone.
 */
export function buildAssets(appFolder: string, assets: Assets): void {
  const { sprites, pixelsPerUnit, effects, tracks, musicFolder = "generated/music" } = assets;
  const output = join(appFolder, "generated");
  const builder = fingerprintOfBuilder();

  function unlessFresh(name: string, source: unknown, files: readonly string[], build: () => void): void {
    const stamp = join(appFolder, "node_modules/.cache/asset-build", name);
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
