import { decodeEggMapAsync, type EggMap, encodeEggMap, type Passage } from "@gridcade/eggmap";
import { contentHash, type Library } from "@gridcade/game-kit";

type Exit = Passage["to"];

/** Another tab may save the file between the reading and the writing. */
const ATTEMPTS = 3;

/** A map of the library that was written again with other exits. */
export interface Rewrite {
  readonly name: string;
  readonly before: { readonly bytes: Uint8Array; readonly passages: readonly Passage[] };
  readonly after: { readonly hash: string; readonly passages: readonly Passage[] };
}

export interface Retargeted {
  readonly changed: readonly Rewrite[];
  /** The maps that could not be written, and are as they were. */
  readonly failed: readonly string[];
}

const keyOf = ({ map, x, y }: Exit): string => JSON.stringify([map, x, y]);
const withPassages = (map: EggMap, passages: Passage[]): Uint8Array =>
  encodeEggMap({ ...map, meta: { ...map.meta, passages } });

async function rewrite(
  library: Library,
  name: string,
  exitOf: (passage: Passage) => Exit,
): Promise<Rewrite | "same" | "failed"> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const expected = (await library.list("ehm")).find((file) => file.name === name)?.hash;
    const bytes = expected === undefined ? undefined : await library.read(expected);
    const map = bytes && (await decodeEggMapAsync(bytes)).map;
    if (!bytes || !map) break;
    const old = map.meta.passages ?? [];
    const passages = old.map((passage) => ({ ...passage, to: exitOf(passage) }));
    if (passages.every(({ to }, at) => keyOf(to) === keyOf((old[at] as Passage).to))) return "same";
    const written = withPassages(map, passages);
    const outcome = await library.put("ehm", name, written, { expected });
    if (outcome === "unstored") break;
    if (outcome === "stored")
      return { name, before: { bytes, passages: old }, after: { hash: contentHash(written), passages } };
  }
  return "failed";
}

/** Gives the passages of these maps other exits. Each map is read as it is stored at that moment, and keeps a backup. */
export async function retarget(
  library: Library,
  names: Iterable<string>,
  exitOf: (passage: Passage, on: string) => Exit,
): Promise<Retargeted> {
  const [changed, failed]: [Rewrite[], string[]] = [[], []];
  for (const name of new Set(names)) {
    const done = await rewrite(library, name, (passage) => exitOf(passage, name)).catch(() => "failed" as const);
    if (done === "failed") failed.push(name);
    else if (done !== "same") changed.push(done);
  }
  return { changed, failed };
}

/** A map gets its very bytes back. If it has been saved since, it keeps that work, and only those exits go back. */
export async function undoRewrites(library: Library, rewrites: readonly Rewrite[]): Promise<string[]> {
  const failed: string[] = [];
  for (const { name, before, after } of rewrites) {
    const isUntouched = (await library.list("ehm")).some((file) => file.name === name && file.hash === after.hash);
    if (isUntouched && (await library.put("ehm", name, before.bytes, { expected: after.hash })) === "stored") continue;
    const back = changeBetween(after.passages, before.passages);
    failed.push(...(await retarget(library, [name], ({ to }) => back(to))).failed);
  }
  return failed;
}

/** It goes by exits, not by cells, so it holds for a passage that has been moved or copied since. */
function changeBetween(old: readonly Passage[], now: readonly Passage[]): (to: Exit) => Exit {
  const exits = new Map<string, Exit>();
  const names = new Map<string | undefined, string | undefined>();
  for (const [at, { to }] of old.entries()) {
    const next = now[at]?.to ?? to;
    if (to.map === undefined || next.map === undefined || keyOf(to) === keyOf(next)) continue;
    if (to.x === next.x && to.y === next.y) names.set(to.map, next.map);
    else exits.set(keyOf(to), next);
  }
  return (to) => exits.get(keyOf(to)) ?? (names.has(to.map) ? { ...to, map: names.get(to.map) } : to);
}

/** If two saves of a map differ only in where passages come out on other maps: that change, to make to unsaved work. */
export async function retargetingBetween(old: Uint8Array, now: Uint8Array): Promise<((to: Exit) => Exit) | undefined> {
  const [{ map: before }, { map: after }] = [await decodeEggMapAsync(old), await decodeEggMapAsync(now)];
  if (!before?.meta.passages || !after?.meta.passages) return undefined;
  const change = changeBetween(before.meta.passages, after.meta.passages);
  if (before.meta.passages.every(({ to }) => change(to) === to)) return undefined;
  const passages = before.meta.passages.map((passage) => ({ ...passage, to: change(passage.to) }));
  return contentHash(withPassages(before, passages)) === contentHash(encodeEggMap(after)) ? change : undefined;
}

/** The file as it would be with other exits. */
export async function retargeted(bytes: Uint8Array, exitOf: (passage: Passage) => Exit): Promise<Uint8Array> {
  const { map } = await decodeEggMapAsync(bytes);
  const passages = map?.meta.passages?.map((passage) => ({ ...passage, to: exitOf(passage) }));
  return map && passages ? withPassages(map, passages) : bytes;
}
