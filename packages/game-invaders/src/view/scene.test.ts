import { createRun, sampleInputs } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { notebook } from "../../../../scripts/testing/notebook.js";
import { sprites } from "../art/index.js";
import { pilot } from "../bot/index.js";
import { FOES } from "../rules/arcade/numbers.js";
import { ARCADE, invaders } from "../rules/index.js";
import { effects, tracks } from "../sound/index.js";
import { arena } from "../testing/arena.js";
import { range } from "../testing/range.js";
import { createScene, pitchOf, soundOf, trackOf } from "./index.js";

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
  expect(new Set([0, 750, 1500, 99_000].map((score) => trackOf({ ...state, score })))).toEqual(
    new Set(tracks.map(({ name }) => name)),
  );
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

test("in Arcade, each kind of enemy has a picture of its own, and a death of its own", () => {
  const game = arena();
  const kinds = FOES.filter((kind) => kind !== "boss");
  for (const [at, kind] of kinds.entries()) game.foe(kind, 50 * at + 30, 222);
  game.tick();
  const pictures = drawnFor(game.state).filter(({ name, y }) => Math.round(y) === 222 && !name.startsWith("star"));
  expect(new Set(pictures.map(({ name }) => name)).size).toBe(kinds.length);
  const deaths = FOES.map((kind) => ({ type: "downed", kind })).map((event) => `${soundOf(event)} ${pitchOf(event)}`);
  expect(new Set(deaths).size).toBe(FOES.length);
});

test("all that happens in a game of Arcade has a picture and a sound", () => {
  const run = createRun(invaders, { setup: ARCADE, seed: 2 });
  const scene = createScene();
  const heard = new Set();
  while (run.state.lives > 0) {
    // The pilot leaves after the first boss, so that the game ends.
    for (const event of run.step(
      run.state.arcade.stage < 6 ? sampleInputs(invaders, [pilot], run.state, run.tick) : [],
    )) {
      if (run.tick % 300 === 0) scene.onEvent(event);
      heard.add(soundOf(event));
    }
    if (run.tick % 100 === 0) drawnFor(run.state, scene);
  }
  expect(effects.map(({ name }) => name)).toEqual(expect.arrayContaining([...heard]));
  expect(heard.size).toBeGreaterThan(15);
});

test("a rival's ship is drawn where it flies", () => {
  const [game, rival] = [range(), range()];
  rival.wait(0.5, "left");
  const ships = drawnFor(game.state, Object.assign(createScene(), { ghost: rival.state }));
  expect(ships.filter(({ name }) => name.startsWith("ship")).map(({ x }) => x)).toEqual([100, 250]);
});
