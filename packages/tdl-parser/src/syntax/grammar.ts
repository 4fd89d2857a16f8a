import { EOF, type TokenType } from "chevrotain";
import { EXAMPLES } from "../level.js";
import { normalizeMusicPath, quoteIfNeeded, unquote } from "../music-path.js";
import type { Draft, Entry } from "./draft.js";
import { PieceParser } from "./piece-parser.js";
import { readKey, readStrayLine, readUnknownKey } from "./read-keys.js";
import { Numerals, readInteger, readPadding, rejectWord } from "./read-numbers.js";
import { PathReader } from "./read-path.js";
import { WavesReader } from "./read-waves.js";
import { after, spanOf, write } from "./span.js";
import * as t from "./tokens.js";

const AFTER_MONSTER = [t.Underscore, t.SpawnRun, t.OpenSpawn, t.CloseWave];
const AFTER_WAVE = [t.Semicolon, t.OpenWave, t.FieldEnd];

/**
 * The grammar of a `.tdl` file. Common slips are productions of their own, so that each gets its own advice; after any
 * other, the parser skips to the next monster, wave or field. A piece can end inside any list, so each list starts a
 * rule, named `…Rest`, and what it has read so far is kept here.
 */
export class TdlGrammar extends PieceParser {
  private entry!: Entry;
  private errorsBeforeValue = 0;
  private numerals!: Numerals;
  private pathReader!: PathReader;
  private waveReader!: WavesReader;

  /** Tests validate the grammar, so that no user waits for that. */
  constructor({ validate = false } = {}) {
    super(validate);
    this.performSelfAnalysis();
  }

  protected override forget(): void {
    super.forget();
    Object.assign(this, { numerals: undefined, pathReader: undefined, waveReader: undefined });
  }

