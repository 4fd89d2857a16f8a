import type { Properties, PropertyValue } from "../model.js";
import { checked } from "../reading/checked.js";
import type { Place } from "../reading/place.js";
import { quoted } from "../reading/refusal.js";
import { itemsOf } from "./items.js";
import type { Scope } from "./scope.js";
import { FIELD, FIELD_VALUES, TEXT, TILE_RECT } from "./shapes.js";

/** The cells that a point counts in. */
export interface PointGrid {
  readonly size: number;
  readonly offsetX: number;
  readonly offsetY: number;
}

interface Field {
  readonly type: string;
  readonly what: string;
  readonly grid: PointGrid;
  readonly scope: Scope;
}

function oneValueOf(given: unknown, { type, what, grid, scope }: Field, place: Place): PropertyValue {
  if (given === null || given === undefined) return null;
  switch (type) {
    case "Int":
    case "Float":
      return checked(FIELD_VALUES.number, given, what, place);
    case "Bool":
      return checked(FIELD_VALUES.boolean, given, what, place);
    case "Color":
      return checked(FIELD_VALUES.color, given, what, place);
    case "FilePath":
      return scope.pathOf(checked(TEXT, given, what, place), place);
    case "EntityRef":
      return checked(FIELD_VALUES.reference, given, what, place).entityIid;
    case "Point": {
      const { cx, cy } = checked(FIELD_VALUES.point, given, what, place);
      const [x, y] = [grid.offsetX + (cx + 0.5) * grid.size, grid.offsetY + (cy + 0.5) * grid.size];
      return { cx: cx, cy: cy, x, y };
    }
    case "Tile": {
      const rect = checked(TILE_RECT, given, what, place);
      const tileset = scope.tilesets.nameOf(rect.tilesetUid, what, place);
      const gid = scope.tilesets.gidOf(rect, true, what, place);
      return { tileset, x: rect.x, y: rect.y, width: rect.w, height: rect.h, ...(gid && { gid }) };
    }
    default:
      // Text, an enum's value, or a type that a later LDtk adds.
      return checked(FIELD_VALUES.plain, given, what, place);
  }
}

/** The fields of a level or an entity, which `owner` names. */
export function fieldsOf(
  list: readonly unknown[],
  owner: string,
  grid: PointGrid,
  scope: Scope,
  at: Place,
): Properties {
  const entries = Array.from(itemsOf(list, FIELD, `a field of ${owner}`, at), ({ value, place: fieldPlace }) => {
    const [, itemType] = /^Array<(.*)>$/.exec(value.__type) ?? [];
    const what = `field ${quoted(value.__identifier)} of ${owner}`;
    const [field, place] = [{ type: itemType ?? value.__type, what, grid, scope }, fieldPlace.at("__value")];
    const items = itemType === undefined ? undefined : checked(FIELD_VALUES.list, value.__value ?? [], what, place);
    scope.reading.spendItems(1 + (items?.length ?? 0), place);
    const content = items?.map((item, index) => oneValueOf(item, field, place.at(index)));
    return [value.__identifier, content ?? oneValueOf(value.__value, field, place)] as const;
  });
  return Object.fromEntries(entries);
}
