import { describe, expect, test } from "vitest";
import { Sketch } from "../testing/sketch.js";
import { CREATURE_KINDS, SHEPHERD, TARGETS, TRAPPER, verbFor } from "./index.js";

const room = (row, options) =>
  new Sketch(`${"#".repeat(row.length + 2)} #${row}# ${"#".repeat(row.length + 2)}`, options);

describe("the dice", () => {
  test("both seats see the same five, and an act takes the first", () => {
    const game = room("G.m", { dice: [2, 6, 4, 1, 5] });
    expect(game.view(SHEPHERD).dice).toEqual([2, 6, 4, 1, 5]);
    game.order("m").wait(3);
    expect(game.seen("die")).toMatchObject([{ value: 2, on: "mushroom", ...game.at("m") }]);
    expect(game.view(SHEPHERD).dice.slice(0, 4)).toEqual([6, 4, 1, 5]);
    expect(game.view(TRAPPER).dice).toEqual(game.view(SHEPHERD).dice);
    expect(game.view(TRAPPER).dice).toHaveLength(5);
  });

  test("a 1 burnt on a mushroom leaves the 6 for the chest", () => {
    const hasty = room("m.TB.c", { dice: [1, 6] })
      .order("c")
      .wait(5);
    expect(hasty.wounds()).toEqual([2, 0]);
    expect(hasty.seen("prize")).toEqual([]);

    const careful = room("m.TB.c", { dice: [1, 6] })
      .order("m")
      .wait(3)
      .order("c")
      .wait(5);
    expect(careful.wounds()).toEqual([0, 0]);
    expect(careful.seen("prize")).toMatchObject([{ prize: "blade" }]);
  });

  test("a snare on the way steals the 6 that was meant for the chest", () => {
    const game = room("G..s..c", { dice: [6, 1] })
      .order("c")
      .wait(6);
    expect(game.seen("die")).toMatchObject([
      { on: "snare", luck: "great" },
      { on: "chest", luck: "bad" },
    ]);
  });

  test("a mushroom has only so many bites", () => {
    const game = room("B.m");
    for (let tap = 0; tap < 7; tap++) game.order("m").wait(2);
    expect(game.seen("die")).toHaveLength(game.state.numbers.bites);
    expect(game.wounds()).toEqual([0]);
  });
});

describe("the table of verbs", () => {
  test("gives each kind one verb for each thing, and the same things a die for all kinds", () => {
    const risky = TARGETS.filter((target) => CREATURE_KINDS.every((kind) => verbFor(kind, target).knack !== undefined));
    const safe = TARGETS.filter((target) => CREATURE_KINDS.every((kind) => verbFor(kind, target).knack === undefined));
    expect(risky).toEqual(["chest", "mushroom", "shrine", "cage", "monster", "trap", "lure"]);
    expect(safe).toEqual(["floor", "door", "food", "rubble", "stairs"]);
  });

  test.each([
    ["c", "T"],
    ["h", "G"],
    ["k", "B"],
  ])("of a group pointed at %s, only %s acts, with its knack", (thing, apt) => {
    const game = room(`BTG...${thing}`, { dice: [4] })
      .order(thing)
      .wait(6);
    expect(game.seen("die")).toMatchObject([{ creature: 1 + "BTG".indexOf(apt), knack: 1, luck: "great" }]);
  });

  test("a brute alone smashes a chest, and does worse", () => {
    expect(
      room("B.c", { dice: [3] })
        .order("c")
        .wait(3)
        .seen("die"),
    ).toMatchObject([{ knack: -1, luck: "bad" }]);
  });

  test("a kicked door wakes a monster, and an opened one does not", () => {
    expect(room("B+....S").order("+").wait(1).seen("wake")).toHaveLength(1);
    const quiet = room("T+....S").order("+").wait(1);
    expect([quiet.seen("door").length, quiet.seen("wake").length]).toEqual([1, 0]);
  });

  test("a tinker cooks for all who are near, and a glutton eats alone", () => {
    const bellies = (row) => {
      const game = room(row).wait(90).order("f").until("eat");
      return game.view().creatures.map(({ belly }) => belly > 90);
    };
    expect(bellies("GT.f")).toEqual([true, true]);
    expect(bellies("GG.f")).toEqual([false, true]);
  });

  test.each([
    [1, 3],
    [2, 2],
    [4, 1],
  ])("a shrine, on a %i and a glutton's knack, leaves %i wounds of 3", (die, left) => {
    const game = room("BG.h", { dice: [die] });
    game.flock[0].health -= 3;
    expect(game.order("h").wait(3).wounds()).toEqual([left, 0]);
  });

  test("a cage gives a named recruit, unless the die is bad", () => {
    const { creatures } = room("B.k", { dice: [5] })
      .order("k")
      .wait(3)
      .view();
    expect(creatures).toMatchObject([{ kind: "brute" }, { id: 2, kind: "tinker", health: 4 }]);
    expect(creatures[1].name).not.toBe(creatures[0].name);
    expect(
      room("B.k", { dice: [1] })
        .order("k")
        .wait(3)
        .view().creatures,
    ).toHaveLength(1);
  });

  test("tapping a thing again does not start the work over", () => {
    const game = room("B%.");
    for (let tap = 0; tap < 5; tap++) game.order("%").wait(0.4);
    expect(game.seen("dig")).toHaveLength(1);
  });
});

