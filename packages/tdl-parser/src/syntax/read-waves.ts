import type { IToken } from "chevrotain";
import { MAX_MONSTERS, type Spawn } from "../level.js";
import type { Draft } from "./draft.js";
import { readWhole } from "./read-numbers.js";
import { excerpt, type Span, spanOf, write } from "./span.js";

/** Gathers the monsters of one WAVES. */
export class WavesReader {
  private readonly waves: Spawn[][] = [];
  private readonly offsets: number[] = [];
  private wave: Spawn[] = [];

  constructor(private readonly draft: Draft) {
    draft.values.waves = this.waves;
    draft.spawnOffsets = this.offsets;
    draft.waveSpans = [];
  }

  openWave(bracket: IToken): void {
    this.wave = [];
    this.waves.push(this.wave);
    this.draft.waveSpans.push(spanOf(bracket));
  }

  extendWave(end: number): void {
    const span = this.draft.waveSpans.at(-1);
    if (span) span.end = end;
  }

  emptyWave(span: Span): void {
    const message = `wave ${this.waves.length} has no monster`;
    this.draft.error(span, "empty-wave", message, { hint: "add one, such as (1,1), or remove the wave" });
  }

  wholeSpawn({ image, startOffset }: IToken): void {
    const comma = image.indexOf(",");
    this.add(
      Number(image.slice(1, comma)),
      Number(image.slice(comma + 1, -1)),
      startOffset,
      startOffset + image.length,
    );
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
    if (this.offsets.length === 2 * MAX_MONSTERS) {
      this.draft.error(
        { start, end },
        "too-many-monsters",
        `the level passes the limit of ${MAX_MONSTERS} monsters here`,
      );
    }
    this.wave.push({ id, delay });
    this.offsets.push(start, end);
    this.extendWave(end);
  }
}
