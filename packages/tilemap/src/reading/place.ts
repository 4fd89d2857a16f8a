export type Key = string | number;

/** A file that has been parsed, or that failed to be. */
export interface Source {
  /** Its path from the map's folder; "" for the map itself. */
  readonly path: string;
  readonly text: string;
  /** For each path, where in the text its value starts; or else the nearest value around it. */
  offsetsOf(paths: readonly (readonly Key[])[]): number[];
}

/** A value in a file, by the keys that lead to it. Its line is looked for only when a diagnostic needs it. */
export class Place {
  constructor(
    readonly source: Source,
    private readonly ownKeys: readonly Key[] = [],
    private readonly parent?: Place,
  ) {}

  at(...keys: Key[]): Place {
    return new Place(this.source, keys, this);
  }

  get keys(): Key[] {
    return [...(this.parent?.keys ?? []), ...this.ownKeys];
  }
}

/** The place of a syntax error, where there are no values to go by. */
export function placeAtOffset(path: string, text: string, offset: number): Place {
  return new Place({ path, text, offsetsOf: (paths) => paths.map(() => offset) });
}
