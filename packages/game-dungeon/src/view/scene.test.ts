import { describe, expect, test } from "vitest";
import { notebook } from "../../../../scripts/testing/notebook.js";
import { sprites } from "../art/index.js";
import { createBot, playMatch } from "../bot/index.js";
import { CARDS, MONSTER_KINDS, SHEPHERD, TRAP_KINDS, TRAPPER, viewFor } from "../rules/index.js";
import { creature, viewOf, walker } from "../testing/seen.js";
import { createScene } from "./index.js";

const ART = new Set(sprites.map(({ name }) => name));
const ROOM = `
  #######
  #.....#
  #.....#
  #######`;
const camera = { x: 3.5, y: 2, zoom: 60 };

/** Draws a frame, and checks that the art has all that it names. */
function frame(view, { scene = createScene(), time = 0, ...marks } = {}) {
  const { surface, drawn } = notebook({ width: 600, height: 400 });
  scene.draw(Object.assign(surface, { time }), view, 0, { camera, ...marks });
  expect(drawn.filter(({ name, x, y }) => !ART.has(name) || !Number.isFinite(x + y))).toEqual([]);
  const find = (pattern) => drawn.filter(({ name }) => pattern.test(name));
  return { drawn, find, names: (pattern) => find(pattern).map(({ name }) => name), visible: surface.visible };
}

/** A scene that has just been told of some events on cell (3, 2); `after` draws it so many ticks later. */
function showing(events, { calm = false, view = viewOf(ROOM), ...marks } = {}) {
  const scene = Object.assign(createScene(), { calm });
  for (const event of events) scene.onEvent({ x: 3, y: 2, ...event });
  const after = (ticks, changes = {}, time = 0) =>
    frame({ ...view, tick: view.tick + ticks, ...changes }, { scene, time, ...marks });
  return { first: after(0), after };
}

test("all that happens in a match between bots has a picture, for both seats", () => {
  const scenes = [createScene(), createScene()];
  const [shepherd, trapper] = [SHEPHERD, TRAPPER].map((seat) => createBot(seat, "middle", "pictures"));
  const kinds = new Set();
  playMatch("pictures", {
    shepherd,
    trapper,
    onEvent(event, state) {
      kinds.add(event.type);
      scenes.forEach((scene, seat) => {
        scene.onEvent(event);
        frame(viewFor(state, seat), { scene, camera: { x: event.x, y: event.y, zoom: 150 }, selected: [1, 2] });
      });
    },
  });
  expect(kinds.size).toBeGreaterThan(10);
});

describe("the floor", () => {
  test("each of the five has its own look", () => {
    const looks = [1, 2, 3, 4, 5].map(
      (floor) =>
        frame(viewOf(ROOM, { floor }))
          .names(/-floor-/)[0]
          .split("-")[0],
    );
    expect(looks).toEqual(["cellar", "crypt", "caves", "maze", "forge"]);
  });

  test("light gives way to memory, and memory to the unknown", () => {
    const picture = "..,,?? ..,,??";
    const gloom = (changes) =>
      frame(viewOf(picture, { creatures: [creature(0, 0)], ...changes }))
        .find(/^gloom/)
        .filter(({ x, y }) => y === 0.5 && x > 0 && x < 4)
        .map(({ name }) => name);
    expect(gloom({})).toEqual(["gloom-0202", "gloom-2222", "gloom-2323"]);
    expect(gloom({ seat: TRAPPER })).toEqual(["gloom-0101", "gloom-1111", "gloom-1313"]);
  });

  test("the trapper alone is shown which cells the creatures watch", () => {
    const watched = (seat) =>
      frame(viewOf(",..,", { seat }))
        .find(/^watched/)
        .map(({ x }) => x);
    expect([watched(TRAPPER), watched(SHEPHERD)]).toEqual([[1, 2], []]);
  });

  test("nothing is drawn far from the camera", () => {
    const far = { things: [{ x: 35, y: 20, kind: "chest", uses: 1 }], creatures: [creature(30, 20)], gas: [999] };
    const { drawn } = frame(viewOf(`${".".repeat(39)} `.repeat(27), far), { legal: [900] });
    expect(drawn.length).toBeGreaterThan(40);
    expect(drawn.filter(({ x, y }) => x > 11 || y > 8)).toEqual([]);
  });
});

