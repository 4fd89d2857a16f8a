import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createRun, encodeReplay } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { ROOT } from "../../../../scripts/testing/outside-project.js";
import { verifyAs } from "../formats/replay.js";
import { GAMES } from "../formats/replay-games.js";
import { folderWith, gridcade } from "../testing/run-cli.js";

const fixture = (path) => readFileSync(join(ROOT, "fixtures", path), "utf8");
const sample = (game) => JSON.parse(fixture(`replays/${game}-v1.replay.json`));
const verify = (text, format = "text") =>
  gridcade(folderWith({ "a.replay.json": text }), ["replay", "verify", "a.replay.json", "--format", format]);
const resultOf = async (text) => JSON.parse((await verify(text, "json")).stdout);
const fingerprintOf = async (name, content) =>
  (await gridcade(folderWith({ [name]: content }), ["inspect", name, "--fingerprint"])).stdout.trim();

/** The start of a sample's game, honestly recorded with another setup. */
async function recordedWith(name, change) {
  const { setup, seed } = sample(name);
  change(setup);
  const { game } = await GAMES.get(name)();
  return encodeReplay(createRun(game, { setup, seed, record: true }).replay());
}

test.each(["text", "json", "github", "sarif", "junit"])(
  "a win over weakened giants has a warning, as %s",
  async (format) => {
    const { status, stdout } = await verify(fixture("verdicts/weak-giants.replay.json"), format);
    expect(status).toBe(0);
    expect(stdout).toContain("replay-other-numbers");
    expect(stdout).toMatch(/numbers are not the game's: monsters\.\S*giant\S*\.health is 1, not \d+/);
  },
);

test.each([
  ["egg-hunter", ({ numbers }) => numbers.basket--, "basket is 99, not 100"],
  ["invaders", (numbers) => numbers.ship.lives++, "ship.lives is 4, not 3"],
  ["dungeon", ({ numbers }) => numbers.floors.pop(), "floors[4] is ∅, not {"],
])("other numbers are named in %s", async (game, change, named) => {
  expect(await resultOf(await recordedWith(game, change))).toMatchObject({
    ok: true,
    diagnostics: [{ severity: "warning", code: "replay-other-numbers", message: expect.stringContaining(named) }],
  });
});

test("a replay that starts from an edited moment has a warning, and is played only for a game that is named", async () => {
  const { setup, seed } = sample("tower-defense");
  const known = await GAMES.get("tower-defense")();
  const edited = { tick: 40, saved: known.game.save(createRun(known.game, { setup, seed }).state) };
  const text = encodeReplay(createRun(known.game, { setup, seed, edited, record: true }).replay());
  expect(verifyAs(Buffer.from(text), known)).toMatchObject({
    ok: true,
    diagnostics: [{ code: "replay-other-start", message: expect.stringContaining("edited at tick 40") }],
  });
  expect(await resultOf(text)).toMatchObject({ ok: false, diagnostics: [{ severity: "error" }] });
});

test("a dungeon with no trapper has a warning", async () => {
  const { diagnostics } = await resultOf(await recordedWith("dungeon", (setup) => (setup.trapper = false)));
  expect(diagnostics).toMatchObject([{ code: "replay-other-start", message: expect.stringContaining("no trapper") }]);
});

test.each([...GAMES.keys()])("the first release's replay of %s verifies, and names its level", async (game) => {
  expect(await resultOf(JSON.stringify(sample(game)))).toMatchObject({
    ok: true,
    level: { description: expect.stringMatching(/\d/), fingerprint: expect.stringMatching(/^[\da-f+]{16,}$/) },
    // That one was recorded with a steeper ramp.
    diagnostics: game === "invaders" ? [{ message: expect.stringContaining("ramp.beyond.every is 200") }] : [],
  });
});

test("a replay's fingerprint is that of its level, however the level is dressed", async () => {
  const level = "LIFE=3\nMONEY=100\nPATH=6R\nWAVES=[(1,0.5)]\n";
  const folder = folderWith({ "a.tdl": level });
  await gridcade(folder, ["playtest", "a.tdl", "--replay", "a.json"]);
  const fingerprint = await fingerprintOf("a.tdl", `# a note\nMUSIC_PATH=music/tide.wav\n${level}`);
  expect((await gridcade(folder, ["replay", "verify", "a.json"])).stdout).toContain(
    `6 steps, lives 3, money 100, 1 monster in 1 wave; fingerprint ${fingerprint}\n`,
  );
  const edits = [
    ["3", "4"],
    ["100", "101"],
    ["6R", "6D"],
    ["(1,", "(2,"],
    ["0.5", "0.6"],
    ["\n", "\nPLANTS=0\n"],
  ];
  for (const [from, to] of edits) expect(await fingerprintOf("a.tdl", level.replace(from, to))).not.toBe(fingerprint);
});

test("a replay's fingerprint is that of its maps", async () => {
  const replay = sample("egg-hunter");
  const maps = [];
  for (const { name, file } of replay.setup.maps) maps.push(await fingerprintOf(name, Buffer.from(file, "base64")));
  expect((await resultOf(JSON.stringify(replay))).level.fingerprint).toBe(maps.join("+"));
});

test("a stored replay with a hash of its setup verifies, until its setup is edited", async () => {
  const text = fixture("replays/setup-hash-v1.replay.json");
  expect(await resultOf(text)).toMatchObject({ ok: true, result: { outcome: "won" }, diagnostics: [] });
  expect(await resultOf(text.replace("glorious", "tide"))).toMatchObject({ ok: false, tick: 0 });
});
