import type { IToken } from "chevrotain";
import { MAX_MONSTERS, type Spawn } from "../level.js";
import type { Draft, DraftWaves } from "./draft.js";
import { listOf } from "./list-of.js";
import { readWhole } from "./read-numbers.js";
import { excerpt, type Span, spanOf, write } from "./span.js";
import { SpanList } from "./span-list.js";

const [SPACE, OPEN, CLOSE, COMMA, POINT, ZERO, NINE] = [32, 40, 41, 44, 46, 48, 57];
/** Up to so many digits, a whole number and a power of ten are both exact, so their quotient is correctly rounded. */
const EXACT_DIGITS = 15;

/** Gathers the monsters of one WAVES. */
export class WavesReader implements DraftWaves {
  readonly spans = new SpanList();
  readonly waveSpans = new SpanList();
  private readonly ids: number[] = [];
  private readonly delays: number[] = [];
  /** For each wave, how many monsters come before it. */
  private readonly firsts: number[] = [];

  constructor(private readonly draft: Draft) {
    draft.waves = this;
  }

  toWaves<Made extends Spawn>(make: (id: number, delay: number, index: number) => Made): Made[][] {
    const { ids, delays, firsts } = this;
    return firsts.map((first, wave) =>
      listOf((firsts[wave + 1] ?? ids.length) - first, (nth) =>
        make(ids[first + nth] as number, delays[first + nth] as number, first + nth),
      ),
    );
  }

  openWave(bracket: IToken): void {
    this.firsts.push(this.ids.length);
    this.waveSpans.push(bracket.startOffset, bracket.startOffset + 1);
  }

  closeWave(bracket: IToken): void {
    this.waveSpans.extendLast(bracket.startOffset + 1);
  }

  emptyWave(span: Span): void {
    const message = `wave ${this.firsts.length} has no monster`;
    this.draft.error(span, "empty-wave", message, { hint: "add one, such as (1,1), or remove the wave" });
  }

  /** The lexer has vouched for the form, so this only takes the values. */
  spawnRun({ image, startOffset }: IToken): void {
    let open = 0;
    let comma = 0;
    for (let at = 0; at < image.length; at++) {
      const character = image.charCodeAt(at);
      if (character === OPEN) open = at;
      else if (character === COMMA) comma = at;
      else if (character === CLOSE) {
        const id = numberIn(image, open + 1, comma);
        this.add(id, numberIn(image, comma + 1, at), startOffset + open, startOffset + at + 1);
      }
    }
  }

  spawn(span: Span, idToken: IToken, delayToken: IToken, extra: IToken | undefined): void {
    const id = readWhole(this.draft, idToken, "a monster's id") ?? 1;
    const delay = Number(delayToken.image) + 0;
    if (extra && /^\d+,\d+$/.test(`${delayToken.image},${extra.image}`)) {
      const advice = write(`${delayToken.image}.${extra.image}`);
      this.draft.error(spanOf(delayToken, extra), "decimal-comma", "a delay takes a point, not a comma", advice);
    } else if (extra) {
      this.draft.error(spanOf(extra), "syntax", "a monster is two numbers, (id,delay), and this is a third");
    } else if (delay < 0) {
      const message = `a delay cannot be negative, and this one is ${excerpt(delayToken.image)}`;
      this.draft.error(spanOf(delayToken), "negative-delay", message, { hint: "0 means at once" });
    }
    this.add(id, Math.max(0, delay), span.start, span.end);
  }

  private add(id: number, delay: number, start: number, end: number): void {
    if (!Number.isSafeInteger(id)) this.draft.error({ start, end }, "out-of-range", "this monster's id is too large");
    if (!Number.isFinite(delay)) this.draft.error({ start, end }, "out-of-range", "this monster's delay is too large");
    if (this.spans.length === MAX_MONSTERS) {
      this.draft.error(
        { start, end },
        "too-many-monsters",
        `the level passes the limit of ${MAX_MONSTERS} monsters here`,
      );
    }
    this.ids.push(id);
    this.delays.push(delay);
    this.spans.push(start, end);
    this.waveSpans.extendLast(end);
  }
}

/** `Number` of a stretch of text, without cutting it out if it is a short plain decimal. */
function numberIn(text: string, start: number, end: number): number {
  let digits = 0;
  let scale = 0;
  let at = start;
  for (const last = Math.min(end, start + EXACT_DIGITS); at < last; at++) {
    const character = text.charCodeAt(at);
    if (character >= ZERO && character <= NINE) {
      digits = 10 * digits + (character - ZERO);
      scale *= 10;
    } else if (character === POINT) scale = 1;
    else if (character !== SPACE) break;
  }
  if (at < end) return Number(text.slice(start, end));
  return scale > 1 ? digits / scale : digits;
}