describe("things", () => {
  const pictureOf = (thing, picture = ROOM) =>
    frame(viewOf(picture, { things: [{ x: 1, y: 1, uses: 1, ...thing }] })).names(/^(thing|captive|unseen)/);

  test.each([...TRAP_KINDS, "door", "chest", "food", "mushroom", "shrine", "cage", "stairs", "rubble", "lure"])(
    "a spent %s does not look live",
    (kind) => {
      expect(pictureOf({ kind, uses: 0 })).toEqual([`${pictureOf({ kind }).at(-1)}-spent`]);
    },
  );

  test("a door faces the way its wall runs, even with its far side unknown", () => {
    expect(pictureOf({ kind: "door" }, "??? #.# ...")).toEqual(["thing-door-across"]);
    expect(pictureOf({ kind: "door" }, ".#? ..? .#?")).toEqual(["thing-door-along"]);
  });

  test("a captive is behind the bars, and a hidden trap is marked", () => {
    expect(pictureOf({ kind: "cage", captive: "tinker" })).toEqual(["thing-cage-back", "captive-tinker", "thing-cage"]);
    expect(pictureOf({ kind: "pit", hidden: true })).toEqual(["thing-pit", "unseen"]);
  });

  test("boulders roll between cells, and gas fills its own", () => {
    const view = viewOf(ROOM, { boulders: [walker(3, 1, { fromX: 2, stepped: 1, stride: 2 })], gas: [8, 9] });
    expect(
      frame(view)
        .find(/^(boulder|gas)$/)
        .map(({ name, x }) => [name, Math.floor(x)]),
    ).toEqual([
      ["boulder", 3],
      ["gas", 1],
      ["gas", 2],
    ]);
  });
});

describe("figures", () => {
  test.each(MONSTER_KINDS)("a %s sleeps, and shows its health once awake", (kind) => {
    const look = (changes) =>
      frame(viewOf(ROOM, { monsters: [walker(2, 1, { id: 1, kind, health: 4, maxHealth: 4, ...changes })] })).names(
        new RegExp(`^(${kind}|health)`),
      );
    expect(look({ asleep: true })).toEqual([`${kind}-asleep`]);
    expect(look({ asleep: false, health: 2 })).toEqual([expect.stringMatching(/-[01]$/), "health-6"]);
  });

  test("a creature shows its health when hurt, and its goal when selected", () => {
    const signs = (changes, selected) =>
      frame(
        viewOf(ROOM, { creatures: [creature(1, 1, { health: 3, maxHealth: 3, goal: { x: 5, y: 2 }, ...changes })] }),
        { selected },
      ).names(/^(pip|flag|selected)/);
    expect(signs({}, [])).toEqual([]);
    expect(signs({ health: 1 }, [])).toEqual(["pip", "pip-lost", "pip-lost"]);
    expect(signs({}, [1])).toEqual(["selected", "flag"]);
    expect(signs({ below: true }, [1])).toEqual([]);
  });

  test("a crowd shows each thought once, side by side, and none for the idle", () => {
    const creatures = ["obey", "obey", "idle", "hungry", "obey"].map((intent, i) =>
      creature(2, 2, { id: i + 1, intent }),
    );
    const [a, b, ...others] = frame(viewOf(ROOM, { creatures })).find(/^intent/);
    expect([[a.name, b.name].sort(), others]).toEqual([["intent-hungry", "intent-obey"], []]);
    expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(0.39);
  });
});

describe("marks", () => {
  test.each(CARDS)("a %s is ghosted under the cursor, and crossed out where it may not go", (card) => {
    const at = (x) =>
      frame(viewOf(ROOM), { card, legal: [8], hover: { x, y: 1 } }).names(/^(card|refused|legal|cursor)/);
    expect(at(1)).toEqual(["legal-15", `card-${card}`, "cursor"]);
    expect(at(2)).toEqual(["legal-15", `card-${card}`, "refused", "cursor"]);
  });

  test("legal cells that touch are one patch, edged only where it ends", () => {
    expect(frame(viewOf(ROOM), { legal: [8, 9, 10] }).names(/^legal/)).toEqual(["legal-13", "legal-5", "legal-7"]);
  });

  test("footprints, when asked for, take the shortest way to the stairs", () => {
    const prints = (trail) =>
      frame(viewOf(".#. .#. ...", { creatures: [creature(0, 0)], things: [{ x: 2, y: 0, kind: "stairs", uses: 1 }] }), {
        trail,
      })
        .find(/^footprints/)
        .map(({ x, y }) => `${x - 0.5},${y - 0.5}`);
    expect([prints(true).join(" "), prints(false)]).toEqual(["0,0 0,1 0,2 1,2 2,2 2,1", []]);
  });

  test("a risk in the light is marked with what the next die comes to there", () => {
    const things = ["chest", "door"].map((kind, i) => ({ x: 3 + i, y: 1, kind, uses: 1 }));
    const view = viewOf(ROOM, { dice: [3], creatures: [creature(1, 1)], things });
    expect(frame(view, { odds: true, selected: [1] }).names(/^(luck|digit)/)).toEqual(["luck-bad", "digit-plain-2"]);
  });

  test("a knock that is aimed marks who would hear it", () => {
    const monsters = [2, 5].map((x) => walker(x, 1, { id: x, kind: "rat", health: 2, maxHealth: 2, asleep: true }));
    const view = viewOf(ROOM, { monsters, knock: { wakes: 1, draws: 0 } });
    const marked = frame(view, { knock: true, hover: { x: 1, y: 1 } }).find(/^startled/);
    expect(marked.map(({ x }) => Math.floor(x))).toEqual([2]);
  });

  test("the lesson's arrow is over its cell", () => {
    const [arrow] = frame(viewOf(ROOM), { pointer: { x: 4, y: 2 } }).find(/^pointer/);
    expect([arrow.x, arrow.y < 2.5]).toEqual([4.5, true]);
  });

  test("a tap is answered by a ring or a cross", () => {
    const scene = createScene();
    scene.ping({ x: 1, y: 1 }, true);
    scene.ping({ x: 2, y: 1 }, false);
    expect(frame(viewOf(ROOM), { scene }).find(/^(accepted|refused)/)).toEqual([
      { name: "accepted", x: 1.5, y: 1.5 },
      { name: "refused", x: 2.5, y: 1.5 },
    ]);
  });
});

