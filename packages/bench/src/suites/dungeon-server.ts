import { setTimeout as delay } from "node:timers/promises";
import { TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";
import type { Reading } from "../host-load/host.js";
import { percentile, withHost } from "../host-load/host-process.js";
import { startMatch, type Tally } from "../host-load/players.js";
import { figure, ms, type Suite } from "../measure.js";

const MATCHES = Number(process.env.GRIDCADE_MATCHES ?? 200);
const SECONDS = Number(process.env.GRIDCADE_SECONDS ?? 30);
const FEW = Math.ceil(MATCHES / 10);
const OPENED_AT_ONCE = 20;
const SETTLE_MS = 4000;
const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Lateness is on the wall's clock even under `--cpu`, so this suite wants two idle cores. */
export const run: Suite = () =>
  withHost(async ({ url, ask }) => {
    const tally: Tally = { frames: 0, commands: 0, gaps: [], faults: [] };

    async function watch(seconds: number) {
      await delay(SETTLE_MS);
      await ask("read");
      Object.assign(tally, { frames: 0, commands: 0, gaps: [] });
      const before = process.cpuUsage();
      await delay(seconds * 1000);
      const reading = await ask("collect");
      const { user, system } = process.cpuUsage(before);
      const { frames, commands, gaps, faults } = tally;
      if (faults.length > 0) throw new Error(`${faults.length} faults, the first being that ${faults[0]}`);
      if (commands === 0) throw new Error("the bots gave no command, so this would time idle matches");
      // Two frames a tick of a match.
      const cpuPerTick = reading.cpuMs / (frames / 2);
      return { ...reading, frames, commands, gaps: [...gaps], cpuPerTick, playersCpuMs: (user + system) / 1000 };
    }

    const leaves: (() => void)[] = [];
    while (leaves.length < MATCHES) {
      // One by one would take minutes on a host that is falling behind.
      const length = Math.min(OPENED_AT_ONCE, MATCHES - leaves.length);
      leaves.push(...(await Promise.all(Array.from({ length }, () => startMatch(url, tally)))));
      console.error(`  ${leaves.length} matches`);
    }
    const many = await watch(SECONDS);
    // The few come last, so that both are measured on compiled code.
    for (const leave of leaves.splice(FEW)) leave();
    const few = await watch(SECONDS / 4);
    for (const leave of leaves) leave();
    await delay(SETTLE_MS / 4);
    const empty = await ask("collect");

    const { lateness, wallMs } = many;
    const ticks = lateness.length.toLocaleString("en");
    const heard = many.frames / ((2 * MATCHES * wallMs) / TICK_MS);
    const share = (cpuMs: number): string => figure((100 * cpuMs) / wallMs, " %");
    const heap = ({ heapBytes }: Reading): string => figure((heapBytes - empty.heapBytes) / 1e6, " MB");
    const p99 = percentile(lateness, 0.99);
    if (heard < 0.95 && p99 <= TICK_MS)
      throw new Error(`the host kept time, but the players read only ${Math.round(100 * heard)} % of the frames due`);
    return [
      {
        work: `dungeon host, ${MATCHES} matches: the 99th-percentile tick, from due to sent`,
        against: "its tick",
        ours: p99,
        theirs: TICK_MS,
        target: { asLong: 1 },
      },
      {
        work: `the same ${ticks} ticks: the median, the worst, and how many were not on time`,
        result: `${ms(percentile(lateness, 0.5))}, ${ms(percentile(lateness, 1))}, ${lateness.filter((late) => late > TICK_MS).length}`,
      },
      {
        work: "their players: commands a second, and the 99th-percentile wait between frames",
        result: `${figure((1000 * many.commands) / wallMs, "")}, ${ms(percentile(many.gaps, 0.99))}`,
      },
      {
        work: `share of a core: the host, and its ${2 * MATCHES} players`,
        result: `${share(many.cpuMs)} and ${share(many.playersCpuMs)}`,
      },
      {
        work: `the host with ${FEW} and with ${MATCHES} matches: processor time a tick of a match; heap above an empty host's`,
        result: `${ms(few.cpuPerTick)} and ${ms(many.cpuPerTick)}; ${heap(few)} and ${heap(many)}`,
      },
    ];
  });
