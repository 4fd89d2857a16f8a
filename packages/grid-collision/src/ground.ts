import { checkCosts, checkGrid, type WeightedGrid } from "./grid.js";

/** A caller's grid as it was at the last `refresh`: checked, and always of one shape, which keeps inner loops fast. */
export class Ground implements WeightedGrid {
  readonly width: number;
  readonly height: number;
  wrap: boolean;
  blocked: ArrayLike<number>;
  costs: ArrayLike<number> | undefined;

  constructor(private readonly grid: WeightedGrid) {
    checkGrid(grid);
    this.width = grid.width;
    this.height = grid.height;
    this.wrap = !!grid.wrap;
    this.blocked = grid.blocked;
    this.costs = grid.costs;
    this.refresh();
    checkCosts(this);
  }

  /** Takes up the arrays that the grid has now. Every public call begins with it. */
  refresh(): void {
    const { width, height, wrap, blocked, costs } = this.grid;
    if (width !== this.width || height !== this.height)
      throw new RangeError(`a grid keeps its size: it was ${this.width} x ${this.height}, and is ${width} x ${height}`);
    if (!this.fits(blocked) || (costs && !this.fits(costs))) checkGrid(this, { blocked: blocked ?? [], costs });
    this.wrap = !!wrap;
    this.blocked = blocked;
    this.costs = costs;
  }

  private fits(array: ArrayLike<number> | undefined): boolean {
    return typeof array === "object" && array?.length === this.width * this.height;
  }
}
