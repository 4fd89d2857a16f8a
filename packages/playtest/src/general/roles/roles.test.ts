import { expect, test } from "vitest";
import { openFixture } from "../../testing/fixture-games.js";
import { Player } from "../play/player.js";
import { firstSurvey } from "./first-survey.js";
import { Roles } from "./roles.js";

async function surveyed(name, level) {
  const { game, setups } = await openFixture(name);
  const player = new Player({ game, setup: setups[level - 1], seed: 0 });
  const roles = new Roles(firstSurvey(player, 50_000));
  const of = (path) => roles.of(path.split(".").reduce((slot, key) => slot.members.get(key), player.packer.root));
  return { roles, of };
}

test("a ship's position is told from its speed, its fuel, its clock and its random stream", async () => {
  const { roles, of } = await surveyed("lander", 4);
  expect([of("x").rank, of("y").rank].sort()).toEqual([0, 1]);
  expect(["vx", "vy", "heading"].map((path) => of(path).motion)).toEqual(["speed", "speed", "tilt"]);
  expect(["fuel", "t", "rng"].map((path) => of(path).kind)).toEqual(["meter", "clock", "noise"]);
  expect(roles.isStepwise).toBe(false);
});

test("a held button and an animation do not last, and a key is a flag", async () => {
  const { of } = await surveyed("platformer", 4);
  const kinds = ["jump.held", "sprite.stride", "hasKey"].map((path) => of(`player.${path}`).kind);
  expect(kinds).toEqual(["fleeting", "fleeting", "flag"]);
});

test("a crate puzzle is played on a board", async () => {
  expect((await surveyed("crates", 4)).roles.isBoard).toBe(true);
});
