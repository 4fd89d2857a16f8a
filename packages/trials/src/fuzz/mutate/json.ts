import { chance, nextInt, pick, type Random } from "@gridcade/random";
import { mutateNumber } from "./numbers.js";
import { inRounds } from "./rounds.js";
import { mutateText, ODD_TEXTS } from "./text.js";

export interface JsonOptions {
  /** The format's own keys and values. */
  readonly words?: readonly string[];
  /** Also makes what a database or a binary message can hold and JSON cannot: NaN, undefined, bytes, dates. */
  readonly beyondJson?: boolean;
}

type Branch = Record<string, unknown>;

const MAX_GROWN_CHARACTERS = 1_000_000;
const isBranch = (value: unknown): value is Branch =>
  Array.isArray(value) || (value instanceof Object && Object.getPrototypeOf(value) === Object.prototype);

/** A copy with some values changed, dropped, repeated or moved. It shares with `value` the parts left alone. */
export function mutateJson(random: Random, value: unknown, options: JsonOptions = {}): unknown {
  return inRounds(random, value, (root) => {
    // Going down a level at a time gives a lone setting the same chance as a list of a thousand cells.
    const descend = (node: unknown, stop: number): unknown => {
      const keys = isBranch(node) ? Object.keys(node) : [];
      if (!isBranch(node) || keys.length === 0 || chance(random, stop)) return change(random, node, root, options);
      const key = pick(random, keys);
      const member = descend(node[key], 0.12);
      return Array.isArray(node) ? node.with(Number(key), member) : { ...node, [key]: member };
    };
    return descend(root, 0.04);
  });
}

function change(random: Random, node: unknown, root: unknown, options: JsonOptions): unknown {
  const { words = [] } = options;
  const word = (): string => pick(random, words.length > 0 && chance(random, 0.7) ? words : ODD_TEXTS);
  const stranger = (): unknown => {
    if (options.beyondJson && chance(random, 0.3))
      return pick(random, [undefined, Number.NaN, Infinity, -Infinity, 1n, new Date(0), new Uint8Array(3), new Map()]);
    const plain: unknown[] = [
      null,
      true,
      false,
      [],
      {},
      [null],
      [node],
      { toString: 0 },
      word(),
      mutateNumber(random, 0),
    ];
    return chance(random, 0.3) ? partOf(random, root) : pick(random, plain);
  };
  if (chance(random, 0.2)) return stranger();
  if (typeof node === "number") return mutateNumber(random, node);
  if (typeof node === "boolean") return !node;
  if (typeof node === "string") return chance(random, 0.4) ? word() : mutateText(random, node, words);
  if (Array.isArray(node)) {
    const at = nextInt(random, 0, Math.max(0, node.length - 1));
    const item = node[at] ?? stranger();
    const room = (): number => Math.floor(MAX_GROWN_CHARACTERS / weigh(item));
    return pick(random, [
      () => node.toSpliced(at, 1),
      () => node.slice(0, at),
      () => node.toReversed(),
      () => node.toSpliced(at, 0, item),
      () => node.toSpliced(at, 0, stranger()),
      () => node.concat(Array(Math.min(room(), pick(random, [3, 30, 300, 3000]))).fill(item)),
    ])();
  }
  if (!isBranch(node)) return stranger();
  const entries = Object.entries(node);
  const at = nextInt(random, 0, Math.max(0, entries.length - 1));
  const added: [string, unknown] = [word(), chance(random, 0.5) ? stranger() : (entries[at]?.[1] ?? null)];
  return Object.fromEntries(chance(random, 0.5) ? entries.toSpliced(at, 1) : [...entries, added]);
}

function partOf(random: Random, node: unknown): unknown {
  const members = isBranch(node) ? Object.values(node) : [];
  return members.length === 0 || chance(random, 0.2) ? node : partOf(random, pick(random, members));
}

/** About its length as text. */
function weigh(node: unknown): number {
  if (typeof node === "string") return node.length + 2;
  return isBranch(node) ? Object.values(node).reduce((sum: number, member) => sum + weigh(member), 8) : 8;
}
