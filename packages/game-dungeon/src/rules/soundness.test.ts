import { check } from "@gridcade/playtest";
import { expect, test } from "vitest";
import { createBot } from "../bot/index.js";
import { dungeon, NUMBERS, SHEPHERD, setupFor, TRAPPER } from "./index.js";

// Small floors with nothing in the way, so that a short check reaches the relics.
const floor = { ...NUMBERS.floors[0], width: 16, height: 16, monsters: ["rat"], guardian: undefined };
const numbers = { ...NUMBERS, floors: Array(4).fill(JSON.parse(JSON.stringify(floor))) };

test("check finds no fault with every rule on", () => {
  const bots = (seed) => [SHEPHERD, TRAPPER].map((seat) => createBot(seat, "middle", seed));
  expect(check(dungeon, { setup: setupFor({ numbers }), bots, budget: 20_000 }).findings).toEqual([]);
});
