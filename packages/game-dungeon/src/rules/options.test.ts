import { expect, test } from "vitest";
import { Sketch } from "../testing/sketch.js";
import {
  CHARGES,
  dungeon,
  FLOCK_NAMES,
  FLOCKS,
  forecast,
  forecastUnderWay,
  hearersOf,
  KNOCK,
  NUMBERS,
  postMortem,
  SHEPHERD,
  seatOf,
  setupFor,
  TRAPPER,
  viewFor,
} from "./index.js";

const ids = ({ flock }) => flock.map(({ id }) => id);

function step(state, ...commands) {
  const events = [];
  const seated = commands.map((command) => ({ seat: seatOf(command), ...command }));
  dungeon.step(state, seated, (event) => events.push(event));
  return events;
}

/** At the moment that the second floor opens. */
function downstairs(setup) {
  const state = dungeon.init(setup, 1, 1);
  for (const creature of state.creatures) creature.below = true;
  step(state);
  return state;
}

test.each(FLOCK_NAMES)(
  "the %s flock is the same from the setup as by command, and only the shepherd picks",
  (flock) => {
    const [asked, given] = [setupFor(), setupFor({ flock })].map((setup) => dungeon.init(setup, 1, 1));
    step(asked, { type: "muster", flock, seat: TRAPPER });
    expect(viewFor(asked, TRAPPER).choice).toEqual({ of: "flock", seconds: 20 });
    expect(step(asked, { type: "muster", flock })).toMatchObject([{ type: "muster", flock }]);
    for (const state of [asked, given]) {
      dungeon.invariant(state);
      expect(viewFor(state, SHEPHERD).choice).toBeUndefined();
      expect(state.creatures.map(({ kind, health }) => [kind, health])).toEqual(
        FLOCKS[flock].map(({ kind, hearts = 0 }) => [kind, NUMBERS.health[kind] + hearts]),
      );
    }
  },
);

test("nothing moves during a choice, which the clock makes in a room and never for one who plays alone", () => {
  const [room, alone] = [true, false].map((timed) => downstairs(setupFor({ flock: "motley", timed })));
  const still = (state) => ({ ...viewFor(state, TRAPPER), tick: 0, choice: undefined });
  const before = still(room);
  for (let tick = 1; tick < 200; tick++) expect(step(room, { type: "knock", x: 1, y: 1 })).toEqual([]);
  expect(still(room)).toEqual(before);
  expect(step(room)).toMatchObject([{ type: "take", relic: "reroll" }]);
  for (let tick = 0; tick < 1000; tick++) step(alone);
  step(alone, { type: "take", relic: "bank" });
  expect(viewFor(alone, TRAPPER).relics).toEqual({ charges: { reroll: 0, swap: 0, bank: CHARGES.bank } });
});

test("taking a relic fills it, and the others keep their charges", () => {
  const state = downstairs(setupFor({ flock: "motley" }));
  Object.assign(state.pouch.charges, { reroll: 1, bank: 1 });
  step(state, { type: "take", relic: "bank" });
  expect(state.pouch.charges).toEqual({ reroll: 1, swap: 0, bank: CHARGES.bank });
});

test("a relic that is not on offer cannot be taken", () => {
  const state = downstairs({ ...setupFor({ flock: "motley" }), relics: { reroll: 0, swap: 3, bank: 0 } });
  expect(step(state, { type: "take", relic: "bank" })).toEqual([]);
  expect(dungeon.moves(state, SHEPHERD)).toEqual([[], [{ type: "take", relic: "swap" }]]);
});

function withCharges(charges) {
  const sketch = new Sketch("##### #Bm.# #####", { dice: [1, 2, 1, 4, 6], rules: { relics: CHARGES } });
  Object.assign(sketch.state.pouch.charges, charges);
  return sketch;
}

