import type { BlockedGrid } from "../grid.js";

/**
 * Jump point search, for steps that cut no corner. On even ground most paths have many twins of equal cost; it runs
 * along straight lines and stops only where a wall ends, so few cells ever reach the heap.
 */
export class JumpPoints {
  goal = -1;
  private readonly width: number;
  private readonly height: number;
  private readonly blocked: ArrayLike<number>;

  constructor({ width, height, blocked }: BlockedGrid) {
    this.width = width;
    this.height = height;
    this.blocked = blocked;
  }

  /** Whether a search that came to (x, y) heading (fromX, fromY) has any need to go on by (byX, byY). */
  worthTrying(x: number, y: number, fromX: number, fromY: number, byX: number, byY: number): boolean {
    if (fromX === 0 && fromY === 0) return true;
    if (fromX !== 0 && fromY !== 0) return (byX === fromX || byX === 0) && (byY === fromY || byY === 0);
    // Straight on; or round the end of a wall that was alongside.
    if (fromX !== 0) return byX !== -fromX && (byY === 0 || !this.isOpen(x - fromX, y + byY));
    return byY !== -fromY && (byX === 0 || !this.isOpen(x + byX, y - fromY));
  }

  /** The next cell worth stopping at in a direction, or -1. */
  jump(fromX: number, fromY: number, byX: number, byY: number): number {
    if (byX === 0 || byY === 0) return this.run(fromX, fromY, byX, byY);
    let [x, y] = [fromX, fromY];
    while (this.isOpen(x + byX, y) && this.isOpen(x, y + byY) && this.isOpen(x + byX, y + byY)) {
      x += byX;
      y += byY;
      const cell = y * this.width + x;
      if (cell === this.goal || this.run(x, y, byX, 0) >= 0 || this.run(x, y, 0, byY) >= 0) return cell;
    }
    return -1;
  }

  private run(x: number, y: number, byX: number, byY: number): number {
    const { width, height, blocked, goal } = this;
    const stride = byY * width + byX;
    const across = byX === 0 ? 1 : width;
    const hasNear = (byX === 0 ? x : y) > 0;
    const hasFar = byX === 0 ? x < width - 1 : y < height - 1;
    let cell = y * width + x;
    for (let left = byX > 0 ? width - 1 - x : byX < 0 ? x : byY > 0 ? height - 1 - y : y; left > 0; left--) {
      const before = cell;
      cell += stride;
      if (blocked[cell]) return -1;
      if (cell === goal) return cell;
      if (hasNear && blocked[before - across] && !blocked[cell - across]) return cell;
      if (hasFar && blocked[before + across] && !blocked[cell + across]) return cell;
    }
    return -1;
  }

  private isOpen(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height && !this.blocked[y * this.width + x];
  }
}
