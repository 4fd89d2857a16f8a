import { decodeTdl, layoutBoard, parseTdl } from "@gridcade/tdl-parser";
import { outlineTdl } from "@gridcade/tdl-parser/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LevelDocument } from "./level-document.js";
import { extendTo, leadTo, paddingOf, reversePath, trailOf, withTrail } from "./trail.js";
import * as waves from "./wave-edits.js";

const COMMENTED = `Ma côte € 1
# about (1,1); [this]
life = 5
LIFE  =  20 ; # again
MONEY=100
PATH = 3 r 0U 2D 2d 4R # the road
PADDING = 1 , 2 , 3 , 4 # room
WAVES= # in order
  # the first
  [ ( 1 , .5 ) _ (2,1e-1) ] ; # easy

  # the second
  [(3,1)_ # between
   (4, # within
    2.)_(4,0)_]
  ;[(9,1)] # last
`;
const PLAIN = "MUSIC_PATH='music/a #1.wav'\nWAVES=[(1,1)_(2,1)];[(5,2)];\nPATH=5D2L\nLIFE=20\nMONEY=100";

const utf8 = (text) => new TextEncoder().encode(text);
const SAMPLES = [
  utf8(COMMENTED),
  utf8(PLAIN),
  utf8(`\ufeff${COMMENTED.replaceAll("\n", "\r\n")}`),
  utf8(PLAIN.replaceAll("\n", "\r").replaceAll("=", "\u00a0=\t")),
  utf8(COMMENTED.replace(/(?<=[a-m])\n/g, "\r\n")),
  new Uint8Array(Buffer.from(`\ufeff${COMMENTED}`, "utf16le")),
  new Uint8Array(Buffer.from(PLAIN, "utf16le").swap16()),
  new Uint8Array(Buffer.from(COMMENTED.replace("€", "\x80"), "latin1")),
];

const levelOf = (document) => document.reading.value.level;
const textOf = async (document) => decodeTdl(await document.toBytes());
const commentsOf = (text) =>
  outlineTdl(text)
    .comments.map(({ start, end }) => text.slice(start, end))
    .sort();

/** Each makes an edit of a level from three random numbers. */
const EDITS = (() => {
  const pick = (level, a, b, c) => {
    const wave = a % level.waves.length;
    const ends = [b, c].map((number) => number % level.waves[wave].length);
    return [level, wave, { first: Math.min(...ends), last: Math.max(...ends) }];
  };
  const batch = (b, c) => ({ id: (b % 10) + 1, count: (c % 3) + 1, gap: (b % 7) / 10 });
  const set = (change) => (level, a) => ({ level: { ...level, ...change(a, level) } });
  const redraw = (draw) => (level, a, b, c) => {
    const trail = trailOf(level.path);
    return withTrail(level, draw(trail.slice(0, (a % trail.length) + 1), { x: (b % 15) - 7, y: (c % 15) - 7 }));
  };
  return [
    set((a) => ({ life: a + 1, money: a + 50 })),
    set((a) => ({ water: a % 2 === 0, plants: a % 3 })),
    set((a) => ({ musicPath: ["music/été.wav", "music/b #2.wav", "music/海.wav"][a % 3] })),
    set((a, level) => ({ padding: a % 2 ? undefined : { ...paddingOf(level), left: a } })),
    redraw(leadTo),
    redraw(extendTo),
    reversePath,
    (level, a, b, c) => waves.addWave(level, (a % (level.waves.length + 1)) - 1, batch(b, c)),
    (level, a) => waves.duplicateWave(level, a % level.waves.length),
    (level, a) => waves.removeWave(level, a % level.waves.length),
    (level, a, b) => waves.swapWaves(level, a % level.waves.length, b % level.waves.length),
    (level, a, b, c) => waves.addMonsters(level, a % level.waves.length, batch(b, c), a % 2 ? c / 50 : undefined),
    (level, a, b, c) => waves.moveMonsters(...pick(level, a, b, c), (c - 50) / 10),
    (level, a, b, c) => waves.removeMonsters(...pick(level, a, b, c)),
    (level, a, b, c) => waves.changeMonsters(...pick(level, a, b, c), { id: (c % 10) + 1 }),
  ];
})();

const anyEdit = fc.tuple(fc.constantFrom(...EDITS), fc.nat(99), fc.nat(99), fc.nat(99)).map(
  ([edit, ...numbers]) =>
    (level) =>
      edit(level, ...numbers),
);

