import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { bundled } from "../testing/run-bundle.js";
import { folderWith, slashed } from "../testing/run-cli.js";
import { walk, walkModule } from "../testing/walk-game.js";

test.each([
  ["game.mjs", `export default ${walk()}`],
  ["game.js", `module.exports = { game: Object.freeze(${walk()}) }`],
  ["game.cjs", `module.exports = ${walk()}`],
  ["game.mts", `await null; setInterval(() => {}, 1000); ${walkModule()}`],
])("%s gives a game", async (name, source) => {
  const run = await bundled(folderWith({ [name]: source }), `playtest --game ${name} --jobs 1`);
  expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining(`${name}: won in`) });
});

test("TypeScript is taken as people write it, and nothing is left in the project", async () => {
  const folder = folderWith({
    "package.json": '{ "type": "module" }',
    "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } } // ours',
    "node_modules/pace/package.json": '{ "name": "pace", "type": "module", "exports": "./index.js" }',
    "node_modules/pace/index.js": "export const pace = 1;",
    "src/numbers.json": '{ "goal": 3 }',
    "src/kinds.ts": "export const enum Way { Right = 1 }\nexport interface State { x: number }",
    "src/body/index.ts": "export class Body { constructor(readonly x: number) {} }",
    "src/pad.ts": 'import { Way } from "./kinds";\nexport default [[{ by: Way.Right }]] satisfies object[][];',
    "src/game.ts": `
      import { pace } from "pace";
      import numbers from "./numbers.json" with { type: "json" };
      import { State } from "./kinds.js";
      import { Body } from "./body";
      import pad from "@/pad";
      export const game = {
        init: (): State => ({ ...new Body(0) }),
        step(state: State, commands: { by: number }[]) { for (const { by } of commands) state.x += by * pace; },
        moves: () => pad,
        outcome: ({ x }: State) => (x >= numbers.goal ? "won" : undefined),
      };`,
  });
  const before = readdirSync(folder, { recursive: true });
  const run = await bundled(folder, "playtest --game src/game.ts --format json --jobs 1");
  expect(JSON.parse(run.stdout).files).toMatchObject([{ won: true, ticks: 3 }]);
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
});

test.each([
  ["game.ts", 'import "./rules";', "rules.ts:2:8 error bad-game: syntax error: Unexpected token\n  2 | let x: = 3;"],
  ["game.mjs", "\nexport const game = {;", "game.mjs:2:22 error bad-game: syntax error"],
  [
    "game.ts",
    '\nimport { a } from "./gone";\na();',
    'game.ts:2:20 error bad-game: "./gone" is imported, and is not found',
  ],
  [
    "game.mjs",
    '\n  throw new Error("no\\x1b[2J");',
    "game.mjs:2:3 error bad-game: the module throws as it loads: no\\u001b[2J",
  ],
  ["game.cjs", "document.title;", "name a module that holds only the rules"],
  ["game.mjs", "process.exit(0);", "the module calls process.exit(0)"],
  ["game.mjs", "await new Promise(() => {});", "never finishes loading"],
  ["game.mjs", "export const rules = {};", "no export named game; it exports rules"],
  ["game.mjs", "export const game = { init() {} };", "a game needs init and step functions"],
  ["game.mjs", `${walkModule()} export const readLevel = 1;`, "the export readLevel must be a function"],
  ["game.mjs", walkModule("", "moves: undefined"), "has no moves: playtest needs moves(state)"],
  ["game.mjs", walkModule("", "outcome: undefined"), "has no outcome"],
  ["game.txt", "", "name the JavaScript or TypeScript file"],
])("a module that cannot be used is told why (%#)", async (name, source, cause) => {
  const folder = folderWith({ [name]: source, "rules.ts": "export {};\nlet x: = 3;" });
  const run = await bundled(folder, `playtest --game ${name}`);
  expect({ ...run, stderr: slashed(run.stderr) }).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
  expect(run.stderr).not.toMatch(/^\s+at /m);
});

test("what a game prints is text on standard error, and only its start", async () => {
  const prints = 'console.log("::error::at", state.x); writeSync(1, "\\x1b[2J\\n");'.repeat(30);
  const folder = folderWith({ "game.mjs": `import { writeSync } from "node:fs";\n${walkModule(prints)}` });
  const { stdout, stderr } = await bundled(folder, "playtest --game game.mjs --format json");
  expect(JSON.parse(stdout).won).toBe(true);
  expect(stderr).toMatch(/^game: ::error::at \d\ngame: \\u001b\[2J\n/m);
  expect(stderr.match(/^game: /gm)).toHaveLength(50);
  expect(stderr).toContain("the rest is not shown");
});
