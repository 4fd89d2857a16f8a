import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createRun, encodeReplay, hashState, parseReplay, verifyReplay } from "@gridcade/render-loop";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fixtureFolder } from "../../../../scripts/testing/samples.js";
import { busyIsland, fileOf } from "../testing/island.js";
import { saveText } from "../testing/save-text.js";
import { DIRECTIONS, decodeSave, eggHunter, setupFor } from "./index.js";

const saveOf = (game) =>
  saveText(
    game.state,
    game.files.map(({ name }) => ({ name, hash: "0" })),
  );

test("a game that is saved at any moment and loaded goes on exactly as the unsaved one, and never shares Z-index 5", () => {
  const command = fc.oneof(
    { weight: 3, arbitrary: fc.record({ action: fc.constantFrom(...DIRECTIONS, "act"), pressed: fc.constant(true) }) },
    {
      weight: 1,
      arbitrary: fc.record({ action: fc.constant("go-to"), x: fc.integer({ min: -9, max: 9 }), y: fc.nat(3) }),
    },
  );
  const moves = fc.array(fc.tuple(command, fc.nat(25)), { minLength: 10, maxLength: 70, size: "max" });
  const play = (run, list) => {
    const events = [];
    for (const [move, wait] of list)
      for (let tick = 0; tick <= wait; tick++) events.push(run.step(tick === 0 ? [{ seat: 0, ...move }] : []));
    return hashState([events, eggHunter.save(run.state)]);
  };
  const property = fc.property(fc.nat(), moves, moves, (seed, before, after) => {
    const game = busyIsland(seed);
    play(game.run, before);
    // Loading also refuses a state in which two things stand on one cell.
    const loaded = createRun(eggHunter, { setup: setupFor(game.files, decodeSave(saveOf(game)).game), record: true });
    expect(play(loaded, after)).toBe(play(game.run, after));
    expect(verifyReplay(eggHunter, parseReplay(encodeReplay(loaded.replay()), eggHunter).replay).ok).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each([
  [(text) => text.slice(0, -9), "save-damaged", "cut short"],
  [(text) => text.replace('"hatched":0', '"hatched":7'), "save-damaged", "checksum"],
  [(text) => text.replace('"airborne":false', '"airborne":3'), "save-damaged", "snapshot.player.airborne"],
  [(text) => text.replace('"version":1', '"version":2'), "save-too-new", "newer version"],
  [(text) => text.replace('"version":1', '"version":{"toString":0}'), "save-damaged", "no version"],
  [(text) => text.replace(/"nextId":\d+/, `"nextId":${Number.MAX_SAFE_INTEGER}`), "save-damaged", "snapshot.nextId"],
])("a spoilt save says so (%#)", (spoil, code, message) => {
  expect(decodeSave(spoil(saveOf(busyIsland(1))))).toEqual({
    diagnostics: [{ severity: "error", code, message: expect.stringContaining(message) }],
  });
});

test("a save does not load on another map", () => {
  const { game } = decodeSave(saveOf(busyIsland(1)));
  expect(() => createRun(eggHunter, { setup: setupFor([fileOf("@."), fileOf("@.")], game) })).toThrow(
    "does not fit its map",
  );
});

test("a replay stored by the first release still verifies", () => {
  const file = readFileSync(join(fixtureFolder("replays"), "egg-hunter-v1.replay.json"));
  expect(verifyReplay(eggHunter, parseReplay(file, eggHunter).replay).ok).toBe(true);
});

test("a replay or a save holds 16 maps, and not 17", () => {
  const game = busyIsland(1);
  const maps = (count) => Array(count).fill({ ...game.files[0], hash: "0" });
  const issues = (count) => eggHunter.schemas.setup["~standard"].validate(setupFor(maps(count))).issues;
  expect(issues(16)).toBeUndefined();
  expect(issues(17)).toMatchObject([{ path: ["maps"] }]);
  expect(decodeSave(saveText(game.state, maps(16))).diagnostics).toEqual([]);
  expect(decodeSave(saveText(game.state, maps(17))).diagnostics[0].message).toContain("maps: Too big");
});

test("a replay's map that is not base 64 is refused by its name, as text", () => {
  const setup = { ...setupFor([]), maps: [{ name: "isle\n.ehm", file: "%%" }] };
  expect(() => createRun(eggHunter, { setup })).toThrow(/^isle.+ehm: its copy of the map is not in base 64$/);
});

test("a save cannot put the player aboard a vehicle that is elsewhere, or in the air without a UFO", () => {
  const files = [fileOf("@....")];
  const saved = eggHunter.save(createRun(eggHunter, { setup: setupFor(files) }).state);
  const load = (cell, change) => {
    const lands = [{ ...saved.lands[0], vehicles: [{ type: "ufo", element: -1, cell, facesLeft: false }] }];
    return eggHunter.init({ ...setupFor(files), snapshot: { ...saved, lands, ...change } }, 0, 1);
  };
  const aboard = { player: { ...saved.player, vehicle: 0 } };
  expect(load(0, aboard).player.vehicle).toBe(0);
  expect(() => load(2, aboard)).toThrow("the player's vehicle does not fit");
  expect(load(0, { player: { ...aboard.player, airborne: true } }).player.airborne).toBe(true);
  expect(() => load(2, { player: { ...saved.player, airborne: true } })).toThrow("the player's flight");
  expect(load(1, { question: { kind: "take-off", cell: 1 } }).question).toEqual({ kind: "take-off", cell: 1 });
  expect(load(2, { question: { kind: "take-off", cell: 2 } }).question).toBeNull();
});
