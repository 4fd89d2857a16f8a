import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { drawings } from "@gridcade/game-egg-hunter/art";
import { buildMaps, mapSources } from "@gridcade/game-egg-hunter/maps";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { findOrInstallTiled } from "../../../../scripts/find-tiled.js";
import { corpusFolder } from "../../../../scripts/testing/samples.js";
import { rasterize } from "../../../asset-build/src/atlas/rasterize.js";
import { unzipFiles } from "../../../eggmap/src/archive/unzip.js";
import { folderWith, gridcade } from "../testing/run-cli.js";

const tiled = findOrInstallTiled();
const INTRO = join(corpusFolder("ehm"), "Intro.ehm");
/** Of 255, in any channel of any pixel: the two round differently where they blend. */
const TOLERANCE = 2;

function ownMap() {
  const paint = (name) => drawings[name].map((svg) => rasterize({ name, svg }, 4096).pixels);
  return buildMaps(mapSources, paint)[mapSources[0].file];
}

/** Colours are weighed by their alpha, since that of a clear pixel means nothing. */
function largestDifference(one, other) {
  const [a, b, stepA, stepB] = [one.data, other.data, one.channels, other.channels];
  let largest = 0;
  for (let i = 0, j = 0; i < a.length; i += stepA, j += stepB) {
    const alphaA = stepA === 4 ? a[i + 3] : 255;
    const alphaB = stepB === 4 ? b[j + 3] : 255;
    largest = Math.max(largest, Math.abs(alphaA - alphaB));
    for (let channel = 0; channel < 3; channel++)
      largest = Math.max(largest, Math.abs(a[i + channel] * alphaA - b[j + channel] * alphaB) / 255);
  }
  return largest;
}

async function compareWithTiled(bytes) {
  const folder = folderWith({ "a.ehm": bytes });
  const run = async (...words) => expect(await gridcade(folder, words)).toMatchObject({ status: 0 });
  const read = (name) => readFileSync(join(folder, name));
  for (const [format, plugin] of [
    ["tmx", "tmx"],
    ["tmj", "json"],
  ]) {
    await run("convert", "a.ehm", `a.${format}`);
    tiled("tiled", ["--export-map", plugin, `a.${format}`, `saved.${format}`], folder);
    await run("convert", `saved.${format}`, "back.ehm");
    for (const name of ["map.dat", "spritesheet.dat", "spritesheet.png"]) {
      const [before, after] = [bytes, read("back.ehm")].map(
        (archive) => unzipFiles(archive, 2 ** 27).find(({ path }) => path === name).bytes,
      );
      expect(Buffer.compare(before, after), `${name} through .${format}`).toBe(0);
    }
  }
  await run("render", "a.ehm", "--output", "ours.png");
  tiled("tmxrasterizer", ["--no-smoothing", "a.tmx", "theirs.png"], folder);
  const [ours, theirs] = [decode(read("ours.png")), decode(read("theirs.png"))];
  expect([ours.width, ours.height]).toEqual([theirs.width, theirs.height]);
  expect(largestDifference(ours, theirs)).toBeLessThanOrEqual(TOLERANCE);
}

test.skipIf(!tiled)("Tiled draws our own island as render does, and saves it unchanged", async () => {
  await compareWithTiled(ownMap());
});

// Its picture is 12,800 pixels a side.
test.skipIf(!tiled || !existsSync(INTRO))("and the original game's Intro.ehm", { timeout: 600_000 }, async () => {
  await compareWithTiled(readFileSync(INTRO));
});
