import { EmbeddedActionsParser, type IToken, type TokenType, tokenMatcher } from "chevrotain";
import { type Draft, HopelessSource } from "./draft.js";
import { spanOf } from "./span.js";
import type { SyntaxErrors } from "./syntax-errors.js";
import { REACH, TokenStream } from "./token-stream.js";
import { vocabulary } from "./tokens.js";

/** Each recovery searches ahead afresh, so a long line of faults would take quadratic time. */
const MOST_TOKENS_SEARCHED = 2_000_000;

/** Chevrotain's parser, fed from a stream in place of an array, with a bound on what recovery may cost. */
export abstract class StreamParser extends EmbeddedActionsParser {
  /** Chevrotain's own: the index of the last token consumed. */
  declare private currIdx: number;
  protected draft!: Draft;
  private tokens!: TokenStream;
  private searched = 0;
  /** The latest run of skipped tokens. */
  private skipped = { first: 0, last: -1 };

  constructor(
    private readonly syntaxErrors: SyntaxErrors,
    validate: boolean,
  ) {
    super(vocabulary, {
      recoveryEnabled: true,
      maxLookahead: 1,
      errorMessageProvider: syntaxErrors,
      skipValidations: !validate,
    });
  }

  protected abstract readonly file: () => void;

  /** Reads the draft's text into it. False when it gave up before the end. */
  read(draft: Draft): boolean {
    this.draft = draft;
    this.tokens = new TokenStream(draft.text, draft.comments);
    this.searched = 0;
    this.skipped = { first: 0, last: -1 };
    this.syntaxErrors.reset(draft);
    try {
      this.file();
      return true;
    } catch (error) {
      if (error instanceof HopelessSource) return false;
      throw error;
    } finally {
      // The one parser outlives the call, and must not keep a large file alive.
      this.reset();
      this.syntaxErrors.reset(undefined);
      Object.assign(this, { draft: undefined, tokens: undefined, waveReader: undefined });
    }
  }

  // These two replace chevrotain's own, which walk the grammar at each fault to insert or drop a token. Guessing one
  // would hand the actions a value that the author never wrote.
  protected consumeInternalRecovery(_type: unknown, _occurrence: number, fault: unknown): never {
    throw fault;
  }

  protected shouldInRepetitionRecoveryBeTried(expected: TokenType, _occurrence: number, notStuck?: boolean): boolean {
    return notStuck !== false && !tokenMatcher(this.LA_FAST(1), expected);
  }

  protected override LA_FAST(ahead: number): IToken {
    return this.tokens.at(this.currIdx + ahead);
  }

  /** Only recovery looks further than two tokens. Past the reach, it finds the end of the file. */
  protected override LA(ahead: number): IToken {
    if (ahead > 2 && ++this.searched > MOST_TOKENS_SEARCHED) this.giveUp(this.currIdx + 1);
    return this.tokens.at(ahead > REACH ? -1 : this.currIdx + ahead);
  }

  protected override SKIP_TOKEN(): IToken {
    const { skipped } = this;
    if (skipped.last !== this.currIdx) skipped.first = this.currIdx + 1;
    skipped.last = ++this.currIdx;
    if (skipped.last - skipped.first >= REACH) this.giveUp(skipped.first);
    return this.LA_FAST(1);
  }

  private giveUp(index: number): never {
    const message = "too much of what follows makes no sense, so the rest of the file is not read";
    return this.draft.giveUp(spanOf(this.tokens.at(index)), "syntax", message);
  }
}
