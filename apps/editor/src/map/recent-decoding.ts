import { decodeEggMap } from "@gridcade/eggmap";
import { samePixels as sameBytes } from "./model/sheets/tile.js";

type Decoded = ReturnType<typeof decodeEggMap>;

const KEPT_MS = 5000;

let recent: { readonly bytes: Uint8Array; readonly decoded: Decoded } | undefined;

/** A picked file is checked, given a card and opened, one after the other, and need be inflated only once for all three. */
export function decodeOnce(bytes: Uint8Array): Decoded {
  if (!recent || !sameBytes(recent.bytes, bytes)) {
    const entry = { bytes, decoded: decodeEggMap(bytes) };
    recent = entry;
    setTimeout(() => {
      if (recent === entry) recent = undefined;
    }, KEPT_MS);
  }
  // A document changes its layers in place, and nothing else.
  const { map, diagnostics } = recent.decoded;
  return { map: map && { ...map, layers: map.layers.map((layer) => layer.slice()) }, diagnostics };
}
