import { decodeText } from "@gridcade/text-codec";
import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import { checkVersion, Damage } from "../damage.js";
import type { Meta } from "../meta.js";
import { ENTRY, MAX_ELEMENTS, MAX_SIDE } from "../model.js";

const VERSION = 1;
export const MAX_META_BYTES = 4 * 1024 * 1024;
/** Writing and cloning recurse, and must not run out of stack. */
const MAX_DEPTH = 32;

function firstIssue(schema: z.ZodMiniType, value: unknown): z.core.$ZodIssue | undefined {
  if (schema.safeParse(value).success) return undefined;
  return schema.safeParse(value, { error: english().localeError }).error?.issues[0];
}

/** Checks items up to the first that is wrong. Zod's own collections go on, and a million issues take a gigabyte. */
function each(item: z.ZodMiniType): z.core.$ZodCheck<object> {
  return z.check<object>(({ value, issues }) => {
    for (const [key, input] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      const issue = firstIssue(item, input);
      if (!issue) continue;
      issues.push({ code: "custom", input, path: [key, ...issue.path], message: issue.message });
      return;
    }
  });
}

function buildSchema(): z.ZodMiniType {
  const listOf = (item: z.ZodMiniType): z.ZodMiniArray<z.ZodMiniAny> => z.array(z.any()).check(each(item));
  const tableOf = (item: z.ZodMiniType): z.ZodMiniType => z.record(z.string(), z.any()).check(each(item));
  const whole = (min: number, max: number): z.ZodMiniInt => z.int().check(z.gte(min), z.lte(max));
  const between = (min: number, max: number): z.ZodMiniOptional<z.ZodMiniNumber> =>
    z.optional(z.number().check(z.gte(min), z.lte(max)));
  const [seconds, chance] = [between(0.01, 1e6), between(0, 1)];
  const name = z.string().check(z.maxLength(200));
  const cell = { x: whole(0, MAX_SIDE - 1), y: whole(0, MAX_SIDE - 1) };
  const fileName = name.check(z.regex(/^[^/\\]+\.ehm$/i, "a map is named by its file alone, such as cave.ehm"));
  const rising = (quotas: number[]): boolean => quotas.every((quota, at) => quota > (quotas[at - 1] ?? 0));
  return z.looseObject({
    title: z.optional(name),
    titles: z.optional(tableOf(name)),
    quotas: z.optional(
      listOf(whole(1, 1e9)).check(z.minLength(1), z.maxLength(10), z.refine(rising, "quotas should rise")),
    ),
    passages: z.optional(listOf(z.looseObject({ ...cell, to: z.looseObject({ map: z.optional(fileName), ...cell }) }))),
    timings: z.optional(
      z.looseObject({
        duckStep: seconds,
        duckTurnChance: chance,
        duckShortestLife: seconds,
        duckLongestLife: seconds,
        layChanceWhenScarce: chance,
        layChance: chance,
        hatch: seconds,
      }),
    ),
    animations: z.optional(tableOf(listOf(whole(0, MAX_ELEMENTS - 1)).check(z.maxLength(64)))),
  });
}

let schema: z.ZodMiniType | undefined;

/** The first value that no file could hold, as in `quotas: quotas should rise`; nothing if all is well. */
export function metaFault(meta: unknown): string | undefined {
  schema ??= buildSchema();
  const deep = Object.entries(Object(meta)).find(([, value]) => nestsPast(value, MAX_DEPTH - 1));
  if (deep) return `${deep[0].slice(0, 100)}: it nests past the limit of ${MAX_DEPTH} levels`;
  const issue = firstIssue(schema, meta);
  return issue && `${issue.path.join(".").slice(0, 100)}: ${issue.message}`;
}

function nestsPast(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return (
    levels === 0 || (Array.isArray(value) ? value : Object.values(value)).some((part) => nestsPast(part, levels - 1))
  );
}

function checkMeta(meta: unknown): void {
  const fault = metaFault(meta);
  if (fault) throw new Damage("bad-meta", `${ENTRY.meta}, at ${fault}`);
}

export function readMeta(bytes: Uint8Array | undefined): Meta {
  if (!bytes) return {};
  const { text, encoding, reading } = decodeText(bytes);
  if (reading === "damaged") throw new Damage("bad-meta", `${ENTRY.meta}: it is not valid ${encoding.toUpperCase()}`);
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw new Damage("bad-meta", `${ENTRY.meta}: it is not valid JSON: ${(error as Error).message}`);
  }
  const meta = Object(parsed);
  const { version } = meta;
  if (!Number.isInteger(version) || version < 1)
    throw new Damage("bad-meta", `${ENTRY.meta}: it needs "version": ${VERSION}`);
  checkVersion(ENTRY.meta, version, VERSION);
  delete meta.version;
  checkMeta(meta);
  return meta;
}

/** Keys are sorted, so that equal content is equal text. */
function textOf(meta: Meta, indent = 0): string {
  const sorted = (_: string, value: unknown): unknown =>
    value && typeof value === "object" && !Array.isArray(value) && Object.keys(value).length > 1
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return `${JSON.stringify({ ...meta, version: VERSION }, sorted, indent)}\n`;
}

export function sameMeta(meta: Meta, asRead: Meta): boolean {
  checkMeta(meta);
  // Sorting copies every object, and is needed only if the keys have moved.
  return JSON.stringify(meta) === JSON.stringify(asRead) || textOf(meta) === textOf(asRead);
}

/** Indented if there is room. Nothing is written when there is nothing to say. */
export function writeMeta(meta: Meta): Uint8Array | undefined {
  checkMeta(meta);
  if (Object.values(meta).every((value) => value === undefined)) return undefined;
  const compact = new TextEncoder().encode(textOf(meta));
  if (compact.length > MAX_META_BYTES)
    throw new Damage("entry-too-long", `${ENTRY.meta}: it would pass the limit of 4 MiB`);
  const indented = compact.length <= MAX_META_BYTES / 4 ? new TextEncoder().encode(textOf(meta, 2)) : compact;
  return indented.length <= MAX_META_BYTES ? indented : compact;
}
