import "./map.css";
import "./phone.css";
import { decodeEggMapAsync, readTiles } from "@gridcade/eggmap";
import { fetchContent } from "@gridcade/game-kit";
import { clamp } from "../clamp.js";
import type { Format } from "../format.js";
import { keyOf } from "../keys.js";
import { paintWhole } from "./map-picture.js";
import { MapScreen } from "./map-screen.js";
// Inline, so that a map is made and checked with no network.
import MapWorker from "./model/background/worker.ts?worker&inline";
import { createMap, KIT_FILE, type Kit, type MapDocument, openMap, readKit } from "./model/index.js";
import { TOOLS } from "./tool-state.js";
import { words } from "./words/index.js";

const spawn = (): Worker => new MapWorker();

export async function loadFormat(): Promise<Format<MapDocument>> {
  return formatWith(readKit(await fetchContent(KIT_FILE)));
}

const formatWith = (kit: Kit): Format<MapDocument> => ({
  async open(bytes) {
    const { map, diagnostics } = await decodeEggMapAsync(bytes);
    return { document: map && openMap(map, kit, spawn), diagnostics };
  },

  create: (options) => createMap(options, kit, spawn),

  async summarize(bytes, canvas) {
    const { map, diagnostics } = await decodeEggMapAsync(bytes);
    if (!map) return { diagnostics };
    // The card is filled from edge to edge.
    const scale = Math.max(canvas.width / map.width, canvas.height / map.height);
    const [width, height] = [map.width * scale, map.height * scale];
    const picture = paintWhole(
      map,
      readTiles(map) ?? [],
      clamp(Math.ceil(scale), 1, Math.floor(2048 / Math.max(map.width, map.height))),
    );
    canvas
      .getContext("2d")
      ?.drawImage(picture, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
    return { size: { columns: map.width, rows: map.height }, diagnostics };
  },

  shortcuts() {
    const { toolbar, tools, shortcuts } = words();
    return { [toolbar]: TOOLS.map((tool) => [keyOf(tool), tools[tool]]), ...shortcuts(keyOf) };
  },

  Screen: ({ document, host }) => MapScreen({ document, host, kit }),
});
