import { printable } from "@gridcade/diagnostics";
import type { App } from "../app/app.js";
import { contentHash } from "../storage/library.js";
import { freeName } from "./titles.js";

/**
 * Puts an opened file in the library. If that has another of its name, or if it would stand in for one of the `shipped`
 * names, the player is asked first. Gives the name that it got; none if they gave up.
 */
export async function addToLibrary(
  { library, ask, words, isTestPlay }: Pick<App, "library" | "ask" | "words" | "isTestPlay">,
  kind: string,
  { name, bytes }: { readonly name: string; readonly bytes: Uint8Array },
  shipped: readonly string[] = [],
): Promise<string | undefined> {
  const stored = await library.list(kind);
  const other = stored.find((file) => file.name === name);
  if (other?.hash === contentHash(bytes)) return name;
  const t = words();
  const clashes = !isTestPlay && (other !== undefined || freeName(name, shipped) !== name);
  const answers = { both: t.keepBoth, replace: t.replaceFile };
  const text = other ? t.nameTaken : t.shippedNameTaken;
  const answer = clashes ? await ask({ title: printable(name), text, answers }) : "replace";
  if (!answer) return undefined;
  const given = answer === "both" ? freeName(name, [...shipped, ...stored.map((file) => file.name)]) : name;
  await library.put(kind, given, bytes, { copyOf: name });
  return given;
}
