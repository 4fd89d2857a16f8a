import type { Marks } from "./marks.js";
import { StableOrder } from "./stable-order.js";

/** Which runs of a frame's marks lie on which layer. A drawing that names no layer is one run. */
export class Layers {
  private readonly layers = [0];
  private readonly starts = [0];
  private readonly order = new StableOrder();
  private count = 1;
  private sorted = true;

  constructor(private readonly marks: Marks) {}

  clear(): void {
    this.layers[0] = 0;
    this.count = 1;
    this.sorted = true;
  }

  /** The marks that are added from now on lie on this layer. */
  enter(layer: number): void {
    const { layers, starts, marks } = this;
    // A run that stayed empty gives up its place.
    const run = starts[this.count - 1] === marks.end ? this.count - 1 : this.count;
    const before = run > 0 ? (layers[run - 1] as number) : Number.NaN;
    this.count = run;
    if (layer === before) return;
    if (layer < before) this.sorted = false;
    layers[run] = layer;
    starts[run] = marks.end;
    this.count++;
  }

  /** Puts the marks lowest first, and those of one layer as they were added. */
  sort(): void {
    if (this.sorted) return;
    this.starts[this.count] = this.marks.end;
    this.marks.reorder(this.order.of(this.layers, this.count), this.starts, this.count);
  }
}
