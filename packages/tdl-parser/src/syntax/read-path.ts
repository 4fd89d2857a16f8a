import type { IToken } from "chevrotain";
import { type Direction, MAX_SEGMENTS, MAX_STEPS, type Segment } from "../level.js";
import type { Draft, DraftPath } from "./draft.js";
import { readWhole } from "./read-numbers.js";
import { after, excerpt, type Span, spanOf, write } from "./span.js";
import { SpanList } from "./span-list.js";

const DIRECTIONS = "U (up), D (down), L (left) or R (right)";
const FRENCH: Record<string, Direction> = { H: "U", B: "D", G: "L" };
const WORDS: Record<string, Direction> = {
  UP: "U",
  DOWN: "D",
  LEFT: "L",
  RIGHT: "R",
  HAUT: "U",
  BAS: "D",
  GAUCHE: "L",
  DROITE: "R",
  N: "U",
  S: "D",
  W: "L",
  E: "R",
};

/** Gathers the segments of one PATH. */
export class PathReader implements DraftPath {
  readonly spans = new SpanList();
  private readonly lengths: number[] = [];
  private segments = 0;
  private steps = 0;
  private broken = false;

  constructor(private readonly draft: Draft) {}

  segment(numeral: IToken, word: IToken | undefined): void {
    const length = this.length(numeral);
    if (!word) {
      this.draft.error(after(numeral), "missing-direction", `${excerpt(numeral.image)} needs a direction after it`, {
        hint: `add ${DIRECTIONS}`,
      });
    }
    const direction = word && this.direction(word);
    if (length === undefined || !direction) {
      this.broken = true;
      return;
    }
    const span = spanOf(numeral, word);
    if (length === 0 && this.segments < MAX_SEGMENTS)
      this.draft.warn(span, "zero-length-segment", "this segment has no length", { hint: "remove it" });
    if (this.steps <= MAX_STEPS && this.steps + length > MAX_STEPS) {
      this.draft.error(span, "path-too-long", `the path passes the limit of ${MAX_STEPS} steps here`);
    }
    if (this.segments++ === MAX_SEGMENTS && this.steps + length <= MAX_STEPS) {
      this.draft.error(span, "path-too-long", `the path passes the limit of ${MAX_SEGMENTS} segments here`);
    }
    this.steps += length;
    if (this.segments > MAX_SEGMENTS) return;
    this.lengths.push(length);
    this.spans.push(span.start, span.end);
  }

  directionAlone(word: IToken): void {
    const span = spanOf(word);
    const swapped = /^([UDLR])(\d+)/i.exec(this.draft.text.slice(span.start, span.start + 10));
    if (swapped) {
      const hint = `write ${swapped[2]}${swapped[1]}, and so on`;
      this.draft.error(span, "missing-length", "a length comes before its direction", { hint });
    } else if (/^[UDLR]+$/i.test(word.image)) this.missingLength(span, word.image);
    else
      this.draft.error(
        span,
        "syntax",
        `expected a length and a direction, such as 5D, but found "${excerpt(word.image)}"`,
      );
    this.broken = true;
  }

  finish(value: Span): void {
    if (this.steps === 0 && this.segments > 0 && !this.broken) {
      this.draft.error(value, "empty-path", "the path needs at least one step");
    }
    this.draft.path = this;
  }

  toPath(): Segment[] {
    return this.lengths.map((length, index) => {
      const letter = this.draft.text.charAt((this.spans.at(index) as Span).end - 1);
      return { length, direction: letter.toUpperCase() as Direction };
    });
  }

  private length(numeral: IToken): number | undefined {
    const length = readWhole(this.draft, numeral, "a length");
    if (length === undefined || length >= 0) return length;
    this.draft.error(spanOf(numeral), "out-of-range", "a length cannot be negative", {
      hint: "turn the direction round",
    });
    return undefined;
  }

  private direction(word: IToken): Direction | undefined {
    const letters = word.image.toUpperCase();
    if (letters === "U" || letters === "D" || letters === "L" || letters === "R") return letters;
    const span = spanOf(word);
    const french = FRENCH[letters];
    if (/^[UDLR]+$/.test(letters)) {
      this.missingLength({ start: span.start + 1, end: span.end }, letters.slice(1));
    } else if (french) {
      // A French author means "droite" by D, which is a valid direction and would go wrong in silence.
      const message = `${letters} is a French direction; they are in English here, where D is down and R is right`;
      this.draft.error(span, "french-direction", message, write(french));
    } else {
      const message = `"${excerpt(word.image)}" is not a direction: use ${DIRECTIONS}`;
      this.draft.error(span, "unknown-direction", message, write(WORDS[letters]));
    }
    return undefined;
  }

  private missingLength(span: Span, letters: string): void {
    const message = `${excerpt(letters)} needs a length before it`;
    this.draft.error(span, "missing-length", message, { hint: `for example 1${letters.charAt(0).toUpperCase()}` });
  }
}
