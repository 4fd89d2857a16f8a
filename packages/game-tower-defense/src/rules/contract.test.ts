import { readFileSync } from "node:fs";
import { createRun } from "@gridcade/render-loop";
import { parseTdl } from "@gridcade/tdl-parser";
import { expect, test } from "vitest";
import { arena } from "../testing/arena.js";
import { refusalOf, setupFor, towerDefense } from "./index.js";

test("taking the move that makes most progress, once a second, wins the first level", () => {
  const source = readFileSync(
    new URL("../../../../apps/tower-defense/levels/1-green-meadow.tdl", import.meta.url),
    "utf8",
  );
  const run = createRun(towerDefense, { setup: setupFor(parseTdl(source).level) });
  const progressAfter = (move) => {
    const fork = run.fork();
    fork.step(move);
    return towerDefense.progress(fork.state, 0);
  };
  while (!towerDefense.outcome(run.state, 0)) {
    const moves = run.tick % 60 === 0 ? towerDefense.moves(run.state, 0) : [[]];
    expect(moves.flat().flatMap((order) => refusalOf(run.state, order) ?? [])).toEqual([]);
    run.step(moves.reduce((best, move) => (progressAfter(move) > progressAfter(best) ? move : best)));
    towerDefense.invariant(run.state);
  }
  expect(towerDefense.outcome(run.state, 0)).toBe("won");
  expect(towerDefense.moves(run.state, 0)).toEqual([]);
});

test("a huge board offers few moves, and waiting first", () => {
  const moves = towerDefense.moves(arena({ PATH: "900R", PADDING: "999999,999999,999999,999999" }).state, 0);
  expect(moves[0]).toEqual([]);
  expect(moves).toHaveLength(1 + 8 * 4 + 1);
});

test("the invariant names what is wrong", () => {
  const game = arena();
  game.build("ice", 4, 3);
  game.state.towers.push({ ...game.state.towers[0], id: game.state.nextId++ });
  expect(() => towerDefense.invariant(game.state)).toThrow("a tile has one tower at most");
});
