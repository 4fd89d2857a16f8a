import { createToken, createTokenInstance, EOF, type IToken, Lexer, type TokenType } from "chevrotain";
import type { SpanList } from "./span-list.js";
import { modes } from "./tokens.js";

/** How many tokens the parser may look ahead, or go back. */
export const REACH = 10_000;
const BATCH = 2048;
/** A power of two, above a batch and twice the reach. */
const RING = 2 ** 15;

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
  private readonly ring: IToken[] = [];
  private readonly end: IToken;
  private count = 0;
  private rest: string;
  private mode = "line";

  constructor(
    text: string,
    private readonly comments: SpanList,
  ) {
    // The added line break ends the last field, whether the file has a final one or not.
    this.rest = `${text}\n`;
    this.end = createTokenInstance(EOF, "", this.rest.length, 0, 0, 0, 0, 0);
  }

  /** EOF for an index that has no token. */
  at(index: number): IToken {
    while (index >= this.count && this.rest !== "") this.lexBatch();
    return index >= 0 && index < this.count ? (this.ring[index & (RING - 1)] as IToken) : this.end;
  }

  private lexBatch(): void {
    lexer ??= createLexer();
    const base = this.end.startOffset - this.rest.length;
    const { tokens, groups } = lexer.tokenize(this.rest, this.mode);
    for (const token of tokens) {
      token.startOffset += base;
      this.ring[this.count++ & (RING - 1)] = token;
    }
    for (const { startOffset, image } of groups.comments ?? [])
      this.comments.push(base + startOffset, base + startOffset + image.length);
    const pause = groups.pause?.[0];
    this.rest = pause?.image ?? "";
    this.mode = pause?.tokenType.name ?? "line";
  }
}
