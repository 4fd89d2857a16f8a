import { describe, expect, test } from "vitest";
import { Sketch } from "../testing/sketch.js";
import { NUMBERS } from "./index.js";

const hall = (row, options) => {
  const [wall, floor] = ["#".repeat(row.length + 2), `#${".".repeat(row.length)}#`];
  return new Sketch([wall, floor, `#${row}#`, floor, wall].join(" "), options);
};
const intents = (game) => game.view().creatures.map(({ intent }) => intent);

describe("orders", () => {
  test("a group spreads round the cell that it is sent to", () => {
    const game = hall("BTG...x.").order("x").wait(4);
    const cells = game.flock.map(({ x, y }) => `${x},${y}`);
    expect(new Set(cells).size).toBe(3);
    for (const { x } of game.flock) expect(Math.abs(x - game.at("x").x)).toBeLessThanOrEqual(1);
  });

  test("those who start together walk in file", () => {
    const game = new Sketch("################ #B############## #T.............# #G############## ################");
    const places = game
      .order({ x: 14, y: 2 })
      .wait(2.5)
      .flock.map(({ x }) => x);
    expect(new Set(places).size).toBe(3);
  });

  test("they feel their way into the dark, opening doors", () => {
    const game = new Sketch(
      `#########
       #T..+...#
       #######.#
       #######x#
       #########`,
    );
    expect(game.order("x").wait(8).flock[0]).toMatchObject(game.at("x"));
  });

  test("sent into rock, they stop beside it", () => {
    const game = hall("B.....").order({ x: 7, y: 2 }).wait(4);
    expect(game.view().creatures).toMatchObject([{ x: 6, intent: "idle" }]);
  });

  test("a long order is forgotten", () => {
    const game = hall(`B${".".repeat(55)}x`)
      .order("x")
      .wait(20);
    expect(game.seen("forget")).toHaveLength(1);
    expect(game.flock[0].x).toBeLessThan(50);
    expect(intents(game)).toEqual(["forgot"]);
  });

  test("an order off the floor, for nobody, or from the trapper's seat does no harm", () => {
    const game = hall("B..x");
    game
      .send({ type: "order", creatures: [1], ...game.at("x") }, 1)
      .send({ type: "order", creatures: [9], x: 1, y: 1 });
    expect(game.wait(2).flock[0]).toMatchObject(game.at("B"));
    game.send({ type: "order", creatures: [1], x: 255, y: 255, monster: 77 }).wait(5);
    expect(game.flock[0]).toMatchObject({ x: 4, y: 3 });
  });
});

describe("left alone", () => {
  test("they wander, and never find the stairs by themselves", () => {
    const game = hall("BT..>..", { whims: true }).wait(120);
    expect(game.flock.map(({ x, y }) => ({ x, y }))).not.toEqual([game.at("B"), game.at("T")]);
    expect(game.seen("descend")).toEqual([]);
  });

  test("the greedy open a chest, and so waste a die", () => {
    expect(
      hall("B.....c", { whims: true, quirks: ["greedy"] })
        .wait(8)
        .seen("die"),
    ).toMatchObject([{ on: "chest" }]);
  });

  test("a lure pulls only the greedy from an order, however often it is repeated", () => {
    const game = hall("l..BB.......x", { quirks: ["greedy", "sleepy"], dice: [6] });
    for (let tap = 0; tap < 20; tap++) game.order("x").wait(0.4);
    expect(game.seen("lure")).toMatchObject([{ creature: 1 }]);
    for (const { x } of game.flock) expect(x).toBeGreaterThan(11);
  });

  test("a coward runs from a monster that the others fight", () => {
    const game = hall(".......BG..R", { quirks: ["sleepy", "cowardly"] }).until("panic");
    expect(intents(game)).toEqual(["fight", "panic"]);
  });

  test("the sleepy doze off, and are slow to answer", () => {
    const game = hall("B......x", { whims: true, quirks: ["sleepy"] }).wait(30);
    expect(intents(game)).toEqual(["sleep"]);
    expect(intents(game.order("x").wait(0.5))).toEqual(["sleep"]);
    expect(intents(game.wait(0.5))).toEqual(["obey"]);
  });

  test("a copycat follows an order that was given to another", () => {
    const game = hall(`BT${".".repeat(20)}x`, { whims: true, quirks: ["cowardly", "copycat"] }).wait(2.5);
    expect(intents(game.order("x", [game.flock[0]]).wait(1))).toEqual(["obey", "copy"]);
  });

  test("the hungry go to food; with none, they starve", () => {
    const fed = hall("B.f", { whims: true, quirks: ["cowardly"] }).until("eat");
    expect(fed.state.tick / 10).toBeGreaterThan(NUMBERS.hunger.seconds * 0.6);
    const starved = hall("B..").until("perished");
    expect(starved.state.tick / 10).toBe(NUMBERS.hunger.seconds + NUMBERS.health.brute * NUMBERS.hunger.pangSeconds);
  });
});

describe("the stairs", () => {
  test("the first down calls the others, and the flock arrives whole on the next floor", () => {
    const game = hall("BTG....>");
    game.order(">", [game.flock[2]]).until("descend").wait(0.3);
    expect(game.view()).toMatchObject({ lastCall: NUMBERS.lastCallSeconds });
    expect(intents(game).slice(0, 2)).toEqual(["hurry", "hurry"]);
    expect(game.until("floor").view()).toMatchObject({ floor: 2, creatures: [{ below: false }, {}, {}] });
  });

  test("who is too far is left behind", () => {
    const game = hall(`T${".".repeat(90)}B>`);
    game.order(">", [game.flock[1]]).until("floor");
    expect(game.view().fallen).toMatchObject([{ id: 1, kind: "tinker", cause: "left-behind" }]);
  });

  test("one creature down the last stairs wins, and nothing happens afterwards", () => {
    const game = hall("B.>", { numbers: { floors: NUMBERS.floors.slice(0, 1) } })
      .order(">")
      .until("escaped");
    const end = game.view();
    expect(game.wait(500).view()).toEqual({ ...end, outcome: "escaped" });
  });
});
