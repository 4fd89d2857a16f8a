import { describe, expect, test } from "vitest";
import { fileOf, island, picture, STILL } from "../testing/island.js";

describe("on foot", () => {
  test.each([
    ["the blocking flag of Z-index 0 is ignored", "~@..~", ">>", "~@.*~"],
    ["the player needs an element on Z-index 1", "~@.~.", ">>>", "~@*~."],
    ["an element on another Z-index is no ground", "~@l.~", ">", "~*l.~"],
    ["a blocking element on Z-index 1 collides", "~@X.~", ">>", "~*X.~"],
    ["a blocking element above it collides", "~@#.~", ">>", "~*#.~"],
    ["so does one that flies", "~@c.~", ">>", "~*c.~"],
    ["the player walks under foreground", "~@t.~", ">>", "~@t*~"],
    ["a pond refuses the step", "~@w.~", ">>", "~*w.~"],
    ["a duck refuses the step", "~@d.~", ">>", "~*d.~"],
    ["even one that is not marked blocking", "~@g.~", ">>", "~*g.~"],
    ["the world wraps across", "@~~..", "<<", "@~~*."],
    ["and down", ". ~ @", "v", "* ~ @"],
  ])("%s", (_, before, keys, after) => {
    expect(island(before, { timings: STILL }).press(keys).marking()).toEqual(picture(after));
  });

  test("an egg is picked up and walked on", () => {
    const game = island("~@ee.~").press(">>");
    expect([game.marking(), game.state.player.eggs, game.land().eggs.size]).toEqual([["~@e*.~"], 2, 0]);
  });

  test("with 100 eggs carried, an egg stays", () => {
    const game = island("~@ee.~");
    game.state.player.eggs = 99;
    game.press(">>>");
    expect([game.state.player.eggs, game.marking(game.land().eggs), game.refusals()]).toEqual([
      100,
      ["~@e*.~"],
      ["basket-full"],
    ]);
  });

  test("an egg on a pond is fished out from the bank", () => {
    const game = island("~@E.~").press(">");
    expect([game.marking(), game.state.player.eggs]).toEqual([["~*E.~"], 1]);
  });

  test("an incubator asks whether to deposit, and takes eggs only on a yes", () => {
    const game = island("~@eN~").press(">>");
    expect(game.state.question).toMatchObject({ kind: "deposit" });
    game.tick({ action: "decline" });
    for (let tick = 0; tick < 30; tick++) game.tick({ action: "right", pressed: false });
    expect([game.state.question, game.state.player.eggs]).toEqual([null, 1]);
    game.press(">!>");
    expect([game.marking(), game.state.player.eggs, game.land().incubators[0].eggs, game.refusals()]).toEqual([
      ["~@*N~"],
      0,
      1,
      ["no-eggs"],
    ]);
  });

  test("with no player on the map, the game starts on free ground", () => {
    expect(island("dU.~").marking()).toEqual(["dU*~"]);
  });

  test("a tap of a key during a step is not lost", () => {
    const game = island("@.. ~.~ ~~~");
    game.tick({ action: "right", pressed: true });
    expect(game.press("v").marking()).toEqual(picture("@.. ~*~ ~~~"));
  });
});

describe("the UFO", () => {
  test("asks whether to take off, and refuses the step until then", () => {
    const game = island("~@U~~.~").press(">");
    expect([game.marking(), game.state.question.kind]).toEqual([["~*U~~.~"], "take-off"]);
    expect(game.press("!").state.player.airborne).toBe(true);
  });

  test("in flight goes everywhere, and meets nothing", () => {
    const game = island("@U~#Ndec.", { timings: STILL }).press(">!>>>>>>>");
    expect([game.marking(), game.state.player.eggs]).toEqual([["@U~#Ndec*"], 0]);
  });

  test("lands only on ground with nothing blocking", () => {
    const game = island("@U~l#wNde..", { timings: STILL }).press(">!");
    const landed = [..."12345678"].map(() => !game.press(">!").state.player.airborne);
    expect(landed).toEqual([false, false, false, false, false, false, false, true]);
  });

  test("once landed is left on foot, and is back on Z-index 5, in the way", () => {
    const game = island("@U~..~").press(">!>>!>><");
    expect([game.marking(), game.marking(new Set([game.land().vehicles[0].cell]))]).toEqual([["@U~.*~"], ["@U~*.~"]]);
  });
});

