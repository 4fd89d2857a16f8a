import { printable } from "@gridcade/diagnostics";
import { decodeEggMap } from "@gridcade/eggmap";
import * as z from "zod";
import { fingerprintOf } from "./fingerprint.js";
import { MOST_MAPS, NUMBERS, numbersSchema } from "./numbers.js";
import { snapshotSchema } from "./snapshot.js";
import { Place, type World } from "./world.js";

export interface MapFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const setupSchema = z.object({
  /** The map to start on, then those that its passages reach. A setup is JSON, so each file is in base 64. */
  maps: z
    .array(z.object({ name: z.string(), file: z.string() }))
    .min(1)
    .max(MOST_MAPS),
  numbers: numbersSchema,
  /** Without it, a question that is open when a passage is taken is still open at the other end. */
  passageEndsQuestion: z.boolean().optional(),
  /** Where the game starts, for one that goes on from a save file. */
  snapshot: snapshotSchema.optional(),
});

export type Setup = z.infer<typeof setupSchema>;

export function setupFor(maps: readonly MapFile[], saved?: Pick<Setup, "numbers" | "snapshot">): Setup {
  const files = maps.map(({ name, bytes }) => ({ name, file: toBase64(bytes) }));
  const numbers = saved?.numbers ?? NUMBERS;
  return { maps: files, numbers, passageEndsQuestion: true, ...(saved && { snapshot: saved.snapshot }) };
}

/** @throws Error if a map is not in base 64. */
export function filesOf({ maps }: Setup): MapFile[] {
  return maps.map(({ name, file }) => ({ name, bytes: fromBase64(name, file) }));
}

/** @throws Error if a map cannot be read. */
export function worldOf({ maps, numbers, passageEndsQuestion = false }: Setup): World {
  const places = maps.map(({ name, file }) => {
    const { map, diagnostics } = decodeEggMap(fromBase64(name, file));
    if (!map) throw unreadable(name, diagnostics[0]?.message);
    return new Place(name, map, numbers);
  });
  return { numbers, passageEndsQuestion, places };
}

/** Whether two setups have the same maps, but for what does not affect play. */
export function playsAlike({ maps }: Setup, { maps: others }: Setup): boolean {
  const fingerprint = ({ name, file }: Setup["maps"][number]): string | undefined => {
    const { map } = decodeEggMap(fromBase64(name, file));
    return map && fingerprintOf(map);
  };
  const isAlike = (map: Setup["maps"][number], at: number): boolean =>
    map.file === maps[at]?.file || fingerprint(map) === fingerprint(maps[at] ?? map);
  return maps.length === others.length && others.every(isAlike);
}

function toBase64(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

function unreadable(name: string, cause?: string): Error {
  return new Error(`${printable(name.slice(0, 100))}: ${cause}`);
}

function fromBase64(name: string, file: string): Uint8Array {
  let text: string;
  try {
    text = atob(file);
  } catch {
    throw unreadable(name, "its copy of the map is not in base 64");
  }
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
