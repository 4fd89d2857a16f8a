import type { Search } from "@gridcade/playtest";
import { hashState } from "@gridcade/render-loop";
import type { Command } from "../rules/commands.js";
import { NUMBERS } from "../rules/numbers.js";
import { filesOf, type MapFile, type Setup } from "../rules/setup.js";
import { sameName } from "../rules/world.js";
import { checkMap, type MapDiagnostic } from "./check-map.js";

/** The check's proof that a game cannot be won, if it has one. It knows only new games with today's numbers. */
export function proofAgainst(setup: Setup): MapDiagnostic | undefined {
  if (setup.snapshot || hashState(setup.numbers) !== hashState(NUMBERS)) return undefined;
  const files = filesOf(setup);
  const readMap = (wanted: string): Uint8Array | undefined => files.find(({ name }) => sameName(name, wanted))?.bytes;
  return checkMap(files[0] as MapFile, { readMap }).diagnostics.find(({ unwinnable }) => unwinnable);
}

/** A search that says `unwinnable`, without playing, where the check can prove it. */
export function withProof<Details>(search: Search<Command, Setup, Details>): Search<Command, Setup, Details> {
  return (task) => {
    const proof = proofAgainst(task.setup);
    if (!proof) return search(task);
    const reason = proof.message.replace(/; the map cannot be won$/, "");
    return { verdict: "unwinnable", commands: [], ticks: 0, spent: 0, budget: task.budget ?? 0, reason };
  };
}