test("a swap changes two dice for a charge, but equal ones for nothing", () => {
  const sketch = withCharges({ swap: 1 });
  for (const place of [2, 4, 1]) sketch.send({ type: "swap", place });
  expect(sketch.view().dice).toEqual([6, 2, 1, 4, 1]);
  expect(sketch.told).toMatchObject([{ type: "swap", before: 1, after: 6 }]);
});

test("a reroll changes only the next die, while charges last", () => {
  const sketch = withCharges({ reroll: 30 });
  for (let use = 0; use < 40; use++) sketch.send({ type: "reroll" });
  expect(sketch.seen("reroll")).toHaveLength(30);
  expect(new Set(sketch.events.map(({ after }) => after)).size).toBe(6);
  expect(sketch.view().dice.slice(1)).toEqual([2, 1, 4, 6]);
});

test("the bank holds one die, which comes back free and is the next to be taken", () => {
  const sketch = withCharges({ bank: 2 }).send({ type: "bank" }).send({ type: "bank" });
  const { dice, relics } = sketch.view();
  expect([dice.slice(0, 4), relics.banked]).toEqual([[2, 1, 4, 6], 1]);
  expect(sketch.send({ type: "unbank" }).view().dice).toEqual([1, 2, 1, 4, 6]);
  expect(sketch.order("m").until("die").view()).toMatchObject({ dice, relics: { charges: { bank: 1 } } });
});

test("without their options, the new commands do nothing", () => {
  const sketch = new Sketch("############## #B.........S.# ##############", { trapper: true });
  for (const type of ["reroll", "bank", "unbank", "explore", "knock"])
    sketch.send({ type, creatures: [1], x: 11, y: 1 });
  expect([sketch.wait(2).events.map(({ type }) => type), sketch.flock[0].x]).toEqual([["draw"], 1]);
});

const WINDING = `
  ##############
  #BT...+..m...#
  ############.#
  #c...........#
  #.############
  #............#
  ##############`;

test("explorers pass doors and mushrooms, stop for a chest, and say when no dark is left", () => {
  const sketch = new Sketch(WINDING, { rules: { explore: true } });
  const explore = () => sketch.send({ type: "explore", creatures: ids(sketch) });
  expect(explore().view().creatures[0].exploring).toBe(true);
  expect(sketch.view(TRAPPER).creatures[0].exploring).toBeUndefined();
  sketch.until("halt");
  expect(sketch.told.at(-1)).toEqual({ type: "halt", found: "chest", ...sketch.at("c") });
  expect(sketch.view().creatures.map(({ intent }) => intent)).toEqual(["idle", "idle"]);
  expect(explore().until("halt").told.at(-1).found).toBeUndefined();
  expect(sketch.view().cells.replaceAll(/[^.]/g, "")).toBe(sketch.state.ground.cells.replaceAll("#", ""));
});

test("of all that comes in sight at once, explorers tell of the stairs", () => {
  const sketch = new Sketch("#########\n#B..+.>S#\n#########", { rules: { explore: true } });
  sketch.send({ type: "explore", creatures: ids(sketch) }).until("halt");
  expect([sketch.told.at(-1).found, sketch.view().monsters.length]).toEqual(["stairs", 1]);
});

test("what lies in the dark has no bearing on the way that explorers take", () => {
  const goals = ["#c.......B..........#", "#........B.........c#", "##.......B........###"].map((row) => {
    const sketch = new Sketch(`${"#".repeat(21)} ${row} ${"#".repeat(21)}`, { rules: { explore: true } });
    return sketch.send({ type: "explore", creatures: [1] }).view().creatures[0].goal;
  });
  expect(goals).toEqual(Array(3).fill(goals[0]));
  expect(goals[0]).toBeDefined();
});

