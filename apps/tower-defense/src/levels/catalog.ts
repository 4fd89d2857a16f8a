import { type Catalog, type CatalogEntry, createCatalog, type Reading } from "@gridcade/game-kit";
import { checkLevel } from "@gridcade/game-tower-defense/check";
import { fingerprintOf } from "@gridcade/game-tower-defense/rules";
import type { Level } from "@gridcade/tdl-parser";
import { MAX_SOURCE_BYTES } from "@gridcade/tdl-parser/internal";
import { app } from "../app.js";
import type { Mode } from "../campaign.js";
import { listTracks, trackFor } from "../music.js";
import { levelTitle } from "./level-title.js";

export type LevelEntry = CatalogEntry<Level>;

/** By content hash, so that one huge level does not slow every refresh. */
const checked = new Map<string, { reading: Reading<Level>; hadMusic: boolean }>();
const hasMusic = (path: string | undefined): boolean => path !== undefined && trackFor(path) !== undefined;

export const catalog: Catalog<Level> = createCatalog(app, {
  kind: "tdl",
  folder: "levels",
  maxBytes: MAX_SOURCE_BYTES,
  prepare: listTracks,
  titleOf: ({ name }) => levelTitle(name),
  read({ bytes, hash }) {
    const known = checked.get(hash);
    if (known && known.hadMusic === hasMusic(known.reading.level?.musicPath)) return known.reading;
    const result = checkLevel(bytes, { hasMusic });
    const reading = { ...result, fingerprint: result.level && fingerprintOf(result.level) };
    checked.set(hash, { reading, hadMusic: hasMusic(result.level?.musicPath) });
    return reading;
  },
});

export function playLevel({ shelf, name }: LevelEntry, mode: Mode = "normal"): void {
  app.go("play", shelf, name, ...(mode === "normal" ? [] : [mode]));
}
