/** A longer list is shown as ranges, so that no branch of the tree has more rows than this. */
export const MOST_ROWS = 100;
const LONGEST_TEXT = 200;
const PREVIEWED = 4;

export interface Row {
  readonly label: string;
  readonly value: unknown;
}

/** A part of a long list, or of an object with many members. */
class Range {
  constructor(
    readonly rowAt: (index: number) => Row,
    readonly from: number,
    readonly to: number,
  ) {}
}

export const isBranch = (value: unknown): value is object => typeof value === "object" && value !== null;

const isList = (value: object): value is ArrayLike<unknown> => Array.isArray(value) || ArrayBuffer.isView(value);

function rangeOf(value: object): Range {
  if (value instanceof Range) return value;
  if (isList(value)) return new Range((at) => ({ label: String(at), value: value[at] }), 0, value.length);
  if (value instanceof Set) return rangeOf([...value]);
  const keys: unknown[] = value instanceof Map ? [...value.keys()] : Object.keys(value);
  const rowOf = (key: unknown): Row =>
    value instanceof Map
      ? { label: summaryOf(key), value: value.get(key) }
      : { label: key as string, value: value[key as never] };
  return new Range((at) => rowOf(keys[at]), 0, keys.length);
}

/** What an open branch shows. */
export function rowsOf(branch: object): Row[] {
  const { rowAt, from, to } = rangeOf(branch);
  let each = 1;
  while ((to - from) / each > MOST_ROWS) each *= MOST_ROWS;
  return Array.from({ length: Math.ceil((to - from) / each) }, (_, row) => {
    const [first, end] = [from + row * each, Math.min(to, from + (row + 1) * each)];
    return each === 1 ? rowAt(first) : { label: `${first} … ${end - 1}`, value: new Range(rowAt, first, end) };
  });
}

/** A value on one line. Its cost does not grow with what it holds. */
export function summaryOf(value: unknown, nested = false): string {
  if (typeof value === "string")
    return JSON.stringify(value.slice(0, LONGEST_TEXT)) + (value.length > LONGEST_TEXT ? "…" : "");
  if (typeof value === "number" && nested) return String(Number(value.toFixed(2)));
  if (!isBranch(value)) return String(value);
  if (value instanceof Range) return "";
  if (isList(value)) return `${value.constructor.name}(${value.length})`;
  if (value instanceof Map || value instanceof Set) return `${value.constructor.name}(${value.size})`;
  if (nested) return "{…}";
  const members: string[] = [];
  for (const key in value) {
    if (members.push(members.length < PREVIEWED ? `${key}: ${summaryOf(value[key as never], true)}` : "…") > PREVIEWED)
      break;
  }
  return `{${members.join(", ")}}`;
}