test("a knock draws the idle and not the busy, wakes what it is beside, and must cool down", () => {
  const rules = { knock: KNOCK };
  const sketch = new Sketch("#################### #.BG..s..........S.# ####################", {
    trapper: true,
    rules,
    dice: [1],
  });
  sketch.order({ x: 1, y: 1 }, [sketch.flock[0]]);
  const [snare, skeleton] = [sketch.at("s"), sketch.at("S")];
  expect(hearersOf(sketch.view(TRAPPER), snare)).toEqual({ monsters: [], creatures: [2] });
  sketch.send({ type: "knock", ...snare }).send({ type: "knock", ...skeleton });
  expect(sketch.wait(KNOCK.seconds).wounds()).toEqual([0, 3]);
  expect(sketch.seen("wake")).toEqual([]);
  expect(hearersOf(sketch.view(TRAPPER), skeleton)).toEqual({ monsters: [1], creatures: [] });
  expect(sketch.send({ type: "knock", ...skeleton }).seen("wake")).toHaveLength(1);
  expect(sketch.told.filter(({ type }) => type === "knock")).toEqual([{ type: "knock", ...snare }]);
  expect(sketch.view().knock).toBeUndefined();
});

test("only a knock that wakes a monster brings the next card nearer", () => {
  const ticksToCard = (x) => {
    const sketch = new Sketch("########### #B......S.# ###########", { trapper: true, rules: { knock: KNOCK } });
    const { nextCard } = sketch.wait(1).send({ type: "knock", x, y: 0 }).view(TRAPPER);
    return [nextCard, sketch.until("draw").state.tick];
  };
  expect(ticksToCard(8)).toEqual(ticksToCard(0).map((ticks) => ticks - 10 * KNOCK.hastens));
});

test("a full flock leaves a cage shut, and spends no die on it", () => {
  const sketch = new Sketch("############ #BBBBBBBBk.# ############", { rules: { keepsCages: true } });
  expect(forecast(sketch.view(), ids(sketch), sketch.at("k"))).toBeUndefined();
  expect(sketch.order("k").until("full").view()).toMatchObject({ diceTaken: 0, things: [{ kind: "cage", uses: 1 }] });
});

test.each([..."cmhklO"])("the forecast for %s is the die that is then taken, whoever is sent", (sign) => {
  for (const kinds of ["B.", "T.", "G.", "TG", "GB"]) {
    for (let die = 1; die <= 6; die++) {
      const sketch = new Sketch(`#### #${kinds}# #${sign}.# ####`, { dice: [die] });
      const told = forecast(sketch.view(), ids(sketch), sketch.at(sign));
      expect(forecastUnderWay(sketch.order(sign).view())).toMatchObject(told);
      expect(sketch.until("die").seen("die")).toEqual([{ type: "die", ...told }]);
    }
  }
});

test("latecomers are warned, and the ending names them", () => {
  const rules = { chronicle: true };
  const sketch = new Sketch("####### #B>#T.# #######", { rules, numbers: { floors: NUMBERS.floors.slice(0, 1) } });
  sketch.order(">", [sketch.flock[0]]).until("last-call");
  expect([sketch.told.at(-1).seconds, sketch.view().lastCall]).toEqual([20, 20]);
  expect(sketch.until("death").seen("death")).toMatchObject([{ cause: "left-behind" }]);
  expect(postMortem(sketch.view()).turningPoint).toMatchObject({
    floor: 1,
    worst: { cause: "left-behind", hearts: 4 },
    fallen: [{ kind: "tinker", cause: "left-behind" }],
  });
});

test("a death by gas is put down to the die that let it out, and a save keeps that", () => {
  const sketch = new Sketch("###### #Tg:m# ######", { dice: [1, 6], rules: { chronicle: true } });
  sketch.flock[0].health = 1;
  sketch.order("m").until("die").until("die").flock[0].held = 100;
  sketch.until("death");
  expect(sketch.seen("die")).toHaveLength(2);
  const loaded = dungeon.load(structuredClone(dungeon.save(sketch.state)), sketch.state);
  expect(viewFor(loaded, SHEPHERD).fallen).toMatchObject([{ cause: "gas", floor: 1, die: { value: 1, luck: "bad" } }]);
});
