import { EOF, type IParserErrorMessageProvider, type IToken, type TokenType, tokenMatcher } from "chevrotain";
import { EXAMPLES, FIELDS } from "../level.js";
import type { Draft } from "./draft.js";
import { type Advice, after, excerpt, spanOf, write } from "./span.js";
import { CloseWave, Comma, Equals, FieldEnd, OpenWave, Semicolon, SpawnRun, Underscore } from "./tokens.js";

/** What may come next in each rule of the grammar. */
const EXPECTED: Record<string, string> = {
  integer: "a whole number",
  padding: '"," and a number',
  path: "a length and a direction, such as 5D",
  music: "the path of a .wav file",
  waves: 'a wave in brackets, such as [(1,0.5)], or ";"',
  wave: 'a monster such as (1,0.5), "_" or "]"',
  spawn: '"," and a delay',
};

/** Words the parser's failures for the level's author, and reports them as they happen. */
export class SyntaxErrors implements IParserErrorMessageProvider {
  private draft?: Draft;
  private lastOffset = -1;
  private lastEntry = -1;

  reset(draft: Draft | undefined): void {
    this.draft = draft;
    this.lastOffset = -1;
    this.lastEntry = -1;
  }

  buildMismatchTokenMessage(fault: {
    expected: TokenType;
    actual: IToken;
    previous: IToken;
    ruleName: string;
  }): string {
    return this.report(fault.ruleName, fault.actual, fault.previous, fault.expected);
  }

  buildNoViableAltMessage(fault: { actual: IToken[]; previous: IToken; ruleName: string }): string {
    const expected = fault.ruleName === "assignment" ? Equals : undefined;
    return this.report(fault.ruleName, fault.actual[0] as IToken, fault.previous, expected);
  }

  buildEarlyExitMessage(fault: { actual: IToken[]; previous: IToken; ruleName: string }): string {
    return this.buildNoViableAltMessage(fault);
  }

  /** No fault: what one piece leaves is read in the next. */
  buildNotAllInputParsedMessage(): string {
    return "";
  }

  report(ruleName: string, token: IToken, previous: IToken, expected?: TokenType): string {
    const rule = ruleName.endsWith("Rest") ? ruleName.slice(0, -"Rest".length) : ruleName;
    // Of a run of monsters, the first is the one out of place.
    const found =
      token.tokenType === SpawnRun ? { ...token, image: token.image.slice(0, token.image.indexOf(")") + 1) } : token;
    const { draft } = this;
    const field = draft?.entries.at(-1)?.field;
    // Recovery can fail again on the token that it stopped at; that is still one fault.
    if (!draft || !field || found.startOffset === this.lastOffset) return "";
    this.lastOffset = found.startOffset;
    // A lone number is wrong once, however much follows it.
    if (rule === "integer" && this.lastEntry === draft.entries.length) return "";
    this.lastEntry = draft.entries.length;

    const atEnd = tokenMatcher(found, FieldEnd) || tokenMatcher(found, EOF);
    const example = { hint: `for example ${field}=${EXAMPLES[field]}` };
    if (expected === Equals) {
      const couldBeTitle = draft.entries.length === 1;
      const hint = couldBeTitle ? `${example.hint}; if this line is a title, start it with #` : example.hint;
      draft.error(after(previous), "missing-equals", `${field} needs "=" and a value after it`, { hint });
    } else if (expected === CloseWave && (atEnd || found.tokenType === OpenWave || found.tokenType === Semicolon)) {
      const end = after(previous);
      draft.error(end, "unclosed-wave", 'this wave has no closing "]"', { hint: "add ]", fix: "]" });
    } else {
      const open =
        expected === undefined ||
        expected === CloseWave ||
        (expected === FieldEnd && rule !== "integer" && rule !== "music");
      const wanted = open ? EXPECTED[rule] : expected.LABEL;
      const what = atEnd ? FieldEnd.LABEL : `"${excerpt(found.image)}"`;
      const advice = separatorAdvice(rule, found) ?? slipAdvice(draft, rule, found, previous) ?? example;
      draft.error(atEnd ? after(previous) : spanOf(found), "syntax", `expected ${wanted}, but found ${what}`, advice);
    }
    return "";
  }
}

function separatorAdvice(rule: string, found: IToken): Advice | undefined {
  if (rule === "wave" && found.tokenType === Comma) return write("_");
  if (rule === "waves" && (found.tokenType === Comma || found.tokenType === Underscore)) return write(";");
  if (rule === "padding" && found.image === ";") return write(",");
  if (rule === "path" && /^[,;_]$/.test(found.image)) return { hint: "segments need no separator", fix: "" };
  return undefined;
}

const LOOK_AHEAD = 400;

function slipAdvice(draft: Draft, rule: string, found: IToken, previous: IToken): Advice | undefined {
  const [rest = ""] = draft.text.slice(found.startOffset, found.startOffset + LOOK_AHEAD).split(/[\r\n#]/, 1);
  if (rest.startsWith("//")) return { hint: "a comment starts with #" };
  if (rule === "integer" && /^o+$/i.test(found.image)) return write("0".repeat(found.image.length));
  if (rule === "spawn" && /^\d+\.\d/.test(previous.image) && !/^[a-z]/i.test(rest)) {
    return { hint: "an id and its delay are split by a comma, as in (1,0.5)" };
  }
  const crowded = FIELDS.filter((field) => rest.toUpperCase().includes(`${field}=`));
  for (const field of crowded) draft.attempted.add(field);
  return crowded.length > 0 ? { hint: "write one field a line" } : undefined;
}
