import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundled } from "../testing/run-bundle.js";
import { folderWith } from "../testing/run-cli.js";

test("a project is named after its folder, and has each package that it asks for", async () => {
  const home = folderWith();
  expect(await bundled(home, "new games/L'été_<b>")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("npm install"),
  });
  const read = (file) => readFileSync(join(home, "games/L'été_<b>", file), "utf8");
  const { name, dependencies, devDependencies } = JSON.parse(read("package.json"));
  expect(name).toBe("l-ete-b");
  expect(read("src/game.ts")).toContain('name: "l-ete-b"');
  expect(JSON.parse(read("package.json")).displayName).toBe("L été b");
  const tarballs = Object.values({ ...dependencies, ...devDependencies }).flatMap(
    (range) => /^file:vendor\/(.*)/.exec(range)?.[1] ?? [],
  );
  expect(readdirSync(join(home, "games/L'été_<b>/vendor")).sort()).toEqual(tarballs.sort());
});

test("an empty folder will do, even the present one", async () => {
  const home = folderWith();
  const { status, stdout } = await bundled(home, "new . --template top-down");
  expect([status, stdout.includes("cd "), existsSync(join(home, "src/guards.ts"))]).toEqual([0, false, true]);
});

test.each([
  ["game/notes.txt", "game is not empty (notes.txt)"],
  ["game/.env", "game is not empty (.env)"],
  ["game", "game is a file"],
])("with %s there, nothing is written", async (path, message) => {
  const home = folderWith({ [path]: "mine" });
  const before = readdirSync(home, { recursive: true });
  expect(await bundled(home, "new game")).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(readdirSync(home, { recursive: true })).toEqual(before);
  expect(readFileSync(join(home, path), "utf8")).toBe("mine");
});

test("a folder that cannot be made is told, with its cause", async () => {
  expect(await bundled(folderWith({ file: "" }), "new file/game")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("part of its path is a file"),
  });
});
