import type { Layer, Properties, TileMap } from "../model.js";

const MAX_LISTED = 40;

/** LDtk writes "One_way" where a Tiled user writes "oneWay" or "one way". */
export const plainName = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

export const trueNames = (properties: Properties = {}): string[] =>
  Object.keys(properties).filter((name) => properties[name] === true);

export function layerNames({ name, type, groups = [], properties }: Layer): string[] {
  return [name, type, ...groups, ...trueNames(properties)];
}

/** All that a cell of the map can be called. */
export function namesIn({ layers, tilesets }: TileMap): string[] {
  const tileLayers = layers.filter((layer) => layer.kind === "tiles");
  return [
    ...tileLayers.flatMap(layerNames),
    ...tileLayers.flatMap(({ intGrid }) => intGrid?.values ?? []).flatMap(({ name, group = "" }) => [name, group]),
    ...tilesets
      .flatMap(({ tiles }) => Object.values(tiles))
      .flatMap(({ type = "", properties }) => [type, ...trueNames(properties)]),
  ];
}

/** The plain forms of `wanted`. One that is not among `known` is the caller's mistake, which `fault` words. */
export function checkedNames(
  wanted: string | readonly string[],
  known: readonly string[],
  fault: (name: string) => string,
): string[] {
  const names = [...new Set(known)].filter(Boolean);
  const plain = new Set(names.map(plainName));
  return [wanted].flat().map((name) => {
    if (plain.has(plainName(name))) return plainName(name);
    const listed = names.slice(0, MAX_LISTED).map((other) => JSON.stringify(other));
    const more = names.length > MAX_LISTED ? `, and ${names.length - MAX_LISTED} more` : "";
    throw new Error(`${fault(JSON.stringify(name))}; it has ${listed.join(", ") || "no names at all"}${more}`);
  });
}
