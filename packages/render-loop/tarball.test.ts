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
