import { type TokenType, tokenMatcher } from "chevrotain";
import { EXAMPLES } from "../level.js";
import { normalizeMusicPath, quoteIfNeeded, unquote } from "../music-path.js";
import type { Draft, Entry } from "./draft.js";
import { readKey, readStrayLine, readUnknownKey } from "./read-keys.js";
import { Numerals, readInteger, readPadding, rejectWord } from "./read-numbers.js";
import { PathReader } from "./read-path.js";
import { WavesReader } from "./read-waves.js";
import { after, spanOf, write } from "./span.js";
import { StreamParser } from "./stream-parser.js";
import { SyntaxErrors } from "./syntax-errors.js";
import * as t from "./tokens.js";

/**
 * The grammar of a `.tdl` file. Common slips are productions of their own, so that each gets its own advice; after any
 * other, the parser skips to the next monster, wave or field.
 */
export class TdlGrammar extends StreamParser {
  private entry!: Entry;
  private waveReader!: WavesReader;

  /** Tests validate the grammar, so that no user waits for that. */
  constructor({ validate = false } = {}) {
    super(new SyntaxErrors(), validate);
    this.performSelfAnalysis();
  }

  protected readonly file = this.RULE("file", () => {
    this.MANY(() => {
      this.OR([
        { ALT: () => this.SUBRULE(this.integer) },
        { ALT: () => this.SUBRULE(this.padding) },
        { ALT: () => this.SUBRULE(this.path) },
        { ALT: () => this.SUBRULE(this.music) },
        { ALT: () => this.SUBRULE(this.waves) },
        { ALT: () => this.SUBRULE(this.otherLine) },
      ]);
    });
  });

  private readonly otherLine = this.RULE("otherLine", () => {
    this.OR([
      {
        ALT: () => {
          const key = this.CONSUME(t.UnknownKey);
          this.ACTION(() => readUnknownKey(this.draft, key.image, spanOf(key)));
          this.CONSUME(t.FieldEnd);
        },
      },
      {
        ALT: () => {
          const line = this.CONSUME(t.StrayLine);
          this.ACTION(() => readStrayLine(this.draft, line));
        },
      },
    ]);
  });

  private readonly assignment = this.RULE(
    "assignment",
    () => {
      this.OR([
        { ALT: () => this.CONSUME(t.Equals) },
        {
          ALT: () => {
            const colon = this.CONSUME(t.Colon);
            this.ACTION(() =>
              this.draft.error(spanOf(colon), "colon-for-equals", 'a field takes "=", not ":"', write("=")),
            );
          },
        },
      ]);
    },
    // Without its "=", the whole field is given up.
    { resyncEnabled: false },
  );

  private readonly integer = this.RULE("integer", () => {
    if (!this.openField(t.IntegerKey)) return;
    this.OR([
      {
        ALT: () => {
          const errorsBefore = this.ACTION(() => this.draft.errorCount);
          const numerals = new Numerals(this.CONSUME(t.Numeral));
          this.MANY(() => {
            this.OPTION(() => this.CONSUME(t.Comma));
            numerals.add(this.CONSUME1(t.Numeral));
          });
          this.ACTION(
            () => this.draft.errorCount === errorsBefore && readInteger(this.draft, this.entry.field, numerals),
          );
        },
      },
      {
        ALT: () => {
          const word = this.CONSUME(t.Word);
          this.ACTION(() => rejectWord(this.draft, this.entry.field, word));
        },
      },
    ]);
    this.closeField();
  });

  private readonly padding = this.RULE("padding", () => {
    if (!this.openField(t.PaddingKey)) return;
    const errorsBefore = this.ACTION(() => this.draft.errorCount);
    const numerals = new Numerals(this.CONSUME(t.Numeral));
    this.MANY(() => {
      this.CONSUME(t.Comma);
      numerals.add(this.CONSUME1(t.Numeral));
    });
    this.closeField();
    this.ACTION(() => this.draft.errorCount === errorsBefore && readPadding(this.draft, numerals));
  });

  private readonly path = this.RULE("path", () => {
    if (!this.openField(t.PathKey)) return;
    const reader = this.ACTION(() => new PathReader(this.draft));
    const segment = [
      {
        ALT: () => {
          const length = this.CONSUME(t.Length);
          const direction = this.OPTION(() => this.CONSUME(t.Word));
          this.ACTION(() => reader.segment(length, direction));
        },
      },
      {
        ALT: () => {
          const direction = this.CONSUME1(t.Word);
          this.ACTION(() => reader.directionAlone(direction));
        },
      },
    ];
    this.MANY(() => this.OR(segment));
    this.closeField();
    this.ACTION(() => reader.finish({ start: this.entry.valueStart, end: this.entry.end }));
  });

