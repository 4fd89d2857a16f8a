import { playOnBadLinks } from "../../../netplay/src/testing/simulated-match.js";
import type { Figure, Suite } from "../measure.js";

const SIMULATED = Number(process.env.GRIDCADE_SIMULATED ?? 1000);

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

export const run: Suite = async () => [badLinks()];
