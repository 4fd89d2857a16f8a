// biome-ignore-all lint/suspicious/noAssignInExpressions: a fault is planted in a line
import { verifyReplay } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { FIXTURE_GAMES, openFixture } from "../testing/fixture-games.js";
import { check } from "./check.js";

async function open(name, level) {
  const { game, setups } = await openFixture(name);
  return { game, setup: setups[level - 1] };
}

const afterStep = (game, plant) => ({
  ...game,
  step(state, commands, emit) {
    game.step(state, commands, emit);
    plant(state);
  },
});

test.each(FIXTURE_GAMES)("%s is sound", async (name) => {
  const { game, setup } = await open(name, 3);
  expect(check(game, { setup, budget: 100_000 }).findings).toEqual([]);
});

test.each([
  ["platformer", 1, "nan state.score", (game) => afterStep(game, (s) => s.result === "won" && (s.score += s.bonus))],
  [
    "platformer",
    1,
    "incomplete-save state.player.jump.held",
    (game) => ({
      ...game,
      save: (s) => ({ ...s, player: { ...s.player, jump: { grace: s.player.jump.grace } } }),
      load: (saved) => saved,
    }),
  ],
  [
    "crates",
    2,
    "shared-state state.room.walls",
    (game) =>
      afterStep(
        game,
        (s) => (s.room.walls[s.porter - 1] ||= Number(s.crates.has(s.porter + 1) && !s.crates.has(s.porter - 1))),
      ),
  ],
  [
    "crates",
    2,
    "not-deterministic state.porter",
    (game) => afterStep(game, (s) => game.outcome(s) && Date.now() % 2 && s.porter--),
  ],
  [
    "lander",
    1,
    "inexact-math state.vx",
    (game) => afterStep(game, (s) => s.flame && (s.vx += Math.sin(s.heading) / 1000)),
  ],
  [
    "lander",
    1,
    "incomplete-save state.rng",
    (game) => ({ ...game, save: ({ world: _, rng: __, ...s }) => s, load: (s, current) => ({ ...current, ...s }) }),
  ],
  ["lander", 1, "broken-invariant invariant", (game) => afterStep(game, (s) => s.flame && s.fuel === 0 && s.fuel--)],
])("in %s, level %i: %s", async (name, level, expected, plant) => {
  const { game, setup } = await open(name, level);
  const { findings } = check(plant(game), { setup, budget: 300_000 });
  expect(findings.map(({ code, member }) => `${code} ${member.replace(/\[\d+\]$/, "")}`)).toEqual([expected]);
});

test("a throw at the end of a puzzle is found, with a replay of the solution", async () => {
  const { game, setup } = await open("crates", 2);
  const faulty = afterStep(game, (state) => game.outcome(state) && state.fanfare.play());
  const [finding] = check(faulty, { setup, budget: 300_000 }).findings;
  expect(verifyReplay(faulty, finding.replay())).toMatchObject({ ok: false, tick: finding.tick });
});