describe("a boat", () => {
  test.each([
    ["is boarded from the shore, and sails the sea", "#@B~~#", ">>>>", "#@B~*#"],
    ["sails ponds too", "#@Bww#", ">>>>", "#@Bw*#"],
    ["is stopped by what floats", "#@B~l~", ">>>>", "#@B*l~"],
    ["is left onto a walkable cell", "#@B~..", ">>>>", "#@B~.*"],
    ["waits where it was left, and the sea is no ground again", "#@B~~.#", ">>>><<<<<", "#*B~~.#"],
  ])("%s", (_, before, keys, after) => {
    expect(island(before).press(keys).marking()).toEqual(picture(after));
  });
});

describe("a train", () => {
  const YARD = `
    ~~~~~=~~
    @R==~=~~
    ~~~===H=
    ~~~~~~~.`;

  test("follows its rails round bends and over bridges, straight through a junction, to the end of the line", () => {
    expect(island(YARD).press(">>").marking()[2]).toBe("~~~===H*");
  });

  test("takes the way that the player steers before a junction", () => {
    const game = island(YARD).press(">");
    game.tick({ action: "right", pressed: true });
    game.wait(0.1);
    expect(game.press("^").marking()[0]).toBe("~~~~~*~~");
  });

  test("is much faster than walking, and is left at a stop", () => {
    const game = island(`@R${"=".repeat(30)}.~`).press(">");
    const { time } = game.state;
    game.press(">");
    expect((game.state.time - time) / 30).toBeLessThan(game.state.world.numbers.ticksPerCell.foot / 2);
    expect(game.press(">").state.player).toMatchObject({ cell: 32, vehicle: -1 });
  });

  const hold = (game, action, ticks) => {
    for (let tick = 0; tick < ticks; tick++) game.tick({ action, pressed: tick === 0 });
  };

  test.each([8, 12, 16])("does not take the key that started it, held for %i ticks, for a steer", (ticks) => {
    const game = island("@R====~~~ ~~~~~=~~~ ~~~~~=~~~ ~~~~~===~ ~~~~~=~~~ ~~~~~~~~~").press(">");
    hold(game, "right", ticks);
    game.wait(2);
    expect(game.marking()[4]).toBe("~~~~~*~~~");
  });

  test("stops when told, even with a key held or on its way to a tap", () => {
    const game = island(`@R${"H".repeat(40)}~`).press(">");
    hold(game, "right", 6);
    game.tick({ action: "right", pressed: false }, { action: "act", pressed: true });
    for (let tick = 0; tick < 60; tick++) game.tick({ action: "right", pressed: false });
    expect(game.state.player.cell).toBe(3);
    game.tick({ action: "go-to", x: 15, y: 0 });
    expect([game.press("!").state.player.cell, game.refusals()]).toEqual([4, []]);
  });

  test("needs a rail", () => {
    expect(island("@R=~=.#").press(">>>>").marking()).toEqual(["@R*~=.#"]);
  });
});

