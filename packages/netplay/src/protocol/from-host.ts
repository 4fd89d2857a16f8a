import type { Snapshot } from "@gridcade/render-loop";
import * as z from "zod";
import { MOST_SEATS, SPECTATOR } from "../game.js";
import { decodeMessage, type HostMessage, REFUSALS } from "./messages.js";
import type { Patch } from "./patch.js";
import { readRoomCode } from "./room-code.js";

/** The longest is the replay of a match. */
export const MAX_HOST_MESSAGE_BYTES = 16 * 1024 * 1024;

const tick = z.int().min(0);
const commands = z.array(z.custom<object>((value) => typeof value === "object" && value !== null));

const roomSchema = z
  .object({
    code: z.string().refine((text) => readRoomCode(text) === text),
    seat: z.int().min(SPECTATOR),
    match: z.int(),
    phase: z.enum(["lobby", "playing", "waiting", "over"]),
    seats: z
      .array(
        z.object({
          holder: z.enum(["none", "here", "away", "bot"]),
          returnSeconds: z.number().optional(),
          rematch: z.enum(["same", "swap"]).optional(),
        }),
      )
      .max(MOST_SEATS),
    spectators: z.int(),
    // It becomes a link and a QR code.
    pageUrl: z
      .string()
      .max(2000)
      .regex(/^https?:\/\//)
      .refine((text) => URL.canParse(text))
      .optional(),
  })
  .refine(({ seat, seats }) => seat < seats.length);

const messageSchema: z.ZodType<HostMessage> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("welcome"),
    token: z.string().max(256),
    visit: z.int(),
    speed: z.number().min(1).max(100),
  }),
  z.object({ type: z.literal("room"), room: roomSchema }),
  z.object({
    type: z.literal("view"),
    tick,
    patch: z.custom<Patch>().optional(),
    events: z.array(z.unknown()).optional(),
  }),
  z.object({
    type: z.literal("state"),
    setup: z.unknown().optional(),
    // Loading it checks the rest.
    snapshot: z.custom<Snapshot>((value) => typeof value === "object" && value !== null),
    commands: z.array(commands).max(MOST_SEATS),
    trail: z.array(z.tuple([tick, z.record(z.string(), z.string())])).optional(),
  }),
  z.object({
    type: z.literal("ticks"),
    tick,
    changes: z.array(z.tuple([tick, z.int().min(0), commands])).optional(),
    hash: z.string().optional(),
  }),
  z.object({ type: z.literal("pong"), at: z.number() }),
  z.object({ type: z.literal("refused"), reason: z.enum(REFUSALS) }),
  z.object({ type: z.literal("replay"), replay: z.string() }),
]);

/** Gives nothing for what no host of this version sends. */
export function readHostMessage(bytes: Uint8Array): HostMessage | undefined {
  return bytes.length > MAX_HOST_MESSAGE_BYTES ? undefined : messageSchema.safeParse(decodeMessage(bytes)).data;
}
