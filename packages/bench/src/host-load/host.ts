// The host under test, in a process of its own. It answers each message from the suite with what it saw since the last.
import { subscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";
import { standIn } from "@gridcade/game-dungeon/bot";
import { networkDungeon } from "@gridcade/game-dungeon/protocol";
import { NUMBERS } from "@gridcade/game-dungeon/rules";
import { invadersForTwo } from "@gridcade/game-invaders/rules";
import { startHost } from "@gridcade/netplay/host";
import { BUSY_SKY } from "./busy-invaders.js";

export interface Reading {
  /** For each tick of each room, the milliseconds from when it was due until its frames were sent. */
  readonly lateness: number[];
  readonly wallMs: number;
  /** Of all the process's threads, the kernel's share included. */
  readonly cpuMs: number;
  readonly heapBytes: number;
  /** Of all its sockets since it started, without the headers of TCP. */
  readonly bytesRead: number;
  readonly bytesWritten: number;
}

/** `collect` is asked for between measurements only, as it stops the host. */
export type Question = "read" | "collect";

let lateness: number[] = [];
let since = { wall: performance.now(), cpu: process.cpuUsage() };
// A match outlasts the measurement, which would otherwise see only the smallest floors.
const numbers = { ...NUMBERS, floors: NUMBERS.floors.toReversed() };
const games = [
  { game: networkDungeon, setup: { numbers, trapper: true, lesson: false }, bot: standIn },
  { game: invadersForTwo, setup: BUSY_SKY },
];
for (const { game } of games) subscribe(`gridcade:${game.name}:lateness`, (late) => lateness.push(late as number));

const sockets: Socket[] = [];
subscribe("net.server.socket", (opened) => sockets.push((opened as { socket: Socket }).socket));
const total = (way: "bytesRead" | "bytesWritten"): number => sockets.reduce((sum, socket) => sum + socket[way], 0);

const host = await startHost({ games, port: 0, maxRooms: 10_000 });

process.on("message", (question: Question) => {
  const { user, system } = process.cpuUsage(since.cpu);
  const seen = { lateness, wallMs: performance.now() - since.wall, cpuMs: (user + system) / 1000 };
  if (question === "collect") globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  process.send?.({
    ...seen,
    heapBytes: heapUsed + arrayBuffers,
    bytesRead: total("bytesRead"),
    bytesWritten: total("bytesWritten"),
  } satisfies Reading);
  lateness = [];
  since = { wall: performance.now(), cpu: process.cpuUsage() };
});
process.on("disconnect", () => process.exit());
process.send?.(host.url);
