import type { ImageLayer, Layer, LayerBase } from "../model.js";
import { quoted, Refusal } from "../reading/refusal.js";
import { defined } from "./definitions.js";
import { entitiesOf } from "./entities.js";
import type { Placed } from "./items.js";
import type { Scope } from "./scope.js";
import type { LayerInstance, Level } from "./shapes.js";
import { tilesOf } from "./tiles.js";

function intGridCellsOf({ value, place }: Placed<LayerInstance>, { reading }: Scope): number[] {
  const { intGridCsv: cells, __cWid: width, __cHei: height } = value;
  const what = `layer ${quoted(value.__identifier)}`;
  if (cells.length !== width * height) {
    const message = `${what} has ${cells.length} IntGrid values, and should have ${width} x ${height}`;
    throw new Refusal("bad-value", message, { place: place.at("intGridCsv") });
  }
  reading.spendCells(cells.length, what, place);
  return cells.map((cell, index) => {
    if (Number.isSafeInteger(cell) && (cell as number) >= 0) return (cell as number) + 0;
    const message = `${what} has the IntGrid value ${quoted(cell)}, which is not a whole number from 0 up`;
    throw new Refusal("bad-value", message, { place: place.at("intGridCsv", index) });
  });
}

export function layerOf(layer: Placed<LayerInstance>, scope: Scope): Layer {
  const { value, place } = layer;
  const what = `layer ${quoted(value.__identifier)}`;
  const definition = defined(scope.definitions.layers, value.layerDefUid, what, place.at("layerDefUid"));
  const { parallaxFactorX, parallaxFactorY, values } = definition;
  scope.reading.spendItems(1 + values.length, place);
  const base: LayerBase = {
    name: value.__identifier,
    type: "",
    visible: value.visible,
    opacity: value.__opacity,
    // LDtk counts how much a layer follows the camera, and the model how fast it passes.
    ...(parallaxFactorX !== 0 && { parallaxX: 1 - parallaxFactorX }),
    ...(parallaxFactorY !== 0 && { parallaxY: 1 - parallaxFactorY }),
    properties: {},
  };
  if (value.__type === "Entities")
    return { kind: "objects", ...base, drawOrder: "index", objects: entitiesOf(layer, scope) };
  return {
    kind: "tiles",
    ...base,
    width: value.__cWid,
    height: value.__cHei,
    tileWidth: value.__gridSize,
    tileHeight: value.__gridSize,
    offsetX: value.__pxTotalOffsetX,
    offsetY: value.__pxTotalOffsetY,
    ...tilesOf(layer, definition, scope),
    ...(value.__type === "IntGrid" && { intGrid: { cells: intGridCellsOf(layer, scope), values } }),
  };
}

/** A level's background picture, if it has one. */
export function backgroundOf({ value, place }: Placed<Level>, scope: Scope): ImageLayer[] {
  if (!value.bgRelPath || !value.__bgPos) return [];
  const { topLeftPx, scale, cropRect } = value.__bgPos;
  // A picture is cut on whole pixels, and scaled to cover what LDtk's fractions would.
  const [x = 0, y = 0] = cropRect.map((at) => Math.max(0, Math.floor(at)));
  const [width = 1, height = 1] = cropRect.slice(2).map((length) => Math.max(1, Math.floor(length)));
  const [scaleX, scaleY] = [(scale[0] * cropRect[2]) / width, (scale[1] * cropRect[3]) / height];
  const repeats = value.bgPos === "Repeat";
  return [
    {
      kind: "image",
      name: "Background",
      type: "",
      visible: true,
      opacity: 1,
      properties: {},
      image: { path: scope.pathOf(value.bgRelPath, place.at("bgRelPath")), x, y, width, height },
      offsetX: topLeftPx[0],
      offsetY: topLeftPx[1],
      ...(scaleX !== 1 && { scaleX }),
      ...(scaleY !== 1 && { scaleY }),
      repeatX: repeats,
      repeatY: repeats,
    },
  ];
}
