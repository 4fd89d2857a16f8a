/**
 * Answers from the frame before. A drawing asks for much the same names in the same order on each frame, and to compare
 * a name with the one that stood in its place takes a fraction of the time that a `Map` needs to find it.
 */
export class FrameMemo<Value> {
  private readonly keys: string[] = [];
  private readonly values: Value[] = [];
  private next = 0;

  constructor(private readonly find: (key: string) => Value) {}

  get(key: string): Value {
    const at = this.next++;
    return this.keys[at] === key ? (this.values[at] as Value) : this.replace(at, key);
  }

  startFrame(): void {
    this.next = 0;
  }

  /** For when `find` has new answers. */
  forget(): void {
    this.next = this.keys.length = this.values.length = 0;
  }

  private replace(at: number, key: string): Value {
    const value = this.find(key);
    this.keys[at] = key;
    this.values[at] = value;
    return value;
  }
}
