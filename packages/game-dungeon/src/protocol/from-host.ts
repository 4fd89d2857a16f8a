import * as z from "zod";
import type { SeatView } from "../rules/seat-view.js";
import { decodeMessage, type ServerMessage } from "./messages.js";
import { applyPatch, type Patch } from "./patch.js";
import { readRoomCode } from "./room-code.js";
import { eventsSchema, isView, MOST_CELLS, seatSchema } from "./view-schema.js";

/** The longest is the replay of a match. */
export const MAX_HOST_MESSAGE_BYTES = 16 * 1024 * 1024;
/** The view, a list, an item, its goal. */
const DEEPEST_PATCH = 4;

const code = z.string().refine((text) => readRoomCode(text) === text);
const rematch = z.enum(["same", "swap"]).optional();

const messageSchema: z.ZodType<ServerMessage> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("welcome"), code, token: z.string().max(256), visit: z.int() }),
  z.object({
    type: z.literal("room"),
    room: z.object({
      code,
      seat: seatSchema,
      match: z.int(),
      phase: z.enum(["lobby", "playing", "waiting", "over"]),
      other: z.enum(["none", "here", "away", "bot"]),
      returnSeconds: z.number().optional(),
      rematch: z.object({ mine: rematch, theirs: rematch }),
      // It becomes a link and a QR code.
      pageUrl: z
        .string()
        .max(2000)
        .regex(/^https?:\/\//)
        .optional(),
    }),
  }),
  z.object({ type: z.literal("frame"), patch: z.custom<Patch>().optional(), events: eventsSchema.optional() }),
  z.object({
    type: z.literal("refused"),
    reason: z.enum(["malformed", "too-large", "too-fast", "wrong-seat", "not-playing", "not-over"]),
  }),
  z.object({ type: z.literal("replay"), replay: z.string() }),
  z.object({ type: z.literal("beat") }),
]);

/** Gives nothing for what no host of this version sends. */
export function readHostMessage(bytes: Uint8Array): ServerMessage | undefined {
  return bytes.length > MAX_HOST_MESSAGE_BYTES ? undefined : messageSchema.safeParse(decodeMessage(bytes)).data;
}

/** The view that a frame's patch makes of the last; or nothing, if that is no view. */
export function patchView(before: SeatView | undefined, patch: Patch | undefined): SeatView | undefined {
  if (!fits(before, patch, 0)) return undefined;
  const view = applyPatch(before, patch);
  return isView(view, before) ? view : undefined;
}

/** `applyPatch` trusts its patch to be one of `before`. */
function fits(before: unknown, patch: unknown, depth: number): boolean {
  if (typeof patch !== "object" || patch === null) return true;
  if (Array.isArray(patch)) {
    const isStretch = (part: unknown, at: number): boolean => typeof part === (at % 2 ? "string" : "number");
    return patch.length < 2 || (typeof before === "string" && patch.every(isStretch));
  }
  if (depth === DEEPEST_PATCH || typeof before !== "object" || before === null) return false;
  const isIndex = (value: unknown): boolean =>
    typeof value !== "object" && /^\d+$/.test(String(value)) && Number(value) <= MOST_CELLS;
  return Object.entries(patch).every(([key, change]) => {
    if (Array.isArray(before) && !isIndex(key === "length" ? change : key)) return false;
    return !(key in Object.prototype) && fits((before as Record<string, unknown>)[key], change, depth + 1);
  });
}
