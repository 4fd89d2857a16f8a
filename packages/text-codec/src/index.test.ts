import { expect, test } from "vitest";
import { decodeText } from "./index.js";

const TEXT = "# l’œuf, 5 €";
const utf16 = (text) => Buffer.from(text, "utf16le");
const raw = (text) => Buffer.from(text, "latin1");

test.each([
  ["utf-8", "sure", Buffer.from(TEXT), TEXT],
  ["utf-8", "sure", Buffer.from(`\ufeff${TEXT}`), TEXT],
  ["utf-8", "sure", Buffer.from(""), ""],
  ["utf-16le", "sure", utf16(`\ufeff${TEXT}`), TEXT],
  ["utf-16le", "sure", utf16(TEXT), TEXT],
  ["utf-16be", "sure", utf16(`\ufeff${TEXT}`).swap16(), TEXT],
  ["utf-16be", "sure", utf16(TEXT).swap16(), TEXT],
  ["windows-1252", "guessed", raw("# l\x92\x9cuf, 5 \x80"), TEXT],
  ["windows-1252", "guessed", raw("for\xc3\xaat caf\xe9"), "forÃªt café"],
  ["utf-8", "damaged", raw("\xef\xbb\xbffor\xc3\xaat caf\xe9"), "forêt caf\ufffd"],
  ["utf-16le", "damaged", utf16("\ufeffa\ud800b"), "a\ufffdb"],
  ["utf-16le", "damaged", raw("a\0b"), "a\ufffd"],
])("%s, %s: %o", (encoding, reading, bytes, text) => {
  expect(decodeText(bytes)).toEqual({ text, encoding, reading });
});

test("the fallback is only for a file that is not Unicode and does not say that it is", () => {
  expect(decodeText(raw("# \xeb\xe5\xf1"), "windows-1251").text).toBe("# лес");
  expect(decodeText(Buffer.from("# лес"), "windows-1251").text).toBe("# лес");
  expect(decodeText(raw("\xef\xbb\xbf# \xeb"), "windows-1251").text).toBe("# \ufffd");
});
