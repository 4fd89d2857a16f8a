import { createToken, type ITokenConfig, Lexer, type TokenType } from "chevrotain";
import type { Field } from "../level.js";
import { musicTextLength } from "../music-path.js";

// What word processors and French keyboards leave between words, and the end-of-file mark of old editors.
const SPACES = String.raw` \t\f\v\u001a\u00a0\u2000-\u200b\u202f\u3000\ufeff`;
const SPACE = `[${SPACES}]`;
const LETTER = String.raw`a-zA-Z\u00c0-\u024f`;
const DECIMAL = String.raw`(?:\d+(?:\.\d*)?|\.\d+)`;
const NUMBER = String.raw`${DECIMAL}(?:[eE][+-]?\d+)?`;

function token(name: string, pattern: string, config: Partial<ITokenConfig> = {}): TokenType {
  return createToken({ name, pattern: new RegExp(pattern), ...config });
}

/** The lexer matches a string of one character with no regular expression. */
function mark(name: string, character: string, label?: string): TokenType {
  return createToken({ name, pattern: character, ...(label && { label }) });
}

function key(field: Field, mode: string, category?: TokenType): TokenType {
  const pattern = new RegExp(`${field}(?![${LETTER}_])`, "i");
  return createToken({ name: field, pattern, push_mode: mode, categories: category ? [category] : [] });
}

export const IntegerKey = createToken({ name: "IntegerKey", pattern: Lexer.NA });
export const MusicKey = key("MUSIC_PATH", "music");
export const PathKey = key("PATH", "path");
export const PaddingKey = key("PADDING", "numbers");
export const WavesKey = key("WAVES", "waves");
const integerKeys = (["LIFE", "MONEY", "WATER", "PLANTS"] as const).map((field) => key(field, "numbers", IntegerKey));

// "MUSIC PATH=" is a misspelt field. It comes before the keys, so that "LIFE2=" is one too.
export const UnknownKey = createToken({
  name: "UnknownKey",
  pattern: new RegExp(
    String.raw`(?!(?:MUSIC_PATH|LIFE|MONEY|PATH|PADDING|WATER|WAVES|PLANTS)${SPACE}*=)[${LETTER}][${LETTER}\d_.-]*(?: [${LETTER}]+)?(?=${SPACE}*=)`,
    "i",
  ),
  push_mode: "unknown",
});
export const StrayLine = token("StrayLine", String.raw`[^\r\n]+`);

export const FieldEnd = createToken({ name: "FieldEnd", pattern: Lexer.NA, label: "the end of the line" });
// A mode is left by pushing the next, since a batch of tokens may start in any mode and have none to pop.
const LineEnd = token("LineEnd", String.raw`[\r\n]`, { push_mode: "line", categories: [FieldEnd] });
// WAVES goes on until a line that starts with something that no wave holds.
const WavesEnd = token("WavesEnd", String.raw`[\r\n](?!${SPACE}*(?:[\r\n#[\]();,_\d.+-]))`, {
  push_mode: "line",
  categories: [FieldEnd],
});

export const Equals = mark("Equals", "=", '"="');
export const Colon = mark("Colon", ":");
export const Comma = mark("Comma", ",", '","');
export const Semicolon = mark("Semicolon", ";");
export const Underscore = mark("Underscore", "_");
export const OpenWave = mark("OpenWave", "[");
export const CloseWave = mark("CloseWave", "]");
export const OpenSpawn = mark("OpenSpawn", "(");
export const CloseSpawn = mark("CloseSpawn", ")", '")"');
export const Numeral = token("Numeral", `[+-]?${NUMBER}`, { label: "a number" });
/** No exponent here: "3E2D" is three steps in an unknown direction. */
export const Length = token("Length", `[+-]?${DECIMAL}`);
export const Word = token("Word", `[${LETTER}]+`);
const SPAWN = String.raw`\( *\d+ *, *${NUMBER} *\)`;
/** Monsters in a row with no slip among them: one token in place of hundreds. The bound spares the matcher's stack. */
export const SpawnRun = token("SpawnRun", `${SPAWN}(?: *_ *${SPAWN}){0,255}`);

const REST_OF_LINE = /[^\r\n]*/y;
export const MusicText = createToken({
  name: "MusicText",
  label: "the path of a .wav file",
  line_breaks: false,
  pattern: (text: string, offset: number): [string] | null => {
    REST_OF_LINE.lastIndex = offset;
    const rest = REST_OF_LINE.exec(text)?.[0] ?? "";
    const length = musicTextLength(rest);
    return length > 0 ? [rest.slice(0, length)] : null;
  },
});

const skipped = { group: Lexer.SKIPPED };
const Space = token("Space", `${SPACE}+`, skipped);
// With the blank lines after it, but for their last break, which may end the field.
const LineBreak = token("LineBreak", String.raw`[\r\n](?:[${SPACES}\r\n]*(?=[\r\n]))?`, skipped);
const TrailingSeparator = token("TrailingSeparator", String.raw`[;_](?=${SPACE}*[#\r\n])`, skipped);
const UnknownValue = token("UnknownValue", String.raw`[^\r\n#]+`, skipped);
const Comment = token("Comment", String.raw`#[^\r\n]*`, { group: "comments" });
/** Anything else, so that the lexer never fails. It would drop a character in silence if this began with `[\s\S]`. */
const Junk = token("Junk", String.raw`[^\r\n][^\s#=:,;_()[\]\d.+\-${LETTER}]*`);
/** All at once, or `MusicText` would search the rest of the line again for each character. */
const MusicJunk = token("MusicJunk", String.raw`[^\r\n#]+`);

const beforeValue = [Space, Comment, LineEnd, TrailingSeparator, Equals, Colon];
export const modes: Record<string, TokenType[]> = {
  line: [LineBreak, Space, Comment, UnknownKey, MusicKey, PathKey, PaddingKey, WavesKey, ...integerKeys, StrayLine],
  numbers: [...beforeValue, Numeral, Comma, Word, Junk],
  path: [Length, Word, ...beforeValue, Junk],
  music: [...beforeValue, MusicText, MusicJunk],
  waves: [
    Underscore,
    OpenWave,
    CloseWave,
    Semicolon,
    SpawnRun,
    OpenSpawn,
    CloseSpawn,
    Numeral,
    Comma,
    Space,
    Comment,
    WavesEnd,
    LineBreak,
    Equals,
    Colon,
    Word,
    Junk,
  ],
  unknown: [Comment, WavesEnd, LineBreak, UnknownValue],
};

export const vocabulary: TokenType[] = [...new Set([IntegerKey, FieldEnd, ...Object.values(modes).flat()])];