  private readonly music = this.RULE("music", () => {
    if (!this.openField(t.MusicKey)) return;
    const text = this.CONSUME(t.MusicText);
    this.ACTION(() => {
      const music = normalizeMusicPath(unquote(text.image));
      if (music.path !== undefined) this.draft.values.musicPath = music.path;
      else
        this.draft.error(
          spanOf(text),
          music.code,
          music.message,
          write(music.suggestion && quoteIfNeeded(music.suggestion)),
        );
    });
    this.closeField();
  });

  private readonly waves = this.RULE("waves", () => {
    if (!this.openField(t.WavesKey)) return;
    this.ACTION(() => {
      this.waveReader = new WavesReader(this.draft);
    });
    this.MANY(() => {
      this.SUBRULE(this.wave);
      const separator = this.OPTION(() => this.CONSUME(t.Semicolon));
      this.ACTION(() => {
        if (!separator && this.nextIs(t.OpenWave)) this.missingSeparator("waves", ";");
        if (this.nextIs(t.Underscore) && this.nextIs(t.FieldEnd, 2)) this.SKIP_TOKEN();
      });
    });
    this.closeField();
  });

  private readonly wave = this.RULE("wave", () => {
    const open = this.CONSUME(t.OpenWave);
    this.ACTION(() => {
      this.waveReader.openWave(open);
      if (this.nextIs(t.CloseWave)) this.waveReader.emptyWave(spanOf(open, this.LA(1)));
    });
    const monster = [
      {
        ALT: () => {
          const run = this.CONSUME(t.SpawnRun);
          this.ACTION(() => this.waveReader.spawnRun(run));
        },
      },
      { ALT: () => this.SUBRULE(this.spawn) },
    ];
    this.MANY(() => {
      this.OR(monster);
      if (!this.OPTION(() => this.CONSUME(t.Underscore))) this.ACTION(() => this.withoutUnderscore());
    });
    const close = this.CONSUME(t.CloseWave);
    this.ACTION(() => this.waveReader.closeWave(close));
  });

  private readonly spawn = this.RULE("spawn", () => {
    const open = this.CONSUME(t.OpenSpawn);
    const id = this.CONSUME(t.Numeral);
    this.OR([
      { ALT: () => this.CONSUME(t.Comma) },
      {
        ALT: () => {
          const semicolon = this.CONSUME(t.Semicolon);
          const message = "an id and its delay are split by a comma";
          this.ACTION(() => this.draft.error(spanOf(semicolon), "wrong-separator", message, write(",")));
        },
      },
    ]);
    const delay = this.CONSUME1(t.Numeral);
    const extra = this.OPTION(() => {
      this.CONSUME1(t.Comma);
      return this.CONSUME2(t.Numeral);
    });
    const close = this.CONSUME(t.CloseSpawn);
    this.ACTION(() => this.waveReader.spawn(spanOf(open, close), id, delay, extra));
  });

  /** `KEY=`. False when no value follows, in which case the line has been read to its end. */
  private openField(keyType: TokenType): boolean {
    const key = this.CONSUME(keyType);
    this.ACTION(() => {
      this.entry = readKey(this.draft, key);
    });
    this.SUBRULE(this.assignment);
    if (this.RECORDING_PHASE) return true;
    this.entry.valueStart = this.LA(1).startOffset;
    if (!this.nextIs(t.FieldEnd)) return true;
    const { field } = this.entry;
    const hint = `for example ${field}=${EXAMPLES[field]}`;
    this.draft.error(after(this.LA(0)), "missing-value", `${field} has no value`, { hint });
    this.SKIP_TOKEN();
    return false;
  }

  private closeField(): void {
    this.ACTION(() => {
      this.entry.end = spanOf(this.LA(0)).end;
    });
    this.CONSUME(t.FieldEnd);
  }

  /** What follows a monster that has no "_" after it. */
  private withoutUnderscore(): void {
    const spawnAt = (ahead: number): boolean => this.nextIs(t.SpawnRun, ahead) || this.nextIs(t.OpenSpawn, ahead);
    if (spawnAt(1)) {
      this.missingSeparator("monsters", "_");
    } else if (this.nextIs(t.Semicolon) && spawnAt(2)) {
      this.draft.error(spanOf(this.LA(1)), "wrong-separator", 'the monsters of a wave are split by "_"', write("_"));
      this.SKIP_TOKEN();
    } else if (this.nextIs(t.Semicolon) && this.nextIs(t.CloseWave, 2)) {
      this.SKIP_TOKEN();
    }
  }

  private missingSeparator(what: string, separator: string): void {
    const advice = { hint: `add ${separator}`, fix: separator };
    this.draft.error(after(this.LA(0)), "missing-separator", `${what} are split by "${separator}"`, advice);
  }

  private nextIs(type: TokenType, ahead = 1): boolean {
    return tokenMatcher(this.LA(ahead), type);
  }
}

let grammar: TdlGrammar | undefined;

/** Reads the draft's text into it. False when it gave up before the end. */
export function readDraft(draft: Draft): boolean {
  grammar ??= new TdlGrammar();
  return grammar.read(draft);
}
