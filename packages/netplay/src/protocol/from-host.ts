import type { Snapshot } from "@gridcade/render-loop";
import * as z from "zod/mini";
import { MOST_SEATS, SPECTATOR } from "../game.js";
import { decodeMessage, type HostMessage, REFUSALS } from "./messages.js";
import type { Patch } from "./patch.js";
import { readRoomCode } from "./room-code.js";

/** The longest is the replay of a match. */
export const MAX_HOST_MESSAGE_BYTES = 16 * 1024 * 1024;

const whole = z.int().check(z.minimum(0));
const tick = whole;
const commands = z.array(z.custom<object>((value) => typeof value === "object" && value !== null));

const seatSchema = z.object({
  holder: z.enum(["none", "here", "away", "bot"]),
  returnSeconds: z.optional(z.number()),
  rematch: z.optional(z.enum(["same", "swap"])),
});

const roomSchema = z
  .object({
    code: z.string().check(z.refine((text) => readRoomCode(text) === text)),
    seat: z.int().check(z.minimum(SPECTATOR)),
    match: whole,
    phase: z.enum(["lobby", "playing", "waiting", "over"]),
    seats: z.array(seatSchema).check(z.maxLength(MOST_SEATS)),
    spectators: whole,
    // It becomes a link and a QR code.
    pageUrl: z.optional(z.url({ protocol: /^https?$/ }).check(z.maxLength(2000))),
  })
  .check(z.refine(({ seat, seats }) => seat < seats.length));

const messageSchema: z.ZodMiniType<HostMessage> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("welcome"),
    token: z.string().check(z.maxLength(256)),
    visit: z.int(),
    speed: z.number().check(z.minimum(1), z.maximum(100)),
  }),
  z.object({ type: z.literal("room"), room: roomSchema }),
  z.object({
    type: z.literal("view"),
    tick,
    patch: z.optional(z.custom<Patch>()),
    events: z.optional(z.array(z.unknown())),
  }),
  z.object({
    type: z.literal("state"),
    setup: z.optional(z.unknown()),
    // Loading it checks the rest.
    snapshot: z.custom<Snapshot>((value) => typeof value === "object" && value !== null),
    commands: z.array(commands).check(z.maxLength(MOST_SEATS)),
    trail: z.optional(z.array(z.tuple([tick, z.record(z.string(), z.string())]))),
  }),
  z.object({
    type: z.literal("ticks"),
    tick,
    changes: z.optional(z.array(z.tuple([tick, whole, commands]))),
    hash: z.optional(z.string()),
  }),
  z.object({ type: z.literal("pong"), at: z.number() }),
  z.object({ type: z.literal("refused"), reason: z.enum(REFUSALS) }),
  z.object({ type: z.literal("replay"), replay: z.string() }),
]);

/** Gives nothing for what no host of this version sends. */
export function readHostMessage(bytes: Uint8Array): HostMessage | undefined {
  return bytes.length > MAX_HOST_MESSAGE_BYTES ? undefined : messageSchema.safeParse(decodeMessage(bytes)).data;
}
