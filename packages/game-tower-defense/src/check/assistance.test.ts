import { expect, test } from "vitest";
import { checkLevel, completionsAt, frenchLevelWords, hoverAt, placeProblems } from "./index.js";

/** A "|" in the text marks the offset. */
const at = (marked) => [marked.replace("|", ""), marked.indexOf("|")];
const apply = (text, changes) =>
  changes.reduceRight((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), text);

test.each([
  ["LIFE=1\nmo|", "MONEY", "LIFE=1\nMONEY="],
  ["LI|VE=1", "LIFE", "LIFE=1"],
  ["PATH=3R2|", "D", "PATH=3R2D"],
  ["WAVES=[(1,1)];\r\n  [(nin|", "9 Ninja", "WAVES=[(1,1)];\r\n  [(9,1)"],
  ["WAVES=[(|1,0.5)]", "2 Mage", "WAVES=[(2,0.5)]"],
  ["MUSIC_PATH=mu|sic/x.wav # old", "music/tide.wav", "MUSIC_PATH=music/tide.wav # old"],
  ["PLANTS=|", "1", "PLANTS=1"],
])("%j completes with %s", (marked, label, expected) => {
  const [text, offset] = at(marked);
  const { start, end, options } = completionsAt(text, offset, { tracks: ["music/tide.wav"] });
  expect(apply(text, [{ start, end, text: options.find((option) => option.label === label).text }])).toBe(expected);
});

test("nothing is offered in a comment or a delay, nor a field that is there", () => {
  for (const marked of ["WAVES= # (|", "WAVES=[(1,|", "LIFE=|"]) expect(completionsAt(...at(marked))).toBeUndefined();
  expect(completionsAt(...at("LIFE=1\n|")).options.map(({ label }) => label)).not.toContain("LIFE");
});

test("hovering tells of a monster, a wave, a segment and a field", () => {
  const said = (marked, words) => {
    const { title, lines } = hoverAt(...at(marked), words);
    return [title, ...lines];
  };
  expect(said("WAVES=[(1,0.1)_(|9,0.2)]")).toEqual([
    "Ninja",
    "15 health, 2.4 tiles a second, 10 gold, flies",
    "Appears 0.3 s into its wave.",
    "Wave 1 · 2 monsters in 0.3 s, 20 health, 15 gold",
  ]);
  expect(said("WAVES=[(1,1)];|[(2,1.5)]", frenchLevelWords)).toEqual([
    "Vague 2",
    "1 monstre en 1,5 s, 25 points de vie, 10 d’or",
  ]);
  expect(said("PATH=3R|2D1L")).toEqual(["2 tiles down", "Steps 4 to 5 of 6."]);
  expect(said("LI|FE=1")).toContain("From 1 to 9999.");
  expect(hoverAt(...at("# (|1,1)"))).toBeUndefined();
});

const HEAD = "LIFE=1\r\nMONEY=50\r\n";

test.each([
  ["PATH=4R\r\nWAVES=[(1,0|,5)]", "Write 0.5"],
  ["PATH=4R\r\nWAVES=[(1,1)|(1,1)]", "Add _"],
  ["PATH=4R|0D\r\nWAVES=[(1,1)]", "Remove it"],
  ["PATH=4R\r\nWAVES=[|]", "Add (1,1)"],
  ["PATH=4R\r\nWAVES=[(|11,2)]", "Write (1,2)"],
  ["WAVES=[(1,1)]|", "Add PATH=5D2L"],
  ["PATH=4R\r\nWAVES=[(1,1)]\r\n|a note", "Make it a comment"],
  ["WAVES=[(1,1)];\r\n[(2,1)]\r\nPATH=4R\r\n|waves=[(1,1)]", "Make the earlier one a comment"],
  ["PATH=4R\r\nWAVES=[(1,1)]\r\nPADDING=|0,0,0,0", "Write PADDING=1,1,1,1"],
  ["PATH=4R\r\nWAVES=[(1,1)]\r\nMUSIC_PATH=|music/gone.wav", "Write music/glorious.wav"],
])("%j is mended by %s", (marked, title) => {
  const lookUps = { hasMusic: () => false };
  const [text, offset] = at(HEAD + marked);
  const fixes = placeProblems(text, checkLevel(text, lookUps).diagnostics)
    .filter(({ start, end }) => start <= offset && offset <= end)
    .map(({ fix }) => fix);
  expect(fixes.map((fix) => fix.title)).toEqual([title]);
  expect(checkLevel(apply(text, fixes[0].changes), lookUps).diagnostics).toEqual([]);
});
