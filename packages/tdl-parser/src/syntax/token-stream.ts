import { createToken, type IToken, Lexer, type TokenType } from "chevrotain";
import type { SpanList } from "./span-list.js";
import { modes } from "./tokens.js";

const BATCH = 2048;

/** Takes the rest of the text once a batch is full. Its name is the mode to go on in. */
function pauseIn(mode: string): TokenType {
  return createToken({
    name: mode,
    group: "pause",
    line_breaks: false,
    pattern: (text, offset, tokens, groups): [string] | null =>
      tokens.length + (groups.comments?.length ?? 0) < BATCH ? null : [text.slice(offset)],
  });
}

/** Tests validate it. In use, that and the tables of first characters would take longer than a level does. */
export function createLexer({ validate = false } = {}): Lexer {
  const pausing = Object.entries(modes).map(([mode, types]) => [mode, [pauseIn(mode), ...types]]);
  return new Lexer(
    { modes: Object.fromEntries(pausing), defaultMode: "line" },
    { positionTracking: "onlyOffset", safeMode: true, skipValidations: !validate },
  );
}

let lexer: Lexer | undefined;

/** A text's tokens, lexed as they are asked for and soon forgotten: 8 MiB of them at once would take 700 MB. */
export class TokenStream {
  private tokens: IToken[] = [];
  private readonly length: number;
  private rest: string;
  private mode = "line";

  constructor(
    text: string,
    private readonly comments: SpanList,
  ) {
    // The added line break ends the last field, whether the file has a final one or not.
    this.rest = `${text}\n`;
    this.length = this.rest.length;
  }

  /** At least `count` tokens from an offset on, or all that are left. Those before it are forgotten. */
  from(offset: number, count: number): IToken[] {
    this.tokens = this.tokens.filter(({ startOffset }) => startOffset >= offset);
    while (this.tokens.length < count && this.rest !== "") this.lexBatch();
    return this.tokens;
  }

  private lexBatch(): void {
    lexer ??= createLexer();
    const base = this.length - this.rest.length;
    const { tokens, groups } = lexer.tokenize(this.rest, this.mode);
    for (const token of tokens) {
      token.startOffset += base;
      this.tokens.push(token);
    }
    for (const { startOffset, image } of groups.comments ?? [])
      this.comments.push(base + startOffset, base + startOffset + image.length);
    const pause = groups.pause?.[0];
    this.rest = pause?.image ?? "";
    this.mode = pause?.tokenType.name ?? "line";
  }
}
