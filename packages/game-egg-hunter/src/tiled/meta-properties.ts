import type { Meta } from "@gridcade/eggmap";
import { metaFault } from "@gridcade/eggmap/internal";
import { type Property, quoted } from "@gridcade/tilemap/internal";
import { Refusal } from "./findings.js";

/** As JSON, whatever has no property of its own. */
const REST = "gridcade.meta";
const PASSAGE = /^(-?\d+) *, *(-?\d+) *-> *(-?\d+) *, *(-?\d+)(?: +in (.+))?$/;
/** XML cannot hold these, or Tiled does not save them as they were. */
const UNSAFE = /[^\P{Cc}\n]|[\p{Cs}\u2028\u2029\ufffe\uffff]/gu;

type Cell = { x: number; y: number };

const text = (name: string, value: string): Property => ({ name, type: "string", value });

/** Equal content is equal text, whatever the order of its keys. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

function plainly({ title, titles = {}, quotas, passages, timings = {} }: Meta): Property[] {
  const lines = passages?.map(({ x, y, to }) => `${x},${y} -> ${to.x},${to.y}${to.map ? ` in ${to.map}` : ""}`);
  return [
    ...(title === undefined ? [] : [text("title", title)]),
    ...Object.entries(titles).map(([language, name]) => text(`title.${language}`, name)),
    ...(quotas ? [text("quotas", quotas.join(", "))] : []),
    ...(lines ? [text("passages", lines.join("\n"))] : []),
    ...Object.entries(timings).map(([name, value]) => ({ name: `timings.${name}`, type: "float", value })),
  ];
}

/** Each key as properties that are easy to edit, unless those would not give it back exactly. */
export function metaProperties(meta: Meta): Property[] {
  const properties: Property[] = [];
  const rest: [string, unknown][] = [];
  for (const [key, value] of Object.entries(meta).filter(([, value]) => value !== undefined)) {
    const plain = plainly({ [key]: value });
    if (plain.every(survivesTiled) && givesBack(plain, { [key]: value }))
      for (const property of plain) properties.push(property);
    else rest.push([key, value]);
  }
  if (rest.length === 0) return properties;
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return [...properties, text(REST, canonical(Object.fromEntries(rest)).replace(UNSAFE, escaped))];
}

/** It saves 15 digits of a number in JSON. */
function survivesTiled({ name, value }: Property): boolean {
  if (typeof value === "number" && Number(value.toPrecision(15)) !== value) return false;
  return `${name}${value}`.search(UNSAFE) < 0;
}

function givesBack(properties: readonly Property[], meta: Meta): boolean {
  try {
    return canonical(readMeta(properties)) === canonical(meta);
  } catch {
    return false;
  }
}

export const isMetaProperty = (name: string): boolean =>
  name === REST || /^(?:title|quotas|passages|(?:title|timings)\..*)$/s.test(name);

function readPassages(lines: string, origin: Cell): Meta["passages"] {
  const here = (x?: string, y?: string): Cell => ({ x: Number(x) - origin.x, y: Number(y) - origin.y });
  return lines.split("\n").flatMap((line, at) => {
    if (line.trim() === "") return [];
    const [whole, x, y, toX, toY, map] = PASSAGE.exec(line.trim()) ?? [];
    if (whole) return { ...here(x, y), to: map ? { map, x: Number(toX), y: Number(toY) } : here(toX, toY) };
    throw new Refusal("bad-property", `the map, property "passages": line ${at + 1} is ${quoted(line)}`, {
      hint: 'write "3,4 -> 10,12" or "3,4 -> 10,12 in cave.ehm"',
    });
  });
}

function readRest(json: unknown = "{}"): Meta {
  try {
    const rest = JSON.parse(String(json));
    if (rest && typeof rest === "object" && !Array.isArray(rest)) return rest;
  } catch {
    // It is refused below.
  }
  throw new Refusal("bad-property", `the map, property "${REST}": it should be a JSON object`);
}

/** `origin` is the cell of Tiled's that becomes column 0, row 0. */
export function readMeta(properties: readonly Property[], origin = { x: 0, y: 0 }): Meta {
  const meta = readRest(properties.find(({ name }) => name === REST)?.value);
  const [titles, timings]: [[string, string][], [string, number][]] = [[], []];
  for (const { name, value = "" } of properties) {
    const written = typeof value === "object" ? "" : String(value);
    if (name === "title") meta.title = written;
    else if (name === "quotas") meta.quotas = written.match(/[^\s,;]+/g)?.map(Number);
    else if (name === "passages") meta.passages = readPassages(written, origin);
    else if (name.startsWith("title.")) titles.push([name.slice("title.".length), written]);
    else if (name.startsWith("timings.")) timings.push([name.slice("timings.".length), Number(written)]);
  }
  if (titles.length > 0) meta.titles = { ...meta.titles, ...Object.fromEntries(titles) };
  if (timings.length > 0) meta.timings = { ...meta.timings, ...Object.fromEntries(timings) };
  const fault = metaFault(meta);
  if (fault) throw new Refusal("bad-property", `the map's properties, at ${fault}`);
  return meta;
}
