import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeTdl, formatTdl, levelSchema, parseTdl } from "./index.js";
import { MAX_SOURCE_BYTES } from "./internal.js";
import { answers, anyLevel, CLEAN, FIXTURES, withLine } from "./testing/samples.js";

const clean = parseTdl(CLEAN).level;
const codes = (source) => parseTdl(source).diagnostics.map(({ code }) => code);

test("a level has the format's defaults filled in", () => {
  expect(parseTdl("LIFE=20\nMONEY=100\nPATH=5D2L\nWAVES=[(1,.5)_(5,3.)];[(9,1e-1)]")).toEqual({
    level: {
      life: 20,
      money: 100,
      path: [
        { length: 5, direction: "D" },
        { length: 2, direction: "L" },
      ],
      waves: [
        [
          { id: 1, delay: 0.5 },
          { id: 5, delay: 3 },
        ],
        [{ id: 9, delay: 0.1 }],
      ],
      musicPath: "music/glorious.wav",
      water: true,
      plants: 2,
    },
    diagnostics: [],
  });
});

describe("a file as people save or type it gives the clean level", () => {
  const utf16 = (text) => Buffer.from(text, "utf16le");
  test.each([
    ["CR line ends", CLEAN.replaceAll("\n", "\r")],
    ["a byte order mark in a string", `\ufeff${CLEAN}`],
    ["UTF-16 big-endian", utf16(`\ufeff${CLEAN}`).swap16()],
    ["UTF-16 with no mark", utf16(CLEAN)],
    ["Windows-1252", Buffer.from(`# \xcele \x96 g\xe9n\xe9reux\n${CLEAN}`, "latin1")],
    ["tabs and indentation", CLEAN.replace(/^/gm, "\t").replaceAll("=", "\t=\t")],
    ["French no-break spaces", CLEAN.replace(/[=;,]/g, "\u00a0$&\u202f")],
    ["an end-of-file mark", `${CLEAN}\u001a`],
    ["a semicolon after each line", CLEAN.replaceAll("\n", ";\n")],
    ["a comment stuck to each line", CLEAN.replaceAll("\n", "#note\n")],
    ["curly quotes", withLine("MUSIC_PATH", "MUSIC_PATH=“music/theme.wav” # piano")],
    ["a roundabout music path", withLine("MUSIC_PATH", "MUSIC_PATH=.\\Music\\\\theme.wav")],
    ["spaces inside segments", withLine("PATH", "PATH= 4 r 3 d 2 l")],
    ["a trailing _ after the last wave", withLine("WAVES", "WAVES=[(1,0.5)_(5,2);];[(9,1)]_")],
    [
      "waves broken anywhere",
      withLine("WAVES", "WAVES=\r\n[ # one\r\n(1,\r\n0.5)\r\n\r\n_(5,2)]\r\n# two\r\n;[(9,1)]"),
    ],
  ])("%s", (_, source) => {
    expect(parseTdl(source)).toEqual({ level: clean, diagnostics: [] });
  });

  test.each(["Waterfall valley", "=== Level 1 ===", "Niveau 2 : la côte", "1. Coast", "Wave 1"])(
    "under the title %j",
    (title) => {
      expect(parseTdl(`${title}\n${CLEAN}`)).toMatchObject({
        level: clean,
        diagnostics: [{ code: "title-line", line: 1 }],
      });
    },
  );

  test("accents in a Windows-1252 music path", () => {
    const bytes = Buffer.from(withLine("MUSIC_PATH", "MUSIC_PATH=music/l\x92\x9cuf d'\xe9t\xe9.wav"), "latin1");
    expect(parseTdl(bytes).level.musicPath).toBe("music/l’œuf d'été.wav");
  });
});

