import { expect, test } from "vitest";
import { faultsOf } from "./import-rules.js";

const faults = (file, source) => faultsOf(file, source, ["arcade", "chess"]);
const RULES = "packages/game-chess/src/rules/a.ts";

test.each([
  ["apps/chess/src/a.ts", 'import { a } from "@gridcade/arcade";', "nothing imports an app"],
  ["apps/chess/src/a.ts", 'import { a } from "../../arcade/src/a.js";', "by its name"],
  ["apps/chess/src/a.ts", 'import { a } from "@gridcade/asset-build";', "in its build only"],
  ["apps/chess/src/a.ts", 'import { a } from "../server/a.js";', "share only their game"],
  ["apps/chess/server/a.ts", 'import { a } from "../src/net/a.js";', "share only their game"],
  ["apps/chess/server/a.ts", 'import { a } from "@gridcade/game-kit";', "a server imports games"],
  ["packages/netplay/src/client/a.ts", 'import { a } from "./connection.js";', "loaded by import()"],
  ["packages/netplay/src/client/a.ts", 'import { a } from "../host/a.js";', "holds no host"],
  ["apps/chess/src/a.ts", 'import { a } from "@gridcade/netplay/host";', "holds no host"],
  ["packages/game-kit/src/a.ts", 'import type { A } from "@gridcade/netplay";', "netplay is for apps"],
  [RULES, 'import { a } from "@gridcade/netplay";', "netplay is for apps"],
  ["apps/chess/src/a.ts", 'import { a } from "@colyseus/sdk";', "Colyseus stays"],
  ["packages/game-chess/src/protocol/a.ts", 'import { a } from "@colyseus/core";', "Colyseus stays"],
  [RULES, 'import { a } from "../protocol/a.js";', "import rules and not each other"],
  ["packages/cli/src/a.ts", 'await import("@gridcade/game-kit");', "games and libraries only"],
  ["packages/cli/src/picture/a.ts", 'import "@gridcade/asset-build/sprite";', "games and libraries only"],
  ["packages/game-kit/src/a.ts", 'import {\n  a,\n} from "@gridcade/game-chess/rules";', "knows no game"],
  ["packages/tdl-parser/src/a.ts", 'export { a } from "@gridcade/wave-scheduler";', "may import random, diagnostics"],
  ["packages/tdl-parser/src/a.ts", 'import "node:fs";', "browsers too"],
  ["packages/render-loop/src/canvas/a.ts", 'import type { A } from "excalibur";', "only render-loop/excalibur"],
  [RULES, 'import { a } from "../view/a.js";', "import rules and not each other"],
  [RULES, 'import { a } from "@gridcade/render-loop/canvas";', "knows no backend"],
  [RULES, "\nconst a = Math.hypot(1, 2);", "a.ts:2 uses Math.hypot"],
  [RULES, "const a = b ** 2;", "same result"],
  ["packages/game-chess/src/view/a.ts", "document.title;", "holds no DOM"],
])("%s may not hold %j", (file, source, reason) => {
  expect(faults(file, source)).toEqual([expect.stringContaining(reason)]);
});

test.each([
  ["apps/chess/src/a.ts", 'import { a } from "@gridcade/render-loop/excalibur";'],
  ["packages/game-chess/src/view/a.ts", 'import { a } from "../rules/a.js";\nMath.sin(a);'],
  ["packages/netplay/src/client/a.ts", 'import type { A } from "./connection.js";\nawait import("./connection.js");'],
  ["packages/netplay/src/client/connection.ts", 'import { a } from "@colyseus/sdk";'],
  ["apps/chess/server/a.ts", 'import { a } from "@gridcade/netplay/host";'],
  ["apps/chess/vite.config.ts", 'import { a } from "./server/a.js";'],
  ["packages/game-chess/src/art/a.ts", 'import type { A } from "@gridcade/asset-build/sources";'],
  [RULES, "// Not Math.hypot.\nMath.sqrt(2);"],
])("%s may hold %j", (file, source) => {
  expect(faults(file, source)).toEqual([]);
});
