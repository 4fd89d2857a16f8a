import { expect, test } from "vitest";
import { layer, objects, props, read, TILES, tmj, zstdFrame } from "./testing/samples.js";

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const nested = (depth, inner, wrap) => (depth === 0 ? inner : wrap(nested(depth - 1, inner, wrap)));
const xml = (inside) => `<map width="1" height="1" tilewidth="4" tileheight="4">${inside}</map>`;
const inZstd = (blocks) => layer(zstdFrame(blocks).toString("base64"), { encoding: "base64", compression: "zstd" });
const TEMPLATE = JSON.stringify({ type: "template", object: { properties: props({ story: "a".repeat(998 * 64) }) } });
const FILES = {
  "heavy.tj": TEMPLATE,
  ...Object.fromEntries(times(10_001, (at) => [at, "<template><object/></template>"])),
};

test.each([
  ["layers", 1000, (count) => tmj({ layers: times(count, () => layer([1, 2])) })],
  [
    "groups around a layer",
    64,
    (depth) => tmj({ layers: [nested(depth, layer([1, 2]), (one) => ({ type: "group", layers: [one] }))] }),
  ],
  [
    "XML groups around an object",
    64,
    (depth) => xml(nested(depth, "<objectgroup><object/></objectgroup>", (one) => `<group>${one}</group>`)),
  ],
  ["lists around a value", 64, (depth) => tmj({ properties: props({ a: nested(depth, 1, (one) => [one]) }) })],
  ["tilesets", 1000, (count) => tmj({ tilesets: times(count, (at) => ({ ...TILES, firstgid: 1 + 8 * at })) })],
  ["tiles", 1_000_000, (count) => tmj({ tilesets: [{ ...TILES, imagewidth: 4 * count, imageheight: 4 }] })],
  ["cells in the map", 2 ** 24, (width) => tmj({ width, layers: [] })],
  ["pixels to an object", 1_000_000_000, (x) => tmj({ layers: [objects([{ x }])] })],
  ["side files", 10_000, (count) => tmj({ layers: [objects(times(count, (at) => ({ template: String(at) })))] })],
  ["blocks", 250_000, (count) => tmj({ layers: [inZstd(times(count, (at) => [1, at ? 0 : 8, [0]]))] })],
  // The template is 999 items, and each object made from it 1000.
  [
    "items",
    4_000_000,
    (count) =>
      tmj({
        layers: [objects([...times(3999, () => ({ template: "heavy.tj" })), ...times(count - 3_999_999, () => ({}))])],
      }),
  ],
])("%s: %i are read, and one more is refused", (_, limit, make) => {
  expect(read(make(limit), FILES).said).toBe("");
  const past = read(make(limit + 1), FILES);
  expect(past.map).toBeUndefined();
  expect(past.said).toContain(String(limit));
});

test("layers of 32 million cells in all are read; one more layer is refused before any is unpacked", () => {
  const blank = inZstd(times(40, () => [1, 100_000, [0]]));
  const said = (layers) => read(tmj({ width: 1000, height: 1000, layers })).said;
  expect(said(Array(32).fill(blank))).toBe("");
  expect(said(Array(33).fill(layer("damaged")))).toMatch(/^[^\n]*past-limit: .*32000000 cells in all$/);
});

test("chunks that lie far apart are refused", () => {
  const chunks = [0, 1e9].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] }));
  expect(read(tmj({ infinite: true, layers: [layer(undefined, { chunks })] })).said).toContain("past-limit");
});

test("a large, broken template that every object names is parsed once", () => {
  const files = { "a.tx": `<template><object>${"<a/>".repeat(200_000)}` };
  const { diagnostics } = read(tmj({ layers: [objects(times(20_000, () => ({ template: "a.tx" })))] }), files);
  expect(diagnostics).toMatchObject([{ code: "bad-syntax", file: "a.tx" }]);
});

test("100 diagnostics are listed, and one says that there are more", () => {
  const codes = (count) =>
    read(tmj({ layers: [objects(times(count, () => ({ gid: 99 })))] })).diagnostics.map(({ code }) => code);
  expect(codes(100)).toEqual(Array(100).fill("unknown-tile"));
  expect(codes(101)).toEqual([...codes(100), "too-many-diagnostics"]);
});
