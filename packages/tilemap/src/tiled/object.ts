import type { MapObject, ObjectText, Properties } from "../model.js";
import { checked } from "../reading/checked.js";
import type { Place } from "../reading/place.js";
import type { Reading } from "../reading/reading.js";
import { colorOf } from "./color.js";
import { readProperties } from "./properties.js";
import { SHAPES, type TiledObject } from "./shapes.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What one element says of an object. The rest comes from its template, its tile, or a default. */
export interface Stated extends Omit<TiledObject, "properties" | "text"> {
  readonly shape?: MapObject["shape"];
  readonly points?: readonly Point[];
  readonly text?: ObjectText;
  readonly properties: Properties;
  /** Where in its box its position is, from 0 to 1 each way. */
  readonly anchor?: Point;
}

const MARKED_SHAPES = ["ellipse", "capsule", "point", "polygon", "polyline", "text"] as const;

export const opacityOf = (given = 1): number => Math.min(1, Math.max(0, given));

function readText(given: unknown, what: string, place: Place): ObjectText {
  const text = checked(SHAPES.text, given, `${what}, its text`, place);
  return {
    text: text.text ?? "",
    font: text.fontfamily ?? "sans-serif",
    size: text.pixelsize ?? 16,
    color: colorOf(text.color || "#000000", what, place.at("color")),
    align: text.halign ?? "left",
    verticalAlign: text.valign ?? "top",
    wrap: text.wrap ?? false,
    bold: text.bold ?? false,
    italic: text.italic ?? false,
    underline: text.underline ?? false,
    strikeout: text.strikeout ?? false,
  };
}

export function readObject(given: unknown, what: string, place: Place, reading: Reading): Stated {
  const { text, ...object } = checked(SHAPES.object, given, what, place);
  const shape = MARKED_SHAPES.find((name) => (name === "text" ? text : object[name]));
  const type = object.class || object.type;
  return {
    ...object,
    ...(type && { type }),
    ...(shape && {
      shape,
      points: object.polygon ?? object.polyline,
      text: text ? readText(text, what, place.at("text")) : undefined,
    }),
    properties: readProperties(object, what, place, reading),
  };
}

/** From the object's position. */
function boxOf({
  points,
  width = 0,
  height = 0,
  anchor = { x: 0, y: 0 },
}: Stated): Point & { width: number; height: number } {
  const [first] = points ?? [];
  if (!points || !first) return { x: -anchor.x * width, y: -anchor.y * height, width, height };
  let [left, top, right, bottom] = [first.x, first.y, first.x, first.y];
  for (const { x, y } of points)
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The object, moved by `offset`. */
export function objectOf(stated: Stated, offset: Point, place: Place, reading: Reading): MapObject {
  const { id = 0, name = "", type = "", gid, points, text, properties } = stated;
  const wording = name.length + type.length + (text ? text.text.length + text.font.length : 0);
  reading.spendItems(1 + (points?.length ?? 0) + (wording >> 6), place);
  const [x, y] = [(stated.x ?? 0) + offset.x, (stated.y ?? 0) + offset.y];
  const box = boxOf(stated);
  const opacity = opacityOf(stated.opacity);
  return {
    id,
    name,
    type,
    shape: gid ? "tile" : (stated.shape ?? "rectangle"),
    x: x + box.x,
    y: y + box.y,
    width: box.width,
    height: box.height,
    rotation: stated.rotation ?? 0,
    ...(box.x !== 0 && { pivotX: -box.x }),
    ...(box.y !== 0 && { pivotY: -box.y }),
    visible: stated.visible ?? true,
    ...(opacity !== 1 && { opacity }),
    ...(gid ? { gid } : {}),
    ...(points && { points: points.map((point) => ({ x: x + point.x, y: y + point.y })) }),
    ...(text && { text }),
    properties,
  };
}
