import * as z from "zod";
import {
  type ClientMessage,
  decodeMessage,
  MOST_COMMANDS_A_TICK,
  PROTOCOL_VERSION,
  type SeatRequest,
} from "./messages.js";

/** Well within what a replay file holds. */
const DEEPEST_COMMAND = 16;

/** `JSON.parse` makes Infinity of 1e999, which a replay could not give back. */
function isRecordable(value: unknown, room: number): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object" || value === null) return true;
  return room > 0 && Object.entries(value).every(([key, item]) => key !== "__proto__" && isRecordable(item, room - 1));
}

const commandSchema: z.ZodType<object> = z.custom<object>(
  (value) =>
    typeof value === "object" && value !== null && !Array.isArray(value) && isRecordable(value, DEEPEST_COMMAND),
);
const tick = z.int().min(0);

const messageSchema: z.ZodType<ClientMessage> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("command"), command: commandSchema }),
  z.object({
    type: z.literal("input"),
    changes: z.array(z.tuple([tick, z.array(commandSchema).max(MOST_COMMANDS_A_TICK)])),
  }),
  z.object({ type: z.literal("ping"), at: z.number() }),
  z.object({ type: z.literal("drift"), tick }),
  z.object({ type: z.literal("start") }),
  z.object({ type: z.literal("rematch"), seats: z.enum(["same", "swap"]) }),
  z.object({ type: z.literal("leave") }),
]);

/** Gives nothing for what no page of this version sends. */
export function readClientMessage(bytes: Uint8Array): ClientMessage | undefined {
  return messageSchema.safeParse(decodeMessage(bytes)).data;
}

export const seatRequestSchema: z.ZodType<SeatRequest> = z.object({
  version: z.literal(PROTOCOL_VERSION),
  game: z.string().max(256),
  rulesVersion: z.number(),
  code: z.string().max(256).optional(),
  token: z.string().max(256).optional(),
  visit: z.int().optional(),
  watch: z.boolean().optional(),
  peek: z.boolean().optional(),
  setup: z.unknown().optional(),
});