test("each edit gives the level that it asks for, and keeps every comment", async () => {
  const property = fc.asyncProperty(fc.constantFrom(...SAMPLES), fc.array(anyEdit), async (bytes, edits) => {
    const document = new LevelDocument(bytes);
    for (const makeEdit of edits) {
      const before = levelOf(document);
      const edit = makeEdit(before);
      document.edit(edit);
      const possible = edit.level.waves.length > 0 && layoutBoard(edit.level).steps > 0;
      const saved = await document.toBytes();
      expect(parseTdl(saved).level).toEqual(possible ? edit.level : before);
      expect(commentsOf(decodeTdl(saved))).toEqual(commentsOf(decodeTdl(bytes)));
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 150 });
});

test("any run of edits, drags, typing and formatting is undone and redone through the same bytes", async () => {
  const anyAct = fc.oneof(
    anyEdit.map((edit) => (document) => levelOf(document) && document.edit(edit(levelOf(document)))),
    fc.tuple(fc.array(anyEdit, { maxLength: 4 }), fc.boolean()).map(([edits, kept]) => (document) => {
      const level = levelOf(document);
      const gesture = document.begin();
      for (const edit of level ? edits : []) gesture.show(edit(level));
      gesture.end(kept);
    }),
    fc
      .tuple(fc.nat(), fc.nat(12), fc.constantFrom("", " ", "\n", "7", "#é\n"))
      .map(([at, length, text]) => (document) => {
        const start = at % (document.state.doc.length + 1);
        document.change([{ start, end: Math.min(start + length, document.state.doc.length), text }]);
      }),
    fc.constant((document) => document.format()),
  );
  const property = fc.asyncProperty(fc.constantFrom(...SAMPLES), fc.array(anyAct), async (bytes, acts) => {
    const document = new LevelDocument(bytes);
    const now = async () => ({ revision: document.revision.value, bytes: Buffer.from(await document.toBytes()) });
    const places = [{ revision: document.revision.value, bytes: Buffer.from(bytes) }];
    for (const act of acts) {
      act(document);
      if (document.revision.value !== places.at(-1).revision) places.push(await now());
    }
    const expectAt = async (place) => {
      expect(document.revision.value).toBe(place.revision);
      expect((await now()).bytes.toString("hex")).toBe(place.bytes.toString("hex"));
      expect(document.state.doc.eq(place.revision.doc)).toBe(true);
    };
    for (const place of places.toReversed()) {
      await expectAt(place);
      expect(document.canUndo.value).toBe(place !== places[0]);
      document.undo();
    }
    for (const place of places) {
      await expectAt(place);
      document.redo();
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 100 });
});

test("an edit changes one byte of a file in any encoding, whatever its line endings", async () => {
  for (const bytes of SAMPLES) {
    const document = new LevelDocument(bytes);
    document.edit({ level: { ...levelOf(document), money: 700 } });
    const saved = await document.toBytes();
    expect(saved.length).toBe(bytes.length);
    expect([...saved].filter((byte, at) => byte !== bytes[at])).toEqual([0x37]);
  }
});

const raw = (text) => new Uint8Array(Buffer.from(text, "latin1"));
const prepend = (document, text) => document.change([{ start: 0, end: 0, text }]);

test("a file in a code page takes only what keeps its bytes, until it is converted", async () => {
  const document = new LevelDocument(raw(`# \xeb\xe5\xf1\r\n${PLAIN}`));
  prepend(document, "# é\n");
  const kept = raw(`# \xe9\r\n# \xeb\xe5\xf1\r\n${PLAIN}`);
  prepend(document, "# бор\n");
  document.edit({ level: { ...levelOf(document), musicPath: "music/бор.wav" } });
  document.format();
  expect(await document.toBytes()).toEqual(kept);
  expect(document.refusals.value).toBe(3);

  document.convertFrom("windows-1251");
  prepend(document, "# бор\n");
  expect(await document.toBytes()).toEqual(utf8(`# бор\r\n# й\r\n# лес\r\n${PLAIN}`));
  document.undo();
  document.undo();
  expect(await document.toBytes()).toEqual(kept);
});

test("a file that mixes encodings is plain UTF-8 once its odd byte is deleted", async () => {
  const document = new LevelDocument(raw(`#\xe9 for\xc3\xaat\n${PLAIN}`));
  document.change([{ start: 1, end: 2, text: "" }]);
  expect(await document.toBytes()).toEqual(utf8(`# forêt\n${PLAIN}`));
});

test("a file with bytes that belie its byte order mark is not changed until it is converted", async () => {
  const bytes = raw(`\xef\xbb\xbf# caf\xe9\n${PLAIN}`);
  const document = new LevelDocument(bytes);
  prepend(document, "# a\n");
  expect(await document.toBytes()).toEqual(bytes);
  document.convertFrom("utf-8");
  prepend(document, "# a\n");
  expect(await document.toBytes()).toEqual(utf8(`# a\n# caf\ufffd\n${PLAIN}`));
});

test("in a file that mixes line endings, each line keeps its own", async () => {
  const document = new LevelDocument(utf8("a\r\nb\nc\rd\ne"));
  document.change([
    { start: 0, end: 0, text: "new\n" },
    { start: 2, end: 4, text: "" },
  ]);
  expect(await textOf(document)).toBe("new\r\na\r\nc\rd\ne");
});

test("a drag that is called off, or comes back, leaves no step and keeps what could be redone", async () => {
  const document = new LevelDocument(utf8(COMMENTED));
  const level = levelOf(document);
  document.edit({ level: { ...level, life: 3 } });
  document.undo();
  for (const kept of [true, false]) {
    const gesture = document.begin();
    gesture.show(withTrail(level, trailOf(level.path).slice(0, 2)));
    if (kept) gesture.show(withTrail(level, trailOf(level.path)));
    gesture.end(kept);
    expect([document.reading.value.text, document.canUndo.value, document.canRedo.value]).toEqual([
      COMMENTED,
      false,
      true,
    ]);
  }
});

test("a burst of typing is one step, and the last good level outlives its errors", () => {
  const document = new LevelDocument(utf8(PLAIN));
  for (const insert of "0x")
    document.dispatch({ changes: { from: document.state.doc.length, insert }, userEvent: "input.type" });
  expect([levelOf(document), document.lastGood.value.money]).toEqual([undefined, 1000]);
  document.undo();
  expect([levelOf(document).money, document.canUndo.value]).toEqual([100, false]);
});

test("the text's selection is the place, and the reverse", () => {
  const document = new LevelDocument(utf8(PLAIN));
  const selected = () => document.state.sliceDoc(document.state.selection.main.from, document.state.selection.main.to);
  for (const [place, text] of [
    [{ segment: 1 }, "2L"],
    [{ wave: 1 }, "[(5,2)]"],
    [{ wave: 0, group: { first: 0, last: 1 } }, "(1,1)_(2,1)"],
  ]) {
    document.select(place);
    expect([selected(), document.place.value]).toEqual([text, place]);
  }
});

test.each([PLAIN.replace("5D", "10001D"), `${PLAIN}\n#${"-".repeat(100_000)}`])(
  "a huge level is text alone",
  (text) => {
    expect(new LevelDocument(utf8(text)).reading.value).toMatchObject({ huge: true });
  },
);

test("a group that is moved among other monsters does not take them in", () => {
  const document = new LevelDocument(utf8("LIFE=1\nMONEY=50\nPATH=4R\nWAVES=[(1,1)_(1,2)_(2,1)_(3,5)]"));
  const onGroup = (edit, ...rest) => document.edit(edit(levelOf(document), 0, document.place.value.group, ...rest));
  const monsters = () => levelOf(document).waves[0].map(({ id }) => id);
  document.select({ wave: 0, group: { first: 0, last: 1 } });
  onGroup(waves.moveMonsters, 2);
  expect(monsters()).toEqual([1, 2, 1, 3]);
  document.edit({ level: { ...levelOf(document), money: 5000 } });
  onGroup(waves.changeMonsters, { id: 10 });
  expect(monsters()).toEqual([10, 2, 10, 3]);
  document.undo();
  onGroup(waves.removeMonsters);
  expect(monsters()).toEqual([2, 3]);
});

test("an edit that is taken back leaves no step, and what could be redone still can", () => {
  const document = new LevelDocument(utf8(PLAIN));
  const setGold = (money) => document.edit({ level: { ...levelOf(document), money } });
  setGold(70);
  document.undo();
  const takeBack = document.bookmark();
  setGold(500);
  takeBack();
  expect([levelOf(document).money, document.canUndo.value]).toEqual([100, false]);
  document.redo();
  expect(levelOf(document).money).toBe(70);
});
