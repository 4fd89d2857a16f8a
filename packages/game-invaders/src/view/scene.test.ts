import { expect, test } from "vitest";
import { notebook } from "../../../../scripts/testing/notebook.js";
import { sprites } from "../art/index.js";
import { effects, tracks } from "../sound/index.js";
import { range } from "../testing/range.js";
import { createScene, soundOf, trackOf } from "./index.js";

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

test("the two ships are painted in no hue in common, but steel", () => {
  const huesOf = (ship) => sprites.find(({ name }) => name === `${ship}-0`).svg.match(/(?<=url\(#)[a-z]+/g);
  expect(new Set(huesOf("second-ship").filter((hue) => huesOf("ship").includes(hue)))).toEqual(new Set(["steel"]));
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

test("each of the first waves has a sky of its own, and every wave has music", () => {
  const { state } = range();
  const bodyAt = (score) =>
    drawnFor({ ...state, score }).flatMap(({ name }) => (/^(?:planet|moon|mothership)$/.test(name) ? name : []));
  expect([0, 750, 1500, 2500].map(bodyAt)).toEqual([["planet"], ["moon"], ["mothership"], ["planet"]]);
  expect(new Set([1, 2, 3, 99].map(trackOf))).toEqual(new Set(tracks.map(({ name }) => name)));
});

test("each enemy dies with a sound and debris of its own", () => {
  const enemies = [0, 1, 2].map((look) => ({ kind: "invader", look })).concat({ kind: "deserter", look: 0 });
  const deaths = enemies.map((enemy) => {
    const event = { type: "killed", x: 9, y: 9, points: 10, ...enemy };
    const scene = createScene();
    scene.onEvent(event);
    expect(effects.map(({ name }) => name)).toContain(soundOf(event));
    return [soundOf(event), drawnFor(range().state, scene).find(({ name }) => name.startsWith("scrap")).name];
  });
  expect(new Set(deaths.flat()).size).toBe(8);
});
