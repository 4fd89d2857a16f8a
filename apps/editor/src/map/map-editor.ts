import { signal } from "@preact/signals";
import type { EditorHost } from "../format.js";
import { Viewport } from "./board/viewport.js";
import { LayerModes } from "./layer-modes.js";
import { type Inspection, inspect, type Kit, type MapDocument, MapPlaytester, type Stamp } from "./model/index.js";
import { Navigation } from "./navigation.js";
import type { SavedStamp } from "./saved-stamps.js";
import { TileLookup } from "./tile-lookup.js";
import { ToolState } from "./tool-state.js";

export const TRAVEL_MODES = ["foot", "duck", "boat"] as const;
export type Panel = "tiles" | "layers" | "map" | "problems" | "verdict";

/** What is to be given a name. */
export type StampSubject = { readonly stamp: Stamp } | { readonly renamed: SavedStamp };

type OpenDialog =
  | { readonly kind: "settings" | "resize" | "export" | "go-to" }
  | { readonly kind: "sheet"; readonly file: File }
  | ({ readonly kind: "stamp" } & StampSubject);

/** The state of the map screen. Only its `document` is saved or undone. */
export class MapEditor {
  readonly viewport = new Viewport(() => this.document.map);
  readonly layers = new LayerModes();
  readonly tiles: TileLookup;
  readonly navigation: Navigation;
  readonly tools: ToolState;
  readonly inspection: Inspection;
  readonly playtester: MapPlaytester;

  readonly grid = signal(true);
  /** The way of travelling whose reach is shown over the map. */
  readonly reachOf = signal<(typeof TRAVEL_MODES)[number] | undefined>();
  /** With none, a phone shows only the map, and a wider screen the tiles. */
  readonly panel = signal<Panel | undefined>();
  readonly sheet = signal<"kit" | "map" | "stamps" | number>("kit");
  readonly dialog = signal<OpenDialog | undefined>();

  constructor(
    readonly document: MapDocument,
    readonly kit: Kit,
    readonly host: EditorHost,
  ) {
    this.tiles = new TileLookup(document, kit);
    this.navigation = new Navigation(document, this.viewport);
    this.tools = new ToolState(document, this.tiles, this.layers, this.navigation);
    this.inspection = inspect(document, host);
    this.playtester = new MapPlaytester(document, host);
    // A map drawn with other tiles than ours opens on its own sheet.
    const [first] = document.tiles.peek();
    if (first && !document.tiles.peek().some(({ name }) => name)) {
      this.sheet.value = "map";
      this.tools.choice.value = { kind: "tile", tile: first, element: 0 };
    }
  }

  toggleGrid(): void {
    this.grid.value = !this.grid.peek();
  }
}
