import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { fileOf } from "./published.js";

/** A package's README states its size, which must be right to a twentieth, and the budget that it stays under. */
export function expectSizeOf(name: string, bytes: number): void {
  const readme = readFileSync(fileOf(name, "README.md"), "utf8");
  const [, stated, budget] = /([\d.]+) kB minified and gzipped.*? under ([\d.]+) kB/.exec(readme) ?? [];
  const size = bytes / 1000;
  const now = `${name} is now ${size} kB`;
  expect(size, now).toBeLessThan(Number(budget));
  expect(Math.abs(size - Number(stated)), now).toBeLessThan(Math.max(0.1, size / 20));
}
