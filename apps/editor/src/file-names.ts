import type { Kind } from "./format.js";

const LONGEST = 100;

export type NameFault = "empty" | "long" | "character" | "taken";

export function stemOf(name: string): string {
  return name.slice(name.lastIndexOf("/") + 1).replace(/\.(?:ehm|tdl)$/i, "");
}

/** The file's name for what was typed, with or without its extension. */
export function fileNameOf(typed: string, kind: Kind): string {
  return `${typed.trim().replace(new RegExp(`\\s*\\.${kind}$`, "i"), "")}.${kind}`.normalize("NFC");
}

function isAmong(name: string, names: readonly string[]): boolean {
  // Some disks, and a map's passages, do not tell capitals from small letters.
  return names.some((other) => other.normalize("NFC").toLowerCase() === name.toLowerCase());
}

/** A name must be one that any disk would take. */
export function faultOfName(typed: string, kind: Kind, taken: readonly string[]): NameFault | undefined {
  const name = fileNameOf(typed, kind);
  if (name.startsWith(".")) return name === `.${kind}` ? "empty" : "character";
  if (name.length > LONGEST) return "long";
  if (/[\\/:*?"<>|\p{Cc}\p{Bidi_Control}]/u.test(name)) return "character";
  return isAmong(name, taken) ? "taken" : undefined;
}

/** The name itself if it is free; else "coast 2.tdl", "coast 3.tdl" and so on. */
export function freeName(name: string, kind: Kind, taken: readonly string[]): string {
  const stem = stemOf(name);
  let candidate = fileNameOf(stem, kind);
  for (let count = 2; isAmong(candidate, taken); count++)
    candidate = fileNameOf(`${stem.replace(/ \d+$/, "")} ${count}`, kind);
  return candidate;
}
