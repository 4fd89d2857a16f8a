import type * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import type { Key, Place } from "./place.js";
import { Refusal } from "./refusal.js";

const error = english().localeError;

/** `given`, if it has the shape. `what` names it in the refusal, such as `layer "walls"`. */
export function checked<Value>(shape: z.ZodMiniType<Value>, given: unknown, what: string, place?: Place): Value {
  const result = shape.safeParse(given, { error });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const keys = (issue?.path ?? []) as Key[];
  const at = keys.length > 0 ? `, at ${keys.join(".").slice(0, 100)}` : "";
  throw new Refusal("bad-value", `${what}${at}: ${issue?.message}`, { place: place?.at(...keys) });
}