describe("a passage", () => {
  const to = (target) => [{ x: 1, y: 0, to: target }];

  test("leads to a cell of this map, or beside it when that is taken", () => {
    expect(
      island("@O~~...~", { passages: to({ x: 5, y: 0 }) })
        .press(">")
        .marking(),
    ).toEqual(["@O~~.*.~"]);
    expect(
      island("@O~~.#.~", { passages: to({ x: 5, y: 0 }) })
        .press(">")
        .marking(),
    ).toEqual(["@O~~.#*~"]);
  });

  test("never puts the player behind a wall, whatever stands at its end", () => {
    const game = island("@O~d#.~ ~~~~~~~", { passages: to({ x: 3, y: 0 }), timings: STILL }).press(">");
    expect([game.marking()[0], game.refusals()]).toEqual(["*O~d#.~", ["passage-blocked"]]);
  });

  test("is taken once by a key that stays down", () => {
    const passages = [
      { x: 1, y: 1, to: { x: 3, y: 1 } },
      { x: 4, y: 1, to: { x: 0, y: 1 } },
    ];
    const game = island("O~~O~~ @O~.O~ ~~~~~~", { passages });
    for (let tick = 0; tick < 60; tick++) game.tick({ action: "right", pressed: tick === 0 });
    expect(game.seen("passage")).toHaveLength(1);
  });

  test("leads to another map, whose time starts then, with the eggs still carried", () => {
    const others = [fileOf("~.#d#", { timings: { duckShortestLife: 5, duckLongestLife: 5 } }, "Cave.ehm")];
    const game = island("@Oe", { passages: to({ map: "cave.ehm", x: 1, y: 0 }), others });
    game.wait(9);
    game.press("<<");
    expect([game.state.player, game.land().ducks.length]).toMatchObject([{ land: 1, cell: 1, eggs: 1 }, 1]);
  });

  test.each([[[]], [to({ map: "gone.ehm", x: 0, y: 0 })], [to({ x: 9, y: 0 })]])(
    "with the target %j is closed",
    (passages) => {
      expect(island("@O.", { passages }).press(">").refusals()).toEqual(["passage-closed"]);
    },
  );
});

describe("a duck", () => {
  const roaming = (text) => island(text, { timings: { duckTurnChance: 0.3 } }).cellsVisitedByDucks(25);

  test.each([
    ["swims a pond but not the sea", "~dw.~@~", "~***~@~"],
    ["needs an element on Z-index 1 to 4", "~dll~.~@", "~***~.~@"],
    ["is stopped by whatever else blocks", "#.d.N.~@", "#***N.~@"],
    ["walks over eggs", "~dee.~@", "~****~@"],
    ["never shares a cell with the player", "~d.@.~", "~**@.~"],
    ["takes random directions until it is free", "~~.~~ ~.d.~ ~~.~~ @~~~~", "~~*~~ ~***~ ~~*~~ @~~~~"],
    ["with no way out stays put", "~d~@", "~*~@"],
    ["crosses the edge of the world", "d~@~..", "*~@~**"],
  ])("%s", (_, before, after) => {
    expect(roaming(before)).toEqual(picture(after));
  });
});

describe("a tap on the map", () => {
  test("walks there by the shortest way, over an edge if that is shorter", () => {
    const game = island("e@#.. ~.#.~ ~...~ ~~~~~").tap(3, 0);
    expect([game.marking()[0], game.state.player.eggs]).toEqual(["e@#*.", 1]);
  });

  test("goes round a duck, and as near as it can to what is out of reach", () => {
    expect(island("~@d..~~e~~~~ ~...~~~~~~~~ ~~~~~~~~~~~~", { timings: STILL }).tap(7, 0).marking()[0]).toBe(
      "~@d.*~~e~~~~",
    );
  });

  test("on a thing uses it", () => {
    expect(island("~@e..N~").tap(5, 0).state.question).toMatchObject({ kind: "deposit" });
  });

  test.each(["#@B~~~..e#######", "#@R=H=..e#######"])(
    "from a vehicle rides as far as it can, then walks (%s)",
    (text) => {
      expect(island(text).tap(2, 0).tap(8, 0).state.player).toMatchObject({ cell: 8, eggs: 1, vehicle: -1 });
    },
  );
});