describe("a fight", () => {
  const round = (die, row = "B.S") =>
    room(row, { dice: [die] })
      .order("S")
      .until("die");

  test.each([
    [1, 3, undefined],
    [2, 1, 1],
    [4, 0, 2],
  ])("on a %i, a brute loses %i hearts and deals %s", (die, lost, dealt) => {
    const game = round(die);
    expect([game.wounds()[0], game.seen("hit")[0]?.harm]).toEqual([lost, dealt]);
  });

  test("helpers add their weight to the one die of a round", () => {
    const game = new Sketch(
      `#####
       #B..#
       #T.S#
       #G..#
       #####`,
      { dice: [6] },
    );
    game.order("S").until("slain");
    expect(game.seen("die")).toMatchObject([{ creature: 1, knack: 1 }]);
  });

  test("a sleeper lets the shepherd pick the moment, and hunts once it is woken", () => {
    const game = room("G.....S").wait(20);
    expect(game.events).toEqual([]);
    game.order({ x: 5, y: 1 }).until("wake").order("G").until("die");
    expect(game.seen("die")).toMatchObject([{ on: "skeleton" }]);
  });

  test("a nest breeds its brood and no more, and the rats come from afar", () => {
    const game = room(`B${".".repeat(20)}N`, { dice: [6, 6, 6, 6] }).wait(60);
    expect([game.seen("breed").length, game.seen("slain").length]).toEqual([4, 4]);
  });
});

describe("traps", () => {
  test.each([
    [1, 5],
    [3, 3],
    [5, 0],
  ])("a pit on a %i costs %i hearts, once", (die, harm) => {
    const game = room("GB.p..x", { dice: [die] })
      .order("x")
      .wait(5);
    expect(game.wounds()).toEqual([0, harm]);
    expect(game.seen("die")).toHaveLength(1);
  });

  test("a snare holds its victim, who then carries on", () => {
    const game = room("B.s..x", { dice: [3] })
      .order("x")
      .until("snare")
      .wait(2);
    expect(game.view().creatures).toMatchObject([{ ...game.at("s"), intent: "stuck" }]);
    expect(game.wait(3).view().creatures).toMatchObject([game.at("x")]);
  });

  test.each(["BGG.--o----.x", "x.----o--.GGB"])("a boulder meets all who are in the corridor: %s", (row) => {
    expect(
      room(row, { dice: [1] })
        .order("x")
        .wait(8)
        .wounds(),
    ).toEqual([3, 3, 3]);
  });

  test("gas chokes those who stay in the room, and idle creatures run out of it", () => {
    const game = new Sketch(
      `###############
       #B:g::::::::..#
       ##:::::::::####
       ###############`,
      { dice: [1] },
    );
    game.order({ x: 7, y: 1 }).until("gas");
    expect(game.view().gas.length).toBeGreaterThan(10);
    game.wait(10);
    expect(game.seen("panic")).toHaveLength(1);
    expect(game.wounds()[0]).toBeOneOf([1, 2]);
    expect(game.view().gas).toEqual([]);
  });

  test("a tinker who lingers spots a trap, and one who hurries does not", () => {
    expect(
      room("T.....p.x", { dice: [6] })
        .order("x")
        .wait(5)
        .seen("spot"),
    ).toEqual([]);
    expect(room("B..p").wait(5).view().things).toEqual([]);
    expect(room("T..p").wait(2).view().things).toMatchObject([{ kind: "pit", uses: 1 }]);
  });

  test("a spotted trap halts those who were heading over it", () => {
    const game = new Sketch(
      `###########
       #B......px#
       ######T####
       ###########`,
    );
    game.order("x", [game.flock[0]]).wait(3);
    expect(game.view().creatures[0].intent).toBe("alarm");
    expect(game.seen("die")).toEqual([]);
  });

  test("a seen trap is walked round where there is room, and disarmed where there is none", () => {
    const open = new Sketch(`####### #T.p.x# #.....# #######`).wait(2).order("x").wait(4);
    expect(open.seen("die")).toEqual([]);
    expect(open.flock[0]).toMatchObject(open.at("x"));
    const narrow = room("T.p.x", { dice: [2] })
      .wait(2)
      .order("x")
      .wait(4);
    expect([narrow.seen("disarm").length, narrow.wounds()[0]]).toEqual([1, 0]);
    expect(
      room("T.p.x", { dice: [1] })
        .wait(2)
        .order("x")
        .wait(4)
        .seen("pit"),
    ).toHaveLength(1);
  });
});
