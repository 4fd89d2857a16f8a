import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const declarations = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".css"))
  .flatMap((file) => [...read(file).matchAll(/^ +([\w-]+):([^;{}]+);/gm)])
  .map(([, property, value]) => ({ property, value: value.trim() }));
const isLook = ({ property, value }) => property.startsWith("--") && !value.includes("var(");

test("every colour, radius and font comes from a variable", () => {
  const isFixed = ({ property, value }) =>
    /#\w|\b(?:rgba?|hsla?|oklch)\(|\b(?:white|black)\b/.test(value) ||
    (/(?:^|-)(?:radius|color|background|font|font-family)$/.test(property) &&
      !/var\(|^(?:inherit|none|transparent|0)$/.test(value));
  expect(declarations.length).toBeGreaterThan(200);
  expect(declarations.filter((each) => !isLook(each) && isFixed(each))).toEqual([]);
});

test("the README lists each of them", () => {
  const listed = [...read("../../README.md").matchAll(/`(--[\w-]+)`/g)].map(([, name]) => name);
  expect(new Set(listed)).toEqual(new Set(declarations.filter(isLook).map(({ property }) => property)));
});
