import { createHash } from "node:crypto";
import { palettePng } from "@gridcade/asset-build/vite";
import { decodeEggMap, encodeEggMap } from "@gridcade/eggmap";
import type { Plugin } from "vite";

/** Ships, for each map of the build, a copy whose sheet has fewer colours: enough for the title's cards. */
export function mapPreviews(): Plugin {
  return {
    name: "gridcade:map-previews",
    enforce: "post",
    async generateBundle(_, bundle) {
      const index = [];
      for (const [path, file] of Object.entries(bundle).sort(([a], [b]) => (a < b ? -1 : 1))) {
        if (!path.startsWith("maps/") || file.type !== "asset") continue;
        const whole = Buffer.from(file.source);
        const { map, diagnostics } = decodeEggMap(whole);
        // A map with a fault is sent as it is, for the game to say what is wrong.
        const sheet = map && diagnostics.length === 0 && (await palettePng(map.sheet).catch(() => undefined));
        if (!sheet || sheet.length > map.sheet.length / 2) continue;
        const preview: string = `previews/${index.length}.ehm`;
        this.emitFile({ type: "asset", fileName: preview, source: encodeEggMap({ ...map, sheet }) });
        index.push({ path, preview, bytes: whole.length, hash: createHash("sha256").update(whole).digest("hex") });
      }
      this.emitFile({ type: "asset", fileName: "previews/index.json", source: JSON.stringify(index) });
    },
  };
}
