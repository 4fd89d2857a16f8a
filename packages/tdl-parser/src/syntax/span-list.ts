import { listOf } from "./list-of.js";
import type { Span } from "./span.js";

/** Spans in the order of the text, at eight bytes each: a file can hold millions. */
export class SpanList {
  length = 0;
  private offsets = new Int32Array(16);

  push(start: number, end: number): void {
    const at = 2 * this.length++;
    if (at === this.offsets.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.offsets);
      this.offsets = larger;
    }
    this.offsets[at] = start;
    this.offsets[at + 1] = end;
  }

  extendLast(end: number): void {
    this.offsets[2 * this.length - 1] = end;
  }

  at(index: number): Span | undefined {
    if (!(index >= 0 && index < this.length)) return undefined;
    return { start: this.offsets[2 * index] as number, end: this.offsets[2 * index + 1] as number };
  }

  toArray(): Span[] {
    return listOf(this.length, (index) => this.at(index) as Span);
  }
}