describe("a fault is named, placed and, where it can be, mended", () => {
  // «» marks the range.
  test.each([
    ["LIFE=«0»", "out-of-range"],
    ["LIFE=«20.0»", "not-whole", "20"],
    ["LIFE=«»", "missing-value"],
    ["LIFE«» 20", "missing-equals"],
    ["LIFE«:» 20", "colon-for-equals", "="],
    ["LIFE=20 «lives»", "syntax"],
    ["LIFE=«2,5»", "not-whole"],
    ["MONEY=«1,500»", "thousands-separator", "1500"],
    ["MONEY=«1 500»", "thousands-separator", "1500"],
    ["MONEY=«1.500»", "thousands-separator", "1500"],
    ["MONEY=«$»1500", "syntax"],
    ["MONEY=15«OO»", "syntax", "00"],
    ["«WATR» 0", "unknown-field", undefined, "WATER"],
    ["WATER=«non»", "not-a-number", "0"],
    ["PADDING=«1,2,3»", "padding-count"],
    ["PADDING=1,«,»3,4", "syntax"],
    ["PADDING=1,2,3,«1000000»", "out-of-range"],
    ["PATH=4R3«B»2L", "french-direction", "D"],
    ["PATH=4«Right»3D2L", "unknown-direction", "R"],
    ["PATH=4R«D»", "missing-length"],
    ["PATH=4R3«»", "missing-direction"],
    ["PATH=4R«,»3D2L", "syntax", ""],
    ["PATH=«-4»R", "out-of-range"],
    ["WAVES=[(1,«0,5»)_(5,2)];[(9,1)]", "decimal-comma", "0.5"],
    ["WAVES=[(1«;»0.5)_(5,2)];[(9,1)]", "wrong-separator", ","],
    ["WAVES=[(1,0.5)«;»(5,2)];[(9,1)]", "wrong-separator", "_"],
    ["WAVES=[(1,0.5)«,»(5,2)];[(9,1)]", "syntax", "_"],
    ["WAVES=[(1,0.5)«»(5,2)];[(9,1)]", "missing-separator", "_"],
    ["WAVES=[(1,0.5)_(5,2)]«»[(9,1)]", "missing-separator", ";"],
    ["WAVES=[(1,0.5)_(5,2)]«,»[(9,1)]", "syntax", ";"],
    ["WAVES=[(1,0.5)_(5,2)«»;[(9,1)]", "unclosed-wave", "]"],
    ["WAVES=[(1,0.5)_(5,2)];[(9,1)«»\n\n# later", "unclosed-wave", "]"],
    ["WAVES=[(1,0.5«s»)_(5,2)]", "syntax"],
    ["WAVES=[(1«)»_(5,2)]", "syntax"],
    ["WAVES=[(1,1)_«x»_(5,2)]", "syntax"],
    ["WAVES=«(1,1)»", "syntax"],
    ["WAVES=[(«1.5»,1)]", "not-whole"],
    ["WAVES=[(1,«-1»)]", "negative-delay"],
    ["WAVES=[«(1,1e999)»]", "out-of-range"],
    ["WAVES=[(1,1)];«[ ]»", "empty-wave"],
    ["MUSIC_PATH=«music/theme.mp3» # was b.wav", "music-not-wav", "music/theme.wav"],
    ["MUSIC_PATH=«theme.wav»", "music-outside", "music/theme.wav"],
    ["MUSIC_PATH=«C:\\music\\theme.wav»", "music-outside", "music/theme.wav"],
    ["MUSIC_PATH=«/music/theme.wav»", "music-outside", "music/theme.wav"],
    ['MUSIC_PATH=«"music/theme.wav»', "music-bad-name"],
    ["«PLANT»=1", "unknown-field", "PLANTS", "PLANTS"],
    ["«lfie»=20", "unknown-field", "LIFE", "LIFE"],
    ["«VIES»=20", "unknown-field", "LIFE", "LIFE"],
    ["«WAVE»=[(1,0.5)_(5,2)];\n[(9,1)]", "unknown-field", "WAVES", "WAVES"],
    ["«MUSIC PATH»=music/theme.wav", "unknown-field", "MUSIC_PATH", "MUSIC_PATH"],
    ["«MUSIC»: music/theme.wav", "unknown-field", undefined, "MUSIC_PATH"],
    ["PLANTS=1\n«// note»", "stray-text", "# // note"],
  ])("%j is %s", (marked, code, fix, field = /^[A-Z_]+/.exec(marked)[0]) => {
    const [before, inside, after] = withLine(field, marked).split(/[«»]/);
    const lines = before.split("\n");
    const column = lines.at(-1).length + 1;
    const { level, diagnostics } = parseTdl(before + inside + after);
    expect(level).toBeUndefined();
    expect(diagnostics).toMatchObject([
      { severity: "error", code, line: lines.length, column, endColumn: column + inside.length },
    ]);
    if (fix === undefined) return;
    expect(diagnostics[0].fix).toBe(fix);
    expect(parseTdl(before + fix + after).level).toEqual(clean);
  });

  test("a first line that starts with a field's name is no title", () => {
    expect(parseTdl(`Water world\n${CLEAN}`).diagnostics[0]).toMatchObject({ code: "missing-equals", line: 1 });
  });

  test("a path of no step is an error, and a segment of no length a warning", () => {
    expect(codes(withLine("PATH", "PATH=0R"))).toContain("empty-path");
    expect(parseTdl(withLine("PATH", "PATH=0R1D")).diagnostics).toMatchObject([
      { severity: "warning", code: "zero-length-segment" },
    ]);
  });

  test("every fault of a WAVES is found in one pass", () => {
    const source = withLine("WAVES", "WAVES=[(1,x)_(1,0,5)];[];\n[(1,-1)_(2)];[(1,1)");
    expect(codes(source)).toEqual([
      "syntax",
      "decimal-comma",
      "empty-wave",
      "negative-delay",
      "syntax",
      "unclosed-wave",
    ]);
  });

  test("missing fields are reported at the end of the file", () => {
    expect(parseTdl("LIFE=1\nMONEY=50\n\n").diagnostics).toMatchObject([
      { code: "missing-field", message: "the level has no PATH", line: 2, column: 9 },
      { code: "missing-field", message: "the level has no WAVES", line: 2, column: 9 },
    ]);
  });

  test.each([
    [withLine("PATH", "PATH=4R\n3D"), "join this line to the one before"],
    [withLine("PATH", "PATH=R4"), "write 4R, and so on"],
    [withLine("LIFE", "LIFE=20 // lives"), "a comment starts with #"],
    [withLine("WAVES", "WAVES=[(1.5)]"), "an id and its delay are split by a comma, as in (1,0.5)"],
  ])("the hint fits the slip (%#)", (source, hint) => {
    expect(parseTdl(source).diagnostics[0].hint).toBe(hint);
  });

  test("fields on one line, and rich text, are each one error", () => {
    expect(parseTdl("LIFE=1 MONEY=50 PATH=1R WAVES=[(1,1)]").diagnostics).toMatchObject([
      { hint: "write one field a line" },
    ]);
    expect(codes("{\\rtf1 LIFE=1}")).toEqual(["not-text"]);
  });

  test("no stray character in a value is dropped in silence", () => {
    for (const stray of "!\"$%&'*/<>?@\\^`{|}~€é\u2028💥") {
      for (const line of [`LIFE=${stray}20`, `PATH=4R${stray}3D`, `PADDING=1,2${stray},3,4`, `WAVES=[${stray}(1,1)]`]) {
        expect(parseTdl(`${CLEAN}${line}`).level, line).toBeUndefined();
      }
    }
  });

  test("a binary file is refused in one line", () => {
    expect(codes(Uint8Array.of(0x50, 0x4b, 3, 4, 0, 0))).toEqual(["not-text"]);
    expect(parseTdl("LIFE=1\nMONEY=5\0").diagnostics).toMatchObject([{ code: "not-text", line: 2, column: 8 }]);
  });
});

