/**
 * A map being edited, with no DOM.
 *
 * @example
 * const kit = readKit(bytesOf(KIT_FILE));
 * const bytes = await createMap({ title: "Skerry", columns: 30, rows: 20 }, kit, spawn);
 * const document = openMap(decodeEggMap(bytes).map, kit, spawn);
 * document.onChange(({ areas }) => redraw(areas));
 * const gesture = document.begin({ tool: "stroke", brush: { kind: "terrain", terrain: "meadow" } }, { x: 3, y: 4 });
 * gesture.extend({ x: 9, y: 6 });
 * gesture.commit();
 */
export type { Area, Cell } from "./area.js";
export type { Findings } from "./background/jobs.js";
export { clipFromBytes, clipFromText, clipToBytes, clipToText } from "./clip-text.js";
export { createMap } from "./create-map.js";
export { type MapDocument, openMap } from "./document.js";
export { blockOf } from "./edits/blocks.js";
export type { Brush, Tool } from "./edits/paint.js";
export type { Properties } from "./edits/properties.js";
export { ALL_LAYERS } from "./edits/selection.js";
export { FIRST_OBJECT_LAYER, layersFor } from "./edits/smart-select.js";
export type { Gesture } from "./gestures.js";
export { type Inspection, inspect, REACH } from "./inspection.js";
export { MapPlaytester } from "./playtesting.js";
export { Refusal } from "./refusal.js";
export { KIT_FILE, type Kit, readKit, type TerrainName } from "./sheets/kit.js";
export type { Picture } from "./sheets/picture.js";
export { type Cutting, cutSheet, type PngSheet, readPicture } from "./sheets/png-sheet.js";
export { type Stamp, stampOf, type Tile } from "./sheets/tile.js";
export { onStranding } from "./stranding.js";
export { isTurnable } from "./turning/counterparts.js";
export { TURNS, type Turn } from "./turning/orientation.js";
