import { type Footing, footingAt } from "@gridcade/game-egg-hunter/rules";
import type { Cell } from "./area.js";
import type { MapDocument } from "./document.js";

export interface Stranding extends Cell {
  readonly on: Exclude<Footing, "ground">;
}

function strandingOf(document: MapDocument): Stranding | undefined {
  // The one that `findPlayer` gives, without searching every empty layer.
  const player = document
    .find("player")
    .toSorted((a, b) => a.x - b.x)
    .at(-1);
  if (!player) return undefined;
  const on = footingAt(document.map, player.x, player.y);
  return on === "ground" ? undefined : { ...player, on };
}

/** Tells of each edit that leaves the player where no one can stand, whatever its tool. Returns the function that stops it. */
export function onStranding(document: MapDocument, tell: (stranding: Stranding) => void): () => void {
  let known = JSON.stringify(strandingOf(document));
  return document.revision.subscribe(() => {
    const stranding = strandingOf(document);
    if (stranding && JSON.stringify(stranding) !== known) tell(stranding);
    known = JSON.stringify(stranding);
  });
}
