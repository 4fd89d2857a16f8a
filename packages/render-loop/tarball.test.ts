import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { projectWith } from "../../scripts/testing/tarballs.js";

// An @ts-expect-error that meets no error fails the compiler too.
const PROGRAM = `
import { createLoop, createRun, defineGame } from "@gridcade/render-loop";

const free = defineGame({ init: () => ({ x: 0 }), step() {} });
const lenient = defineGame({ init: (setup?: { x: number }) => ({ x: setup?.x ?? 0 }), step() {} });
const strict = defineGame({ init: (setup: { x: number }) => ({ ...setup }), step() {} });

createRun(free);
createRun(lenient, { seed: 1 });
createLoop({ game: free });
createLoop({ game: lenient });
const run = createRun(strict, { setup: { x: 1 }, record: true });
createRun(strict, { from: run.replay() });
createLoop({ game: strict, from: run.replay() });
console.log(createLoop({ game: strict, setup: { x: 1 }, snapshot: run.snapshot() }).state.x);

export function mistakes() {
  // @ts-expect-error
  createRun(strict);
  // @ts-expect-error
  createRun(strict, { seed: 1 });
  // @ts-expect-error
  createRun(strict, { snapshot: run.snapshot() });
  // @ts-expect-error
  createRun(strict, { setup: undefined });
  // @ts-expect-error
  createLoop({ game: strict });
  // @ts-expect-error
  createLoop({ game: strict, setup: { x: "one" } });
}`;

test("the types require a setup where the game does, and only there", ({ onTestFinished }) => {
  const project = projectWith(["render-loop"]);
  onTestFinished(project.remove);
  expect(project.runTypeScript(PROGRAM)).toBe("1");
});

const box = { x: 0, y: 0, w: 8, h: 8 };
const frame = { frame: box, rotated: false, trimmed: true, spriteSourceSize: box, sourceSize: { w: 8, h: 8 } };
const tag = { name: "run", from: 0, to: 0, direction: "pingpong", color: "#000000ff" };
const slices = [{ name: "feet", color: "#0000ffff", keys: [{ frame: 0, bounds: box, pivot: { x: 4, y: 8 } }] }];
const SHEETS = {
  aseprite: {
    frames: { "hero 0.aseprite": { ...frame, duration: 100 } },
    meta: { image: "a.png", scale: "1", frameTags: [tag, { ...tag, repeat: "2" }], layers: [], slices },
  },
  array: { frames: [{ filename: "a", ...frame }], animations: { run: ["a"] }, meta: { scale: 1, slices: [] } },
  multipack: {
    textures: [{ image: "a.png", format: "RGBA8888", scale: 1, frames: [{ filename: "a", ...frame }] }],
    meta: { app: "https://www.codeandweb.com/texturepacker", version: "3.0" },
  },
};

test("the types take exported atlases as JSON modules, and a sound as onEvent", ({ onTestFinished }) => {
  const project = projectWith(["render-loop"]);
  onTestFinished(project.remove);
  const names = Object.keys(SHEETS);
  for (const name of names) writeFileSync(join(project.folder, `${name}.json`), JSON.stringify(SHEETS[name]));
  const program = `
    import { type Art, createLoop, createSound, defineGame } from "@gridcade/render-loop";
    ${names.map((name) => `import ${name} from "./${name}.json" with { type: "json" };`).join("\n")}
    const art: Art = { atlases: [${names.map((name) => `${name}, { ...${name}, image: "b.png", name: "b" }`)}] };
    const sound = createSound();
    createLoop({ game: defineGame({ init: () => ({ pitch: "grass" }), step() {} }), onEvent: sound.play });
    sound.play("jump", { pitch: 2 });
    console.log(art.atlases?.length);`;
  expect(project.runTypeScript(program)).toBe("6");
});
