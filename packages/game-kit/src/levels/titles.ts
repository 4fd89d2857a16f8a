import { printable } from "@gridcade/diagnostics";

/** "old_orchard.tdl" is "Old orchard". */
export function titleOfFile(name: string): string {
  const title = printable(name.replace(/\.\w{3}$/, ""))
    .replace(/[-_\s]+/g, " ")
    .trim();
  return title.charAt(0).toUpperCase() + title.slice(1) || printable(name);
}

/** "coast 2.tdl" is named as copy 2 of "coast.tdl". */
export function asCopy(name: string): { of: string; number: string } | undefined {
  const [, stem, number, extension] = /^(.+) (\d+)(\.\w{3})$/.exec(name) ?? [];
  return number ? { of: `${stem}${extension}`, number } : undefined;
}

/**
 * Of files that share a title, each adds its name; but one of the app's own keeps it bare against the player's. Their
 * bytes are left alone.
 */
export function distinctTitles<File extends { readonly shelf: string; readonly name: string }>(
  files: readonly File[],
  titleOf: (file: File) => string,
): Map<File, string> {
  const titles = files.map(titleOf);
  return new Map(
    files.map((file, at) => {
      const isShared = files.some(
        (other, index) =>
          index !== at && titles[index] === titles[at] && (file.shelf === "library" || other.shelf !== "library"),
      );
      return [file, isShared ? `${titles[at]} (${printable(file.name)})` : (titles[at] as string)];
    }),
  );
}

/** The name itself if it is free; else "coast 2.tdl", "coast 3.tdl" and so on. */
export function freeName(name: string, taken: readonly string[]): string {
  // Some disks, and a map's passages, do not tell capitals from small letters.
  const keyOf = (each: string): string => each.normalize("NFC").toLowerCase();
  const keys = new Set(taken.map(keyOf));
  const [, stem = "", extension = ""] = /^(.*?)(\.\w+)?$/s.exec(name) ?? [];
  let candidate = name;
  for (let count = 2; keys.has(keyOf(candidate)); count++)
    candidate = `${stem.replace(/ \d+$/, "")} ${count}${extension}`;
  return candidate;
}
