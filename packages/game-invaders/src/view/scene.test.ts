import { expect, test } from "vitest";
import { notebook } from "../../../../scripts/testing/notebook.js";
import { sprites } from "../art/index.js";
import { effects } from "../sound/index.js";
import { range } from "../testing/range.js";
import { createScene } from "./index.js";

function drawnFor(state, scene = createScene()) {
  const { surface, drawn } = notebook({ width: 500, height: 600 });
  scene.draw(surface, state, 1);
  expect(drawn.filter(({ name }) => !sprites.some((sprite) => sprite.name === name))).toEqual([]);
  return drawn;
}

test("the ship, invaders, deserters, lasers and bonuses each have a picture, drawn where they are", () => {
  const game = range();
  game.tap("fire");
  game.put("invader", 60, 70, { look: 2 });
  game.put("deserter", 80, 90);
  game.put("life", 100, 110);
  game.put("beam", 120, 130);
  const at = (name, x, y) => ({ name: expect.stringMatching(name), x, y });
  expect(drawnFor(game.state)).toEqual(
    expect.arrayContaining([
      at(/^ship/, 250, 556),
      at(/^laser/, 250, 523),
      at(/^invader-2/, 60, 70),
      at(/^deserter/, 80, 90),
      at(/^bonus-life/, 100, 110),
      at(/^bonus-beam/, 120, 130),
    ]),
  );
});

test("the special shot has a picture up to the top of the screen, and a sound", () => {
  const game = range();
  game.state.beams = 1;
  game.tap("beam");
  expect(
    Math.min(
      ...drawnFor(game.state)
        .filter(({ name }) => /^beam-\d/.test(name))
        .map(({ y }) => y),
    ),
  ).toBeLessThanOrEqual(0);
  expect(effects.map(({ name }) => name)).toContain("beam");
});

test("a lost ship is an explosion, and shakes the screen unless motion is reduced", () => {
  const game = range();
  game.put("deserter", 250, 550);
  game.tick();
  for (const calm of [false, true]) {
    const scene = Object.assign(createScene(), { calm });
    const { surface, drawn } = notebook({ width: 500, height: 600 });
    scene.onEvent({ type: "ship-lost", x: 250, y: 556 });
    scene.draw(surface, game.state, 1);
    expect(drawn.map(({ name }) => name).filter((name) => /^(?:ship|blast)/.test(name))).toEqual(["blast-0"]);
    expect(surface.visible.top === 0).toBe(calm);
  }
});
