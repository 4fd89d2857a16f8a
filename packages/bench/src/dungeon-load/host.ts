// The host under test, in a process of its own. It answers each message from the suite with what it saw since the last.
import { subscribe } from "node:diagnostics_channel";
import { fileURLToPath } from "node:url";
import { NUMBERS } from "@gridcade/game-dungeon/rules";
import { openHost } from "../../../../apps/dungeon/server/host.js";
import { LATENESS_CHANNEL } from "../../../../apps/dungeon/server/metronome.js";

export interface Reading {
  /** For each tick of each room, the milliseconds from when it was due until its frames were sent. */
  readonly lateness: number[];
  readonly wallMs: number;
  /** Of all the process's threads, the kernel's share included. */
  readonly cpuMs: number;
  readonly heapBytes: number;
}

/** `collect` is asked for between measurements only, as it stops the host. */
export type Question = "read" | "collect";

let lateness: number[] = [];
let since = { wall: performance.now(), cpu: process.cpuUsage() };
subscribe(LATENESS_CHANNEL, (late) => lateness.push(late as number));

const host = await openHost({
  page: fileURLToPath(new URL("../../../../apps/dungeon/src/net/testing/page", import.meta.url)),
  port: 0,
  maxRooms: 10_000,
  // A match outlasts the measurement, which would otherwise see only the smallest floors.
  numbers: { ...NUMBERS, floors: NUMBERS.floors.toReversed() },
});

process.on("message", (question: Question) => {
  const { user, system } = process.cpuUsage(since.cpu);
  const seen = { lateness, wallMs: performance.now() - since.wall, cpuMs: (user + system) / 1000 };
  if (question === "collect") globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  process.send?.({ ...seen, heapBytes: heapUsed + arrayBuffers } satisfies Reading);
  lateness = [];
  since = { wall: performance.now(), cpu: process.cpuUsage() };
});
process.on("disconnect", () => process.exit());
process.send?.(host.localUrl);
