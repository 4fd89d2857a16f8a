import { posix, resolve } from "node:path";
import type { Rollup } from "vite";

/** Vite emits an asset when it is imported, even if the import is then shaken out. This drops those of `files`. */
export function dropUnusedAssets(bundle: Rollup.OutputBundle, files: ReadonlySet<string>, root: string): void {
  const outputs = Object.values(bundle);
  const imported = new Set(
    outputs.flatMap((output) => (output.type === "chunk" ? [...(output.viteMetadata?.importedAssets ?? [])] : [])),
  );
  // Pages and styles name their assets only in their text.
  const texts = outputs.flatMap((output) => {
    if (output.type === "chunk") return output.code;
    return /\.(?:[cm]?js|css|html|json|webmanifest)$/.test(output.fileName)
      ? Buffer.from(output.source).toString()
      : [];
  });
  for (const output of outputs) {
    if (output.type !== "asset" || imported.has(output.fileName)) continue;
    const isOurs =
      output.originalFileNames.length > 0 && output.originalFileNames.every((file) => files.has(resolve(root, file)));
    const name = posix.basename(output.fileName);
    if (isOurs && !texts.some((text) => text.includes(name) || text.includes(encodeURI(name))))
      delete bundle[output.fileName];
  }
}