  protected readonly file: () => void = this.RULE("file", () => {
    const line = [
      { ALT: () => this.SUBRULE(this.integer) },
      { ALT: () => this.SUBRULE(this.padding) },
      { ALT: () => this.SUBRULE(this.path) },
      { ALT: () => this.SUBRULE(this.music) },
      { ALT: () => this.SUBRULE(this.waves) },
      { ALT: () => this.SUBRULE(this.otherLine) },
    ];
    this.list({ rule: this.file, name: "file", starts: [], end: EOF }, () => this.orSkipField(() => this.OR(line)));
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

  private readonly assignment = this.RULE("assignment", () => {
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
  });

  private readonly integer = this.RULE("integer", () => {
    if (!this.openField(t.IntegerKey)) return;
    this.OR([
      {
        ALT: () => {
          this.firstNumeral();
          this.SUBRULE(this.integerRest);
        },
      },
      {
        ALT: () => {
          const word = this.CONSUME(t.Word);
          this.ACTION(() => rejectWord(this.draft, this.entry.field, word));
          this.closeField();
        },
      },
    ]);
  });

  private readonly integerRest: () => void = this.RULE("integerRest", () => {
    this.orSkipField(() => {
      this.list({ rule: this.integerRest, name: "integer", starts: [t.Comma, t.Numeral], end: t.FieldEnd }, () => {
        this.OPTION(() => this.CONSUME(t.Comma));
        this.nextNumeral();
      });
      this.ACTION(() => this.valueIsSound() && readInteger(this.draft, this.entry.field, this.numerals));
      this.closeField();
    });
  });

  private readonly padding = this.RULE("padding", () => {
    if (!this.openField(t.PaddingKey)) return;
    this.firstNumeral();
    this.SUBRULE(this.paddingRest);
  });

  private readonly paddingRest: () => void = this.RULE("paddingRest", () => {
    this.orSkipField(() => {
      this.list({ rule: this.paddingRest, name: "padding", starts: [t.Comma], end: t.FieldEnd }, () => {
        this.CONSUME(t.Comma);
        this.nextNumeral();
      });
      this.closeField();
      this.ACTION(() => this.valueIsSound() && readPadding(this.draft, this.numerals));
    });
  });

  private readonly path = this.RULE("path", () => {
    if (!this.openField(t.PathKey)) return;
    this.ACTION(() => {
      this.pathReader = new PathReader(this.draft);
    });
    this.SUBRULE(this.pathRest);
  });

  private readonly pathRest: () => void = this.RULE("pathRest", () => {
    const segment = [
      {
        ALT: () => {
          const length = this.CONSUME(t.Length);
          const direction = this.OPTION(() => this.CONSUME(t.Word));
          this.ACTION(() => this.pathReader.segment(length, direction));
        },
      },
      {
        ALT: () => {
          const direction = this.CONSUME1(t.Word);
          this.ACTION(() => this.pathReader.directionAlone(direction));
        },
      },
    ];
    this.list({ rule: this.pathRest, name: "path", starts: [t.Length, t.Word], end: t.FieldEnd }, () =>
      this.OR(segment),
    );
    this.closeField();
    this.ACTION(() => this.pathReader.finish({ start: this.entry.valueStart, end: this.entry.end }));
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
    this.SUBRULE(this.wavesRest);
  });

  private readonly wavesRest: () => void = this.RULE("wavesRest", () => {
    this.list({ rule: this.wavesRest, name: "waves", starts: [t.OpenWave], end: t.FieldEnd }, () => {
      const open = this.CONSUME(t.OpenWave);
      this.ACTION(() => {
        this.waveReader.openWave(open);
        if (this.nextIs(t.CloseWave)) this.waveReader.emptyWave(spanOf(open, this.LA(1)));
      });
      this.SUBRULE(this.waveRest);
    });
    this.closeField();
  });

  private readonly waveRest: () => void = this.RULE("waveRest", () => {
    const monster = [
      {
        ALT: () => {
          const run = this.CONSUME(t.SpawnRun);
          this.ACTION(() => this.waveReader.spawnRun(run));
        },
      },
      { ALT: () => this.attempt(() => this.SUBRULE(this.spawn), AFTER_MONSTER, AFTER_WAVE) },
    ];
    const starts = [t.SpawnRun, t.OpenSpawn];
    this.attempt(() => {
      const closed = this.list(
        { rule: this.waveRest, name: "wave", starts, end: t.CloseWave, beyond: AFTER_WAVE },
        () => {
          this.OR(monster);
          if (!this.OPTION(() => this.CONSUME(t.Underscore))) this.ACTION(() => this.withoutUnderscore());
        },
      );
      if (!closed) return;
      const close = this.CONSUME(t.CloseWave);
      this.ACTION(() => this.waveReader.closeWave(close));
    }, AFTER_WAVE);
    const separator = this.OPTION1(() => this.CONSUME(t.Semicolon));
    this.ACTION(() => {
      if (!separator && this.nextIs(t.OpenWave)) this.missingSeparator("waves", ";");
      if (this.nextIs(t.Underscore) && this.nextIs(t.FieldEnd, 2)) this.SKIP_TOKEN();
    });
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
    this.draft.error(after(this.previous()), "missing-value", `${field} has no value`, { hint });
    this.SKIP_TOKEN();
    return false;
  }

  private closeField(): void {
    this.ACTION(() => {
      this.entry.end = spanOf(this.previous()).end;
    });
    this.CONSUME(t.FieldEnd);
  }

  private orSkipField(read: () => void): void {
    if (!this.attempt(read, [t.FieldEnd])) this.SKIP_TOKEN();
  }

  private firstNumeral(): void {
    const numeral = this.CONSUME(t.Numeral);
    this.ACTION(() => {
      this.errorsBeforeValue = this.draft.errorCount;
      this.numerals = new Numerals(numeral);
    });
  }

  private nextNumeral(): void {
    const numeral = this.CONSUME(t.Numeral);
    this.ACTION(() => this.numerals.add(numeral));
  }

  private valueIsSound(): boolean {
    return this.draft.errorCount === this.errorsBeforeValue;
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
    this.draft.error(after(this.previous()), "missing-separator", `${what} are split by "${separator}"`, advice);
  }
}

let grammar: TdlGrammar | undefined;

/** Reads the draft's text into it. False when it gave up before the end. */
export function readDraft(draft: Draft): boolean {
  grammar ??= new TdlGrammar();
  return grammar.read(draft);
}
