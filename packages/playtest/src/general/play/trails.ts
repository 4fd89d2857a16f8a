/** The number of the move made on each tick from the first. */
export type Route = readonly number[];

/** The trail of the game that has not begun. */
export const START = -1;

const FIELDS = 3;

/** The ways to many states, as a tree of held moves: a trail is its last move, and the trail before that. */
export class Trails {
  private nodes = new Float64Array(1024 * FIELDS);
  private size = 0;

  get bytes(): number {
    return this.nodes.byteLength;
  }

  add(before: number, move: number, ticks: number): number {
    const at = this.size * FIELDS;
    if (at === this.nodes.length) {
      const grown = new Float64Array(Math.ceil(this.size * 1.5) * FIELDS);
      grown.set(this.nodes);
      this.nodes = grown;
    }
    this.nodes[at] = before;
    this.nodes[at + 1] = move;
    this.nodes[at + 2] = ticks;
    return this.size++;
  }

  routeOf(trail: number): number[] {
    const route: number[] = [];
    for (let node = trail; node !== START; node = this.nodes[node * FIELDS] as number)
      for (let ticks = this.nodes[node * FIELDS + 2] as number; ticks > 0; ticks--)
        route.push(this.nodes[node * FIELDS + 1] as number);
    return route.reverse();
  }
}
