import { expect, test } from "vitest";
import { notebook } from "../../../../scripts/testing/notebook.js";
import { sprites } from "../art/index.js";
import { createBot } from "../bot/index.js";
import { MONSTER_KINDS, NUMBERS, SPELLS, TOWER_KINDS } from "../rules/index.js";
import { effects } from "../sound/index.js";
import { arena } from "../testing/arena.js";
import { createScene, frameBoard, limitCamera, soundOf } from "./index.js";

const SIZE = { width: 1200, height: 800 };

function namesDrawn(fields, camera) {
  const { surface, drawn } = notebook(SIZE);
  const { state } = arena(fields);
  Object.assign(createScene(), { camera: camera?.(state.world.board) }).draw(surface, state, 0);
  return drawn.map(({ name }) => name);
}

test("a whole game draws only sprites that exist, and plays only sounds that do", () => {
  const game = arena({
    PATH: "9R3D9L",
    WATER: 1,
    WAVES: `[${MONSTER_KINDS.map((_, index) => `(${index + 1},0.3)`).join("_")}]`,
  });
  const { surface, drawn } = notebook(SIZE);
  const scene = createScene();
  const sounds = new Set();
  for (const [index, kind] of TOWER_KINDS.entries()) game.build(kind, 5 + 2 * index, 4, { special: 5, rate: index });
  game.order({ type: "call-wave" });
  while (game.state.outcome === "playing") {
    for (const event of game.step()) {
      scene.onEvent(event, game.state);
      sounds.add(soundOf(event, game.state));
    }
    surface.time += 1 / 60;
    scene.draw(surface, game.state, 0.5);
  }
  const names = [...new Set(drawn.map(({ name }) => name))];
  const known = new Set(sprites.map(({ name }) => name));
  expect(names.filter((name) => !known.has(name))).toEqual([]);
  expect(names).toEqual(
    expect.arrayContaining(["status-slow", "status-poison", ...MONSTER_KINDS.map((kind) => `${kind}-death-0`)]),
  );
  expect([...sounds].filter((name) => name && !effects.some((effect) => effect.name === name))).toEqual([]);
});

test("a hard game with spells draws and sounds all that is its own", () => {
  const game = arena({ PATH: "9R", WAVES: "[(1,0)];[(3,0)]" }, NUMBERS, { hard: true, spells: SPELLS, undo: true });
  const { surface, drawn } = notebook(SIZE);
  const scene = createScene();
  const bot = createBot();
  game.build("bomb", 6, 3);
  game.build("ice", 7, 3);
  const sounds = new Set(game.order({ type: "undo" }).map((event) => soundOf(event, game.state)));
  for (let tick = 0; game.state.outcome === "playing"; tick++) {
    for (const event of game.step(...bot.sample(game.state, tick).filter(({ type }) => type === "cast"))) {
      scene.onEvent(event, game.state);
      sounds.add(soundOf(event, game.state));
    }
    surface.time += 1 / 60;
    if (tick % 6 === 0) scene.draw(surface, game.state, 0.5);
  }
  const names = [...new Set(drawn.map(({ name }) => name))];
  expect(names).toEqual(expect.arrayContaining(["gear-shield", "gear-crown", "gear-cape", "icon-meteor"]));
  expect(sprites.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
  const own = ["undo", "glance", "cast-meteor", "meteor", "cast-frost", "boss", "stomp"];
  for (const heard of [[...sounds], effects.map(({ name }) => name)])
    expect(heard).toEqual(expect.arrayContaining(own));
});

test("a tower that is being placed has a hammer over it, or a struck coin if it cannot be paid", () => {
  const signs = [60, 59].map((gold) => {
    const { surface, drawn } = notebook(SIZE);
    const scene = Object.assign(createScene(), { marks: { placing: "bomb", selected: { x: 4, y: 3 } } });
    scene.draw(surface, arena({ PATH: "6R", MONEY: gold }).state, 0);
    return drawn.flatMap(({ name }) => /^icon-.*|^forbidden/.exec(name) ?? []);
  });
  expect(signs).toEqual([["icon-hammer"], ["icon-coin", "forbidden"]]);
});

test.each([
  [{ PLANTS: 0, WATER: 0 }, ["cliff", "wild"]],
  [{ PLANTS: 1, WATER: 1 }, ["bush", "flower", "offshore", "sea", "shore"]],
  [{ PLANTS: 2, WATER: 1 }, ["bush", "flower", "offshore", "sea", "shore", "tree"]],
])("%j shows %j", (fields, families) => {
  const seen = new Set(namesDrawn(fields).map((name) => name.split("-")[0]));
  expect([...seen].filter((family) => !["grass", "road", "portal", "keep", "chevron"].includes(family)).sort()).toEqual(
    families,
  );
});

test("the keep burns more as lives are lost, and falls with the last", () => {
  const looks = [20, 19, 9, 4, 0].map((lives) => {
    const { surface, drawn } = notebook(SIZE);
    createScene().draw(surface, { ...arena().state, lives }, 0);
    return drawn.flatMap(({ name }) => /^keep.*|^fire/.exec(name) ?? []).join(" ");
  });
  expect(looks).toEqual(["keep", "keep fire", "keep fire fire", "keep fire fire fire", "keep-ruin fire fire fire"]);
});

test("a frame draws what the screen holds, however large the board and however far out the zoom", () => {
  const huge = { PADDING: "999999,999999,999999,999999", PLANTS: 2 };
  expect(namesDrawn({ ...huge, PATH: "8R" }).length).toBeLessThan(400);
  expect(namesDrawn({ ...huge, PATH: "1000000R" }).length).toBeLessThan(1200);
  const farOut = (board) => limitCamera({ ...frameBoard(board, SIZE), zoom: 1e-9 }, board, SIZE);
  expect(namesDrawn(huge, farOut).length).toBeLessThan(14_000);
});
