import { rmSync } from "node:fs";
import { join } from "node:path";
import { buildAtlas } from "./atlas/build-atlas.js";
import { rasterize } from "./atlas/rasterize.js";
import { encodeMp3, loopWindow, withMargins } from "./audio/mp3.js";
import { renderEffect } from "./audio/render-effect.js";
import { renderTrack, trackLength } from "./audio/render-track.js";
import { type Files, GENERATED, openOutput } from "./output.js";
import type { Assets, EffectSource, TrackSource } from "./sources.js";

/** Brings one part of an app's `generated/` up to date, and gives the paths of its files there. */
export type Step = () => Promise<string[]>;

/** An app's steps by their names, in the order that a player comes to need them. */
export function stepsOf(appFolder: string, assets: Assets): Map<string, Step> {
  const { sprites, pixelsPerUnit, titleScale, effects = [], tracks = [], files } = assets;
  const output = openOutput(appFolder);
  const steps = new Map<string, Step>();

  function add(name: string, source: unknown, make: () => Promise<Files>): void {
    steps.set(name, () =>
      output.unlessFresh(name, source, () => {
        rmSync(join(appFolder, GENERATED, name), { recursive: true, force: true });
        return make();
      }),
    );
  }

  function addArt(folder: string, scale: number): void {
    add(folder, [sprites, pixelsPerUnit, scale], async () => {
      const pages = await buildAtlas(sprites, { pixelsPerUnit, scale });
      const urlOf = (page: number): string => `${folder}/${page}.webp`;
      const index = pages.map(({ webp, ...atlas }, page) => ({ url: urlOf(page), bytes: webp.length, ...atlas }));
      return {
        ...Object.fromEntries(pages.map(({ webp }, page) => [urlOf(page), webp])),
        [`${folder}/index.json`]: JSON.stringify(index),
      };
    });
  }

  if (files) {
    steps.set("files", async () => {
      const paths = output.writeOwnFiles(files(createDraw()));
      return paths.flatMap((path) => (path.startsWith(`${GENERATED}/`) ? path.slice(GENERATED.length + 1) : []));
    });
  }
  if (titleScale) addArt("title", titleScale);
  addArt("art", 1);
  if (effects.length + tracks.length > 0) add("sounds", [effects, tracks], () => soundFiles(effects, tracks));
  for (const track of tracks) {
    const path = trackPath(track);
    add(path, track, async () => ({ [path]: await encodeMp3(withMargins(renderTrack(track))) }));
  }
  return steps;
}

const trackPath = ({ name }: TrackSource): string => `tracks/${name}.mp3`;

async function soundFiles(effects: readonly EffectSource[], tracks: readonly TrackSource[]): Promise<Files> {
  const files: Files = {};
  const listed = [];
  for (const effect of effects) {
    const [url, mp3] = [`sounds/${effect.name}.mp3`, await encodeMp3(renderEffect(effect))];
    files[url] = mp3;
    listed.push({ name: effect.name, url, bytes: mp3.length });
  }
  const loops = tracks.map((track) => ({ name: track.name, url: trackPath(track), ...loopWindow(trackLength(track)) }));
  return { ...files, "sounds/index.json": JSON.stringify({ effects: listed, tracks: loops }) };
}

/** Draws each document once. */
function createDraw(): (svg: string) => Uint8Array {
  const drawn = new Map<string, Uint8Array>();
  return (svg) => {
    const pixels = drawn.get(svg) ?? rasterize({ name: svg.slice(0, 80), svg }, 4096).pixels;
    drawn.set(svg, pixels);
    return pixels;
  };
}