describe("effects", () => {
  const roll = { type: "die", value: 2, knack: -1, luck: "bad", on: "chest", creature: 1 };
  const diceFrom = { x: 0, y: -1 };
  const DIE = /^(die|luck|digit)/;

  test("a die flies from the queue, lands on its act with its luck and knack, and goes", () => {
    const { first, after } = showing([roll], { diceFrom });
    expect(first.find(DIE)).toEqual([{ name: "die-2", ...diceFrom }]);
    expect(after(2).find(DIE)).toMatchObject([{ name: "die-2", x: expect.closeTo(1.75) }]);
    expect(after(8).find(DIE)).toMatchObject([
      { name: "luck-bad", x: 3.5 },
      { name: "die-2", x: 3.5 },
      { name: "digit-bad-minus" },
      { name: "digit-bad-1" },
    ]);
    expect(after(20).find(DIE)).toEqual([]);
  });

  test.each([
    ["great", [true, false]],
    ["bad", [false, true]],
  ])("on a %s die only the one who strikes moves, and the die lies beyond the monster", (luck, moved) => {
    const monsters = [walker(3, 2, { id: 1, kind: "slime", health: 4, maxHealth: 4, asleep: false, harm: 2 })];
    const view = viewOf(ROOM, { dice: [3], creatures: [creature(2, 2, { intent: "fight" })], monsters });
    const { first, after } = showing([{ ...roll, on: "slime", luck }], { view });
    const places = ({ find }) => [find(/^brute/)[0].x, find(/^slime/)[0].x];
    const striking = after(2);
    expect(places(striking).map((x, i) => Math.abs(x - places(first)[i]) > 0.3)).toEqual(moved);
    expect(striking.names(/^(duel|intent)/)).toEqual(["duel"]);
    expect(after(8).find(/^die/)[0].x).toBeGreaterThan(4.3);
  });

  test("dice on one cell lie side by side", () => {
    const [a, b] = showing([roll, { ...roll, value: 6, luck: "great" }])
      .after(8)
      .find(/^die/);
    expect(Math.abs(a.x - b.x)).toBeGreaterThan(0.8);
  });

  test("reduced motion keeps the die and the harm, and drops the flight, flash, debris and shake", () => {
    const events = [roll, { type: "hurt", creature: 1, harm: 12 }, { type: "crash" }];
    const view = viewOf(ROOM, { creatures: [creature(3, 2)] });
    for (const calm of [false, true]) {
      const { find, names, visible } = showing(events, { calm, view, diceFrom }).first;
      expect(names(/^digit/).slice(-3)).toEqual(["digit-bad-minus", "digit-bad-1", "digit-bad-2"]);
      expect(find(/^die/)[0].x).toBe(calm ? 3.5 : 0);
      expect(names(/^brute/)).toEqual([calm ? "brute-greedy-stand" : "brute-greedy-hit"]);
      expect(names(/^chip/).length > 0).toBe(!calm);
      expect(visible.left === -1.5).toBe(calm);
    }
  });

  test.each([
    ..."door chest eat mushroom shrine cage dig disarm lure panic forget descend slain wake breed spot crash place floor knock full reroll swap bank unbank escaped perished"
      .split(" ")
      .map((type) => ({ type })),
    ...TRAP_KINDS.map((type) => ({ type })),
    ...["food", "heart", "blade", "heal", "recruit"].map((prize) => ({ type: "prize", prize })),
    { type: "hit", monster: "rat", harm: 3 },
  ])("%j is shown, and not for ever", (event) => {
    const bare = frame(viewOf(ROOM)).drawn.length;
    const { first, after } = showing([event]);
    expect(first.drawn.length).toBeGreaterThan(bare);
    expect(after(30).drawn).toHaveLength(bare);
  });

  test.each([
    ["the floor changes", 1, { floor: 2 }],
    ["the tick goes back", -1, {}],
  ])("they end when %s", (_, ticks, changes) => {
    expect(
      showing([roll, { type: "crash" }])
        .after(ticks, changes)
        .names(/^(die|chip)/),
    ).toEqual([]);
  });

  test("the last ghost rises and fades, though ticks have stopped", () => {
    const death = { type: "death", creature: 1, name: "Bok", kind: "brute", quirk: "sleepy" };
    const { first, after } = showing([death], { view: viewOf(ROOM, { outcome: "perished" }) });
    expect(after(0, {}, 1).find(/^ghost-sleepy/)[0].y).toBeLessThan(first.find(/^ghost/)[0].y);
    expect(after(0, {}, 3).find(/^ghost/)).toEqual([]);
  });
});