describe("limits", () => {
  test("8 MiB of source", () => {
    const padded = (size, filler = "x") => `${CLEAN}#${filler.repeat(size - CLEAN.length - 1)}`;
    expect(codes(padded(MAX_SOURCE_BYTES))).toEqual([]);
    expect(codes(Buffer.from(padded(MAX_SOURCE_BYTES + 1)))).toEqual(["file-too-large"]);
    expect(codes(padded(MAX_SOURCE_BYTES / 2 + 100, "é"))).toEqual(["file-too-large"]);
  });

  test("a million steps", () => {
    expect(codes(withLine("PATH", "PATH=999999R1D"))).toEqual([]);
    expect(codes(withLine("PATH", "PATH=999999R2D5L"))).toEqual(["path-too-long"]);
  });

  test("a million monsters", () => {
    const level = (count) => withLine("WAVES", `WAVES=[${"(1,1)_".repeat(count)}]`);
    expect(parseTdl(level(1_000_000)).level.waves[0].length).toBe(1_000_000);
    expect(codes(level(1_000_001))).toEqual(["too-many-monsters"]);
  });

  test("100 diagnostics, then a count", () => {
    const faulty = (count) => parseTdl(withLine("WAVES", `WAVES=[${"(1,x)_".repeat(count)}]`)).diagnostics;
    expect([100, 101, 130].map((count) => faulty(count).length)).toEqual([100, 101, 101]);
    expect(faulty(130)[100].message).toBe("30 more problems are not shown");
    expect(faulty(5000)[100].message).toBe("4900 more problems are not shown");
    expect(faulty(5001)[100].message).toBe("at least 4900 more problems are not shown");
  });
});

