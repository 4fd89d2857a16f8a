import { setTimeout as delay } from "node:timers/promises";
import { invadersForTwo } from "@gridcade/game-invaders/rules";
import { defaultEventKey, EventLedger } from "../../../netplay/src/rollback/event-ledger.js";
import { type AnyRun, Timeline } from "../../../netplay/src/rollback/timeline.js";
import { playOnBadLinks } from "../../../netplay/src/testing/simulated-match.js";
import { flownFor } from "../host-load/busy-invaders.js";
import { type HostProcess, percentile, withHost } from "../host-load/host-process.js";
import { seatScript } from "../host-load/scripted-player.js";
import { type Figure, figure, medians, ms, type Ratio, type Suite } from "../measure.js";
import { run as dungeonHost } from "./dungeon-server.js";

const SIMULATED = Number(process.env.GRIDCADE_SIMULATED ?? 1000);
const MATCHES = Number(process.env.GRIDCADE_INVADERS_MATCHES ?? 100);
const SECONDS = Number(process.env.GRIDCADE_SECONDS ?? 30);
/** For a sky to fill. */
const SETTLE_MS = 8000;
const TICK_MS = 1000 / invadersForTwo.ticksPerSecond;
const MOST_BYTES_A_SECOND = 3000;

async function rewinding(): Promise<Ratio> {
  const { run, scripts } = flownFor(180);
  const held = scripts.map((script) => script.at(-1) ?? []);
  const ledger = new EventLedger(defaultEventKey, () => 0, invadersForTwo.ticksPerSecond);
  const timeline = new Timeline(run as AnyRun, held, 0, ledger);
  const { rewind } = await medians({
    rewind() {
      ledger.rewind(run.tick + 1);
      timeline.replayTo(run.tick + 10);
    },
  });
  const { enemies, lasers, bonuses } = run.state;
  const bodies = enemies.length + lasers.length + bonuses.length;
  const work = `Invaders for two, with ${bodies} bodies: rewind, and run 10 ticks again`;
  return { work, against: "its budget", ours: rewind, theirs: 2, target: { asLong: 1 } };
}

/** Lateness is on the wall's clock even under `--cpu`, so this wants two idle cores. */
async function invadersHost({ url, ask }: HostProcess): Promise<(Figure | Ratio)[]> {
  const [first = [], second = []] = flownFor(60).scripts;
  const faults: string[] = [];
  const players: { close(): void }[] = [];
  try {
    while (players.length < 2 * MATCHES) {
      const opener = await seatScript(url, undefined, first, faults);
      players.push(opener, await seatScript(url, opener.code, second, faults));
    }
    await delay(SETTLE_MS);
    const before = await ask("read");
    await delay(SECONDS * 1000);
    const { lateness, wallMs, cpuMs, bytesRead, bytesWritten } = await ask("read");
    if (faults.length > 0) throw new Error(`${faults.length} faults, the first being that ${faults[0]}`);
    const eachSecond = (bytes: number): number => (1000 * bytes) / wallMs / players.length;
    const [sent, received] = [eachSecond(bytesRead - before.bytesRead), eachSecond(bytesWritten - before.bytesWritten)];
    if (sent >= MOST_BYTES_A_SECOND) throw new Error(`a player sends ${Math.round(sent)} bytes a second`);
    return [
      {
        work: `Invaders host, ${MATCHES} matches: the 99th-percentile tick, from due to sent`,
        against: "its tick",
        ours: percentile(lateness, 0.99),
        theirs: TICK_MS,
        target: { asLong: 1 },
      },
      {
        work: "the same ticks: the median, the worst, and the host's share of a core",
        result: `${ms(percentile(lateness, 0.5))}, ${ms(percentile(lateness, 1))}, ${figure((100 * cpuMs) / wallMs, " %")}`,
      },
      {
        work: "what a player of Invaders sends, which must stay under 3 kB/s, and receives",
        result: `${figure(sent / 1000, " kB/s")} and ${figure(received / 1000, " kB/s")}`,
      },
    ];
  } finally {
    for (const player of players) player.close();
  }
}

/** By a manual clock, so a busy machine changes only how long it takes. */
function badLinks(): Figure {
  const matches = Array.from({ length: SIMULATED }, (_, seed) => {
    if (seed % 100 === 0) console.error(`  ${seed} simulated matches`);
    return playOnBadLinks(seed);
  });
  const faults = matches.flatMap((match) => match.faults);
  if (faults.length > 0) throw new Error(`${faults.length} faults:\n${faults.slice(0, 20).join("\n")}`);
  const total = (what: "stalls" | "drops"): number => matches.reduce((sum, match) => sum + match[what], 0);
  return {
    work: `${SIMULATED} simulated matches, 0 to 250 ms each way, with ${total("stalls")} stalls and ${total("drops")} drops`,
    result: "every page ends with the host's hash, and a replay that verifies",
  };
}

export const run: Suite = async () => [
  await rewinding(),
  ...(await withHost(invadersHost)),
  ...(await dungeonHost()),
  badLinks(),
];
