import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { verifyReplay } from "@gridcade/render-loop";
import fc from "fast-check";
import { expect, test } from "vitest";
import { packRun } from "../scores/packed-run.js";
import { hike, hiker, scored } from "../testing/hiker.js";
import { linkIn, MAX_LINK_LENGTH } from "./link-format.js";
import { makeLink } from "./make-link.js";
import { openLink } from "./open-link.js";

const level = { game: hiker, title: "The hill", setup: { goal: 10 } };
const open = (fragment, options) => openLink({ ...scored, ...options }, linkIn([fragment]));
const refusal = (fragment, options) =>
  open(fragment, options).then(
    () => "opens",
    ({ fault, message }) => `${fault}: ${message}`,
  );

function forge(content) {
  const text = typeof content === "string" ? content : JSON.stringify({ ...level, game: "hiker", ...content });
  const data = deflateSync(text).toString("base64url");
  return `link/1/${data.length}/${data}z`;
}

test("a link gives back the game that was played, and the score that it really made", async () => {
  const steps = fc.array(fc.tuple(fc.integer({ min: -1, max: 2 }), fc.integer({ min: 1, max: 900 })), {
    maxLength: 8,
  });
  await fc.assert(
    fc.asyncProperty(steps, async (held) => {
      const run = hike(held.flatMap(([by, ticks]) => Array(ticks).fill(by)));
      const { rival, setup, seed } = await open(await makeLink({ ...level, replay: run.replay() }));
      expect([setup, seed, rival.replay.commands]).toEqual([level.setup, "hill", run.replay().commands]);
      expect(rival.score).toBe(run.state.at >= 10 ? run.tick : undefined);
      expect(verifyReplay(hiker, rival.replay)).toEqual({ ok: true, state: run.state });
    }),
    { seed: 20, numRuns: 12 },
  );
});

test("a level and a seed need no game, and each link has a slot of its own", async () => {
  const [bare, again, seeded] = await Promise.all(
    [level, level, { ...level, seed: 7 }].map(async (each) => open(await makeLink(each))),
  );
  expect(bare).toMatchObject({ title: "The hill", setup: { goal: 10 }, seed: undefined, rival: undefined });
  expect([seeded.seed, again.slot === bare.slot, seeded.slot === bare.slot]).toEqual([7, true, false]);
});

test("the stored sample opens", async () => {
  const sample = readFileSync(new URL("../../../../fixtures/links/hiker-v1.txt", import.meta.url), "utf8");
  expect(await open(sample)).toMatchObject({ title: "The hill", seed: "hill", rival: { score: 7 } });
});

test("a link that is cut anywhere says so; what a mail or a chat adds to one does no harm", async () => {
  const link = await makeLink({ ...level, replay: hike([5, 0, 5]).replay() });
  for (let end = "link".length; end < link.length - 1; end++) {
    expect(await refusal(link.slice(0, end))).toMatch(/^cut/);
    if (end > 20) expect(await refusal(`${link.slice(0, end)}…`)).toMatch(/^cut: it has \d+ of its \d+ characters/);
  }
  for (const sent of [
    `${link}).`,
    link.slice(0, -1),
    link.replace(/.{3}/g, "$&\r\n> "),
    link.replace(/.{9}/g, "$&\u200b\u00ad"),
  ])
    expect((await open(sent)).rival.score).toBe(3);
});

test("a changed character is found", async () => {
  const link = await makeLink(level);
  expect(await refusal(link.replace(/.(?=.{20}$)/, (char) => (char === "A" ? "B" : "A")))).toMatch(/^damaged/);
});

const run = packRun(hike([5, 5]).replay());

test.each([
  [/^tooLarge: .* limit is 250000/, `link/1/${MAX_LINK_LENGTH + 1}/abc`],
  [/^tooLarge/, `link/1/10/${"A".repeat(2 * MAX_LINK_LENGTH)}`],
  [/^tooLarge: .* 4 MiB/, forge(" ".repeat(60_000_000))],
  [/^tooLarge: .* 2 hours/, forge({ run: { ...run, ticks: 72_001 } })],
  [/^(tooLarge|damaged)/, forge(`{"game":"hiker","title":"","setup":${"[".repeat(1e5)}${"]".repeat(1e5)}}`)],
  [/^tooNew/, "link/2/anything"],
  [/^tooNew/, forge({ run: { ...run, rulesVersion: 2 } })],
  [/^otherGame: it is for "chess"/, forge({ game: "chess" })],
  [/^damaged: .*setup\.goal/, forge({ setup: { goal: -1 } })],
  [/^damaged: there is no thirteenth mile/, forge({ setup: { goal: 13 } })],
  [/^damaged: at tick 1, command/, forge({ run: { ...run, commands: [[{ by: "far", seat: 0 }]] } })],
  [/^damaged: .*no seat 3/, forge({ seat: 3 })],
  [/^damaged/, forge("null")],
  [/^differs/, forge({ run: { ...run, commands: [[{ by: 50, seat: 0 }]] } })],
])("a stranger's link is refused as %s", async (expected, link) => {
  expect(await refusal(link)).toMatch(expected);
});

test("a title is cut to length, and holds nothing that hides or reorders text", async () => {
  const { title } = await open(forge({ title: `\u202e${"é".repeat(500)}` }));
  expect(title).toBe(`\\u202e${"é".repeat(79)}`);
});

test("a game may pack its setup, and say why it cannot unpack one", async () => {
  const unpack = (name) => ({ hill: { goal: 10 } })[name] ?? Promise.reject(new Error("no such level"));
  const link = await makeLink({ ...level, setup: "hill", replay: hike([10]).replay() });
  expect((await open(link, { unpack })).rival.score).toBe(1);
  expect(await refusal(forge({ setup: "dale" }), { unpack })).toBe("noLevel: no such level");
});

test("no link is made that would not open", async () => {
  const noise = fc.sample(fc.uuid(), { seed: 1, numRuns: 20_000 });
  await expect(makeLink({ ...level, setup: noise })).rejects.toThrow(/limit is 250000/);
  await expect(makeLink({ ...level, replay: { ...hike([]).replay(), ticks: 72_001 } })).rejects.toThrow(/2 hours/);
});
