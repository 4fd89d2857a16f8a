import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseTdl } from "@gridcade/tdl-parser";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderWith, gridcade } from "../testing/run-cli.js";
import { anyTypedLevel } from "../testing/typed-levels.js";

/** A number's significant digits and their power of ten, with no rounding. */
function exactly(number) {
  const [, sign, whole, fraction = "", power = 0] = /^([+-]?)(\d*)(?:\.(\d*))?(?:E(.+))?$/.exec(number);
  const [, digits, zeros] = /^0*(.*?)(0*)$/.exec(whole + fraction);
  return digits ? `${sign === "-" ? "-" : ""}${digits}e${Number(power) - fraction.length + zeros.length}` : "0";
}

/** All that a text says, in order, read with nothing of the parser. */
function contentOf(text) {
  const [fields, comments] = [[], []];
  for (const line of text.split(/\r\n?|\n/)) {
    const music = /^\s*music_path\s*=\s*(?:"(.*?)"|(.*?\.wav)(?=\s*$|\s+#))\s*(#.*)?$/i.exec(line);
    const [code, comment] = music ? ["", music[3]] : line.split(/(#.*)/);
    if (comment) comments.push(comment);
    if (music) fields.push(["MUSIC_PATH", (music[1] ?? music[2]).replaceAll("\\", "/")]);
    const parts = code.toUpperCase().match(/[+-]?[\d.]+(?:E[+-]?\d+)?|\p{L}+|[[\]()]/gu) ?? [];
    const atoms = parts.map((part) => (/\d/.test(part) ? exactly(part) : part));
    if (code.includes("=")) fields.push(atoms);
    else if (fields.length > 0) fields.at(-1).push(...atoms);
    else if (code.trim()) comments.push(`# ${code}`);
  }
  return { fields, comments };
}

const ENCODINGS = {
  "utf-8": (text) => Buffer.from(text),
  "utf-16le": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "utf-16be": (text) => Buffer.from(text.replace(/^(?=[^\0-~])/, "\ufeff"), "utf16le").swap16(),
  "windows-1251": (text) => Buffer.from(`${text}\n# \xeb\xe5\xf1`, "latin1"),
};

/** One level typed after another repeats each field. */
const anyFile = fc
  .tuple(
    fc.array(anyTypedLevel, { minLength: 1, maxLength: 3 }),
    fc.constantFrom("", "", "", "", "", "\nAUTHOR=Ada", "\nLIFE=3 or so", "\nthe end"),
    fc.constantFrom(...Object.keys(ENCODINGS)),
  )
  .map(([levels, fault, encoding]) => {
    const typed = levels.map(({ text }, nth) => (nth > 0 ? text.replace(/^La côte/, "") : text)).join("\n");
    const bytes = ENCODINGS[encoding](typed + fault);
    return { bytes, encoding, sound: !fault, text: new TextDecoder(encoding).decode(bytes) };
  });

test("what fmt writes holds every field, value and comment that was typed, and means the same", async () => {
  const files = fc.sample(anyFile, { seed: 1, numRuns: 200 });
  const folder = folderWith(Object.fromEntries(files.map(({ bytes }, nth) => [`${nth}.tdl`, bytes])));
  const after = async (...flags) => {
    await gridcade(folder, ["fmt", ".", ...flags]);
    return files.map((_, nth) => readFileSync(join(folder, `${nth}.tdl`)));
  };
  const plain = await after();
  const told = await after("--encoding", "windows-1251");
  files.forEach(({ bytes, encoding, sound, text }, nth) => {
    expect(plain[nth]).toEqual(encoding === "windows-1251" ? bytes : told[nth]);
    expect(told[nth].equals(bytes), text).toBe(!sound);
    if (!sound) return;
    expect(contentOf(told[nth].toString()), text).toEqual(contentOf(text));
    expect(parseTdl(told[nth]).level).toEqual(parseTdl(text).level);
  });
  expect(await after()).toEqual(told);
});

test("the reading of a text tells when a field, a digit or a comment is gone", () => {
  const text = "LIFE=1\nLIFE=2 # a\nWAVES=[(1,0.10000000000000000001)]";
  for (const lost of ["LIFE=1\n", " # a", "0000000000000000001"])
    expect(contentOf(text.replace(lost, ""))).not.toEqual(contentOf(text));
});
