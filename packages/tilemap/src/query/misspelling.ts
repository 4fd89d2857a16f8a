import type { TileMap } from "../model.js";
import { namesIn, plainName } from "./names.js";
import { remembered, rememberedBy } from "./remembered.js";

/** Shorter names are often one letter apart by right. */
const SHORTEST = 4;

function slipBetween(one: string, other: string): "swap" | "letter" | undefined {
  if (one === other || Math.max(one.length, other.length) < SHORTEST) return undefined;
  let at = 0;
  while (one[at] === other[at]) at++;
  const [a, b] = [one.slice(at), other.slice(at)];
  // "door1" and "door2" are two things.
  if (/\d/.test(a.charAt(0) + b.charAt(0))) return undefined;
  if (a === b.charAt(1) + b.charAt(0) + b.slice(2) && b.length > 1) return "swap";
  return a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) ? "letter" : undefined;
}

function warnerOf(namesOf: (map: TileMap) => string[]): (map: TileMap) => (name: string) => string {
  return remembered((map) => {
    const known = [...new Set(namesOf(map))];
    return rememberedBy((name: string) => {
      const plain = plainName(name);
      const isThere = known.some((other) => plainName(other) === plain);
      const twin = known.find((other) => {
        const slip = slipBetween(plain, plainName(other));
        return isThere ? slip === "swap" : slip;
      });
      const [asked, own, where] = [name, twin, map.name].map((text) => JSON.stringify(text));
      if (twin) console.warn(`The game looks for ${asked}, and the map ${where} has ${own}. Is one misspelt?`);
      return plain;
    });
  });
}

/**
 * Each gives a name's plain form. A level may well have no ice and no coins, so a name that it lacks is no error; but
 * one that is a slip of the finger from another gets a warning, once a map.
 */
export const cellNameIn = /* @__PURE__ */ warnerOf(namesIn);
export const objectTypeIn = /* @__PURE__ */ warnerOf(({ layers }) =>
  layers.flatMap((layer) => (layer.kind === "objects" ? layer.objects.map(({ type }) => type) : [])),
);