test("a check's findings are placed on the part of the level that they name", () => {
  const check = (_, report) => {
    report({ severity: "warning", code: "segment", message: "m", fields: ["PATH"], index: 1 });
    report({ severity: "error", code: "monster", message: "m", fields: ["WAVES"], index: 2 });
  };
  expect(parseTdl(CLEAN, { check })).toEqual({
    diagnostics: [
      { severity: "warning", code: "segment", message: "m", line: 4, column: 8, endLine: 4, endColumn: 10 },
      { severity: "error", code: "monster", message: "m", line: 7, column: 24, endLine: 7, endColumn: 29 },
    ],
  });
});

describe("no input throws, and every diagnostic is in range", () => {
  function expectSound(source) {
    const { level, diagnostics } = parseTdl(source);
    const lines = decodeTdl(source).split(/\r\n?|\n/);
    const inRange = (line, column) => column >= 1 && column <= lines[line - 1]?.length + 1;
    const wrong = diagnostics.filter(
      (found) =>
        !inRange(found.line, found.column) ||
        !inRange(found.endLine, found.endColumn) ||
        /undefined|Expecting|token/.test(found.message),
    );
    expect(wrong).toEqual([]);
    expect(level === undefined).toBe(diagnostics.some(({ severity }) => severity === "error"));
    if (level) expect(levelSchema.safeParse(level).error).toBeUndefined();
  }

  test("every prefix of every valid sample", () => {
    for (const { bytes } of answers(FIXTURES).filter(({ valid }) => valid)) {
      for (let length = 0; length <= bytes.length; length++) expectSound(bytes.subarray(0, length));
    }
  });

  test("every prefix of any level", () => {
    const property = fc.property(anyLevel, (level) => {
      const text = formatTdl(level);
      for (let length = 0; length <= text.length; length++) expectSound(text.slice(0, length));
    });
    fc.assert(property, { seed: 2, numRuns: 15 });
  });

  test("any run of slips in a clean file", () => {
    const slip = fc.tuple(
      fc.nat(CLEAN.length),
      fc.nat(6),
      fc.string({ unit: fc.constantFrom(...'[]();,_=:#"\r\n .-e19RDé\u2028💥'), maxLength: 3 }),
    );
    const property = fc.property(fc.array(slip, { maxLength: 4 }), (slips) => {
      expectSound(slips.reduce((text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut), CLEAN));
    });
    fc.assert(property, { seed: 3, numRuns: 5000 });
  });
});
