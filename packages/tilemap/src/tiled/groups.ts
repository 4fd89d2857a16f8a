import { MAX_DEPTH, MAX_LAYERS, MAX_PIXELS } from "../limits.js";
import type { LayerBase } from "../model.js";
import { checked } from "../reading/checked.js";
import type { Place } from "../reading/place.js";
import type { Reading } from "../reading/reading.js";
import { quoted, Refusal } from "../reading/refusal.js";
import { channelsOf, colorOf, opaqueColor } from "./color.js";
import { opacityOf, type Point } from "./object.js";
import { itemsIn, merged, readProperties } from "./properties.js";
import { SHAPES, type TiledLayer } from "./shapes.js";

/** A layer with its groups folded in. */
export interface Ungrouped {
  readonly given: TiledLayer;
  readonly base: LayerBase;
  readonly offset: Point;
  readonly what: string;
  readonly place: Place;
}

const TOP = { base: { name: "", type: "", visible: true, opacity: 1, properties: {} }, offset: { x: 0, y: 0 } };
type Group = Pick<Ungrouped, "base" | "offset">;

/** Bounded, since 64 factors could make it infinite. */
const product = (a = 1, b = 1): number => Math.max(-MAX_PIXELS, Math.min(MAX_PIXELS, a * b)) + 0;

function fold(given: TiledLayer, group: Group, groups: string[], what: string, place: Place, reading: Reading): Group {
  const outer = group.base;
  const own = channelsOf(colorOf(given.tintcolor || "#ffffff", what, place.at("tintcolor")));
  const channels = channelsOf(outer.tint ?? "#ffffff").map((channel, at) => product(channel, own[at]));
  const tint = opaqueColor(channels);
  const [parallaxX, parallaxY] = [product(outer.parallaxX, given.parallaxx), product(outer.parallaxY, given.parallaxy)];
  reading.spendItems(itemsIn(outer.properties) + (groups.join("").length >> 6), place);
  if ((given.mode ?? "normal") !== "normal")
    reading.warn("blend-mode-left-out", `${what}: its blend mode ${quoted(given.mode)} is left out`, place.at("mode"));
  const base = {
    name: given.name ?? "",
    type: given.class ?? "",
    ...(groups.length > 0 && { groups }),
    visible: outer.visible && given.visible !== false,
    opacity: outer.opacity * opacityOf(given.opacity) * (channels[3] as number),
    ...(tint !== "#ffffff" && { tint }),
    ...(parallaxX !== 1 && { parallaxX }),
    ...(parallaxY !== 1 && { parallaxY }),
    properties: merged(outer.properties, readProperties(given, what, place, reading)),
  };
  return { base, offset: { x: group.offset.x + (given.offsetx ?? 0), y: group.offset.y + (given.offsety ?? 0) } };
}

/** The layers of the map at `root`, bottom first. One that is at fault is reported, and the others are still read. */
export function ungroup(layers: readonly unknown[], root: Place, reading: Reading): Ungrouped[] {
  const found: Ungrouped[] = [];
  let count = 0;

  function visit(entry: unknown, group: Group, groups: string[], place: Place): void {
    if (++count > MAX_LAYERS || groups.length > MAX_DEPTH) {
      const message = `the map passes the limit of ${MAX_LAYERS} layers, nested ${MAX_DEPTH} deep`;
      throw new Refusal("past-limit", message, { place });
    }
    const { name } = Object(entry);
    const what = `layer ${quoted([...groups, typeof name === "string" && name ? name : `#${count}`].join("/"))}`;
    const given = checked(SHAPES.layer, entry, what, place);
    const folded = fold(given, group, groups, what, place, reading);
    if (given.type === "group") visitAll(given.layers ?? [], folded, [...groups, folded.base.name], place);
    else found.push({ ...folded, given, what, place });
  }

  function visitAll(entries: readonly unknown[], group: Group, groups: string[], place: Place): void {
    for (const [index, entry] of entries.entries())
      reading.attempt(() => visit(entry, group, groups, place.at("layers", index)));
  }

  visitAll(layers, TOP, [], root);
  return found;
}
