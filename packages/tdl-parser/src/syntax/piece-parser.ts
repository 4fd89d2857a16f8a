import {
  EmbeddedActionsParser,
  EOF,
  type IToken,
  isRecognitionException,
  type TokenType,
  tokenMatcher,
} from "chevrotain";
import { type Draft, HopelessSource } from "./draft.js";
import { spanOf } from "./span.js";
import { SyntaxErrors } from "./syntax-errors.js";
import { TokenStream } from "./token-stream.js";
import { vocabulary } from "./tokens.js";

/** So many tokens in a row may be skipped after a fault. */
const MOST_SKIPPED = 10_000;
/** A piece ends at the first item of a list after so many tokens. */
const PIECE = 20_000;
/** Before that item, the parser may skip the rest of a monster, then of its wave, then of the field. */
const MARGIN = 3 * MOST_SKIPPED + 100;

type Rule = () => void;

/** A rule that starts with a list, and so can take up again at any of its items. */
export interface List {
  readonly rule: Rule;
  /** What its faults are worded for. */
  readonly name: string;
  /** What an item starts with. */
  readonly starts: readonly TokenType[];
  readonly end: TokenType;
  /** What shows that the end is missing. */
  readonly beyond?: readonly TokenType[];
}

/** Thrown through the parser to end a piece. */
class Cut extends Error {
  /** The rules that were under way, innermost first. */
  readonly unfinished: Rule[] = [];
}

/**
 * Parses a text a piece at a time, as all its tokens would not fit in memory. After a fault it skips ahead, once over
 * each token. Chevrotain's own recovery is off: it searches afresh at each fault, and makes up missing tokens.
 */
export abstract class PieceParser extends EmbeddedActionsParser {
  protected draft!: Draft;
  private readonly syntaxErrors: SyntaxErrors;
  /** The offset from which the piece may end. */
  private cutAt = 0;
  private lastOfPreviousPiece?: IToken;

  constructor(validate: boolean) {
    const syntaxErrors = new SyntaxErrors();
    super(vocabulary, { maxLookahead: 1, errorMessageProvider: syntaxErrors, skipValidations: !validate });
    this.syntaxErrors = syntaxErrors;
  }

  protected abstract readonly file: Rule;

  /** Reads the draft's text into it. False when it gave up before the end. */
  read(draft: Draft): boolean {
    this.draft = draft;
    this.syntaxErrors.reset(draft);
    const stream = new TokenStream(draft.text, draft.comments);
    try {
      const rules = [this.file];
      for (let rule = rules.shift(), offset = 0; rule; rule = rules.shift(), offset = this.LA(1).startOffset)
        rules.unshift(...this.readPiece(rule, stream.from(offset, PIECE + MARGIN)));
      return true;
    } catch (error) {
      if (error instanceof HopelessSource) return false;
      throw error;
    } finally {
      this.forget();
    }
  }

  /** The one parser outlives a call, and must not keep a large file alive. */
  protected forget(): void {
    this.input = [];
    this.syntaxErrors.reset(undefined);
    Object.assign(this, { draft: undefined, lastOfPreviousPiece: undefined });
  }

  /** Gives the rules that are left to finish. */
  private readPiece(rule: Rule, tokens: IToken[]): Rule[] {
    this.lastOfPreviousPiece = this.previous();
    this.cutAt = tokens[PIECE]?.startOffset ?? Number.POSITIVE_INFINITY;
    this.input = tokens;
    try {
      rule.call(this);
      return [];
    } catch (error) {
      if (error instanceof Cut) return error.unfinished;
      throw error;
    }
  }

  /** Reads items, and reports and skips what is none. True if it stops before the list's end, and not beyond it. */
  protected list(list: List, item: () => void): boolean {
    const itemOrCut = (): void => {
      if (!this.RECORDING_PHASE && this.LA(1).startOffset >= this.cutAt) throw new Cut();
      item();
    };
    try {
      for (;;) {
        this.MANY(itemOrCut);
        if (this.RECORDING_PHASE || this.nextIs(list.end)) return true;
        const { name, starts, end, beyond = [] } = list;
        const [previous, found] = [this.previous(), this.LA(1)];
        this.skipTo([end, ...starts, ...beyond]);
        this.syntaxErrors.report(name, found, previous, end);
        if (this.nextIsAny(beyond)) return false;
      }
    } catch (error) {
      if (error instanceof Cut) error.unfinished.push(list.rule);
      throw error;
    }
  }

  /** After a fault in `read`, skips to one of `stops`, and is false. If one of `beyond` comes first, the fault goes on up. */
  protected attempt(read: () => void, stops: readonly TokenType[], beyond: readonly TokenType[] = []): boolean {
    try {
      read();
      return true;
    } catch (error) {
      if (!isRecognitionException(error as Error)) throw error;
      this.skipTo([...stops, ...beyond]);
      if (this.nextIsAny(beyond)) throw error;
      return false;
    }
  }

  /** The last token that was read. */
  protected previous(): IToken {
    const token = this.LA(0);
    return token.tokenType === EOF ? (this.lastOfPreviousPiece ?? token) : token;
  }

  protected nextIs(type: TokenType, ahead = 1): boolean {
    return tokenMatcher(this.LA(ahead), type);
  }

  private nextIsAny(types: readonly TokenType[]): boolean {
    const next = this.LA(1);
    for (const type of types) if (tokenMatcher(next, type)) return true;
    return false;
  }

  private skipTo(stops: readonly TokenType[]): void {
    const first = this.LA(1);
    for (let skipped = 0; !this.nextIsAny(stops); skipped++) {
      if (skipped === MOST_SKIPPED) {
        const message = "too much of what follows makes no sense, so the rest of the file is not read";
        this.draft.giveUp(spanOf(first), "syntax", message);
      }
      this.SKIP_TOKEN();
    }
  }
}
