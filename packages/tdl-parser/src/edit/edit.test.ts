import { expect, test } from "vitest";
import { decodeTdl, parseTdl } from "../index.js";
import { editTdl, encodeTdl, outlineTdl } from "../internal.js";

const HEAD = "LIFE=1\nMONEY=50\nPATH=4R\n";

function edited(text, change) {
  const { level } = parseTdl(text);
  return editTdl(text, { ...level, ...change(level) }).reduceRight(
    (result, { start, end, text }) => result.slice(0, start) + text + result.slice(end),
    text,
  );
}

const withWaves = (written, change) =>
  edited(`${HEAD}WAVES=${written}`, ({ waves }) => ({ waves: change(waves) })).slice(`${HEAD}WAVES=`.length);
const GIANT = [{ id: 10, delay: 1 }];

test("only the numbers and letters that differ are written", () => {
  const text = "life = 020\r\nMONEY=50\r\npath= 3 r 2d # road\r\nPADDING=1, 2 ,3,4\r\nWAVES=[( 1 , .5 )]";
  const path = [
    { length: 5, direction: "R" },
    { length: 2, direction: "D" },
    { length: 1, direction: "L" },
  ];
  const change = ({ padding }) => ({
    path,
    padding: { ...padding, bottom: 9 },
    waves: [[{ id: 2, delay: 0.5 }]],
    water: false,
  });
  expect(edited(text, change)).toBe(
    "life = 020\r\nMONEY=50\r\npath= 5 r 2d 1L # road\r\nPADDING=1, 9 ,3,4\r\nWAVES=[( 2 , .5 )]\r\nWATER=0",
  );
});

test("a new wave is laid out like the others", () => {
  const add = (waves) => [...waves, GIANT];
  expect(withWaves("[(1,1)] ; [(2,1)]", add)).toBe("[(1,1)] ; [(2,1)] ; [(10,1)]");
  expect(withWaves("\n  [(1,1)] # one\n", add)).toBe("\n  [(1,1)]; # one\n  [(10,1)]\n");
});

test("waves that change places take their comments along", () => {
  expect(withWaves("\n # a\n [(1,1)]; # easy\n [(2, 1)] # hard\n", (waves) => waves.toReversed())).toBe(
    "\n [(2, 1)]; # hard\n # a\n [(1,1)] # easy\n",
  );
});

test("what is removed leaves its comments", () => {
  expect(withWaves("\n [(1,1)]; # easy\n [(2,1)]\n", (waves) => waves.slice(1))).toBe("\n # easy\n [(2,1)]\n");
  expect(withWaves("\n [(1,1)]; # easy\n [(2,1)]\n", (waves) => waves.slice(0, 1))).toBe("\n [(1,1)] # easy\n");
  expect(edited(`PADDING=0,0,0,0\nPADDING=1,1,1,1; # room\n${HEAD}WAVES=[(1,1)]`, () => ({ padding: undefined }))).toBe(
    `# PADDING=0,0,0,0\n# room\n${HEAD}WAVES=[(1,1)]`,
  );
});

test("a text with errors, or a level that no file could hold, is the caller's mistake", () => {
  const { level } = parseTdl(`${HEAD}WAVES=[(1,1)]`);
  expect(() => editTdl(HEAD, level)).toThrow("the text has errors");
  expect(() => editTdl(`${HEAD}WAVES=[(1,1)]`, { ...level, life: 0 })).toThrow("level.life");
});

test("the outline has what can be read of a broken text", () => {
  const text = "PATH=2R3X\nWAVES=[(1,1)];[(2,1)_(";
  const { segments, waves } = outlineTdl(text);
  expect([...segments, ...waves].map(({ start, end }) => text.slice(start, end))).toEqual(["2R", "[(1,1)]", "[(2,1)"]);
});

test("a file that is not Unicode gets each of its bytes back, and is never turned into UTF-8", () => {
  const like = Uint8Array.from({ length: 255 }, (_, index) => index + 1);
  expect([...encodeTdl(decodeTdl(like), like)]).toEqual([...like]);
  expect(() => encodeTdl("#海", like)).toThrow(TypeError);
});

test("UTF-16 gains a byte order mark if it would not be known without", () => {
  const like = Buffer.from("#", "utf16le");
  expect(decodeTdl(encodeTdl("海", like))).toBe("海");
});
