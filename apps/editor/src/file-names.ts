import { freeName } from "@gridcade/game-kit";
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

/** A name must be one that any disk would take. */
export function faultOfName(typed: string, kind: Kind, taken: readonly string[]): NameFault | undefined {
  const name = fileNameOf(typed, kind);
  if (name.startsWith(".")) return name === `.${kind}` ? "empty" : "character";
  if (name.length > LONGEST) return "long";
  if (/[\\/:*?"<>|\p{Cc}\p{Bidi_Control}]/u.test(name)) return "character";
  return freeName(name, taken) === name ? undefined : "taken";
}

/** As game-kit's `freeName`, with no folder and with the kind's extension. */
export function freeFileName(name: string, kind: Kind, taken: readonly string[]): string {
  return freeName(fileNameOf(stemOf(name), kind), taken);
}
