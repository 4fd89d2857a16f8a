import { expect, test } from "vitest";
import { circlesIn } from "./import-circles.js";

const circles = (files) =>
  circlesIn(new Map(Object.entries(files))).map((line) =>
    line.replace("a circle of imports: ", "").replaceAll("apps/chess/src/", ""),
  );
const app = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, code]) => [`apps/chess/src/${name}`, code]));

test.each([
  'import { a } from "../a.js";',
  'import type { A } from "../a.js";',
  'import {\n  type A,\n} from "../a.js";',
  'export * from "../a.js";',
  'import "../a.js";',
  'await import("../a.js");',
])("%j closes a circle", (code) => {
  expect(circles(app({ "a.ts": 'import { b } from "./ui/b.js";', "ui/b.tsx": code }))).toEqual([
    "a.ts -> ui/b.tsx -> a.ts",
  ]);
});

test("each circle is named once, the shortest first", () => {
  const files = {
    "a.ts": 'import "./b.js";',
    "b.ts": 'import "./c.js";\nimport "./a.js";',
    "c.ts": 'import "./a.js";',
  };
  expect(circles(app(files))).toEqual(["a.ts -> b.ts -> a.ts", "b.ts -> c.ts -> a.ts -> b.ts"]);
});

test("two ways to one file are no circle, nor is a comment or a string", () => {
  const c = '// import "./a.js";\nexport const PATH = "./a.js";';
  expect(circles(app({ "a.ts": 'import "./b.js";\nimport "./c.js";', "b.ts": 'import "./c.js";', "c.ts": c }))).toEqual(
    [],
  );
});

test("packages make a circle even where their files do not, but not through what serves their tests", () => {
  const board = { "packages/board/src/a.ts": 'import type { A } from "@gridcade/pieces/rules";' };
  const back = 'import { b } from "@gridcade/board";';
  expect(circles({ ...board, "packages/pieces/src/b.ts": back })).toEqual([
    "@gridcade/board -> @gridcade/pieces -> @gridcade/board",
  ]);
  expect(circles({ ...board, "packages/pieces/src/testing/b.ts": back })).toEqual([]);
});
