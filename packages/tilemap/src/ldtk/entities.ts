import type { MapObject } from "../model.js";
import { quoted } from "../reading/refusal.js";
import { defined } from "./definitions.js";
import { fieldsOf } from "./fields.js";
import { itemsOf, type Placed } from "./items.js";
import type { Scope } from "./scope.js";
import { ENTITY, type LayerInstance, TEXT } from "./shapes.js";

export function entitiesOf({ value: layer, place: layerPlace }: Placed<LayerInstance>, scope: Scope): MapObject[] {
  const grid = { size: layer.__gridSize, offsetX: layer.__pxTotalOffsetX, offsetY: layer.__pxTotalOffsetY };
  const entities = itemsOf(layer.entityInstances, ENTITY, "an entity", layerPlace.at("entityInstances"));
  return Array.from(entities, ({ value, place }): MapObject => {
    const { __identifier: type, __pivot, __tags, __tile, px, width, height } = value;
    const what = `entity ${quoted(type)}`;
    scope.reading.spendItems(1 + __tags.length, place);
    const { renderMode, tileRenderMode, tileOpacity } = defined(
      scope.definitions.entities,
      value.defUid,
      what,
      place.at("defUid"),
    );
    const keepsAspect = tileRenderMode === "FitInside" || (!!__tile && width * __tile.h === height * __tile.w);
    const gid = __tile && scope.tilesets.gidOf(__tile, keepsAspect, what, place.at("__tile"));
    const [pivotX, pivotY] = [__pivot[0] * width, __pivot[1] * height];
    return {
      id: value.iid,
      name: "",
      type,
      shape: gid ? "tile" : renderMode === "Ellipse" ? "ellipse" : "rectangle",
      x: grid.offsetX + px[0] - pivotX,
      y: grid.offsetY + px[1] - pivotY,
      width,
      height,
      rotation: 0,
      ...(pivotX !== 0 && { pivotX }),
      ...(pivotY !== 0 && { pivotY }),
      visible: true,
      ...(gid && { gid, ...(tileOpacity < 1 && { opacity: tileOpacity }) }),
      tags: Array.from(itemsOf(__tags, TEXT, what, place.at("__tags")), (tag) => tag.value),
      properties: fieldsOf(value.fieldInstances, what, grid, scope, place.at("fieldInstances")),
    };
  });
}
