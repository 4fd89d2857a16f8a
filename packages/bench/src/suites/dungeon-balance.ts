import { createBot, playMatch, type Strength, withDiceHidden } from "@gridcade/game-dungeon/bot";
import { CHARGES, FLOCK_NAMES, RELICS, type Setup, SHEPHERD, setupFor, TRAPPER } from "@gridcade/game-dungeon/rules";
import type { Figure, Suite } from "../measure.js";

/** For the rows that have a target, and for those that only show the lie of the land. */
const MATCHES = 400;
const FEWER = 100;

interface Pairing {
  readonly shepherd?: Strength | "blind";
  readonly trapper?: Strength;
  readonly rules?: Partial<Setup>;
}

/** For each seed, 1 if the shepherd won. The numbers are tuned on other seeds: keep it so, or the figures flatter them. */
function play({ shepherd = "middle", trapper = "middle", rules }: Pairing, matches: number): number[] {
  return Array.from({ length: matches }, (_, match) => {
    const seed = `balance-${match}`;
    const bot = createBot(SHEPHERD, shepherd === "blind" ? "middle" : shepherd, seed);
    const { escaped } = playMatch(seed, {
      shepherd: shepherd === "blind" ? withDiceHidden(bot) : bot,
      trapper: createBot(TRAPPER, trapper, seed),
      rules: { ...setupFor({ flock: "motley" }), ...rules },
    });
    return Number(escaped);
  });
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const points = (share: number): string => (100 * share).toFixed(1);

/** With `base`, the difference from it, seed by seed, and its 95 % interval. */
function figureOf(work: string, wins: readonly number[], base?: readonly number[]): Figure {
  const result = `the shepherd wins ${points(mean(wins))} % of ${wins.length}`;
  if (!base) return { work, result };
  const changes = wins.map((won, match) => won - (base[match] as number));
  const change = mean(changes);
  const margin = 1.96 * Math.sqrt(mean(changes.map((each) => (each - change) ** 2)) / (changes.length - 1));
  return { work, result: `${result}: ${change > 0 ? "+" : ""}${points(change)} ± ${points(margin)} points` };
}

export const run: Suite = async () => {
  const figures: Figure[] = [];
  const measure = (work: string, pairing: Pairing, matches: number, base?: readonly number[]): number[] => {
    const wins = play(pairing, matches);
    const figure = figureOf(work, wins, base);
    // The whole takes ten minutes, so each row is told as it comes.
    console.error(`${work}: ${figure.result}`);
    figures.push(figure);
    return wins;
  };
  const even = measure("middle shepherd, middle trapper", {}, MATCHES);
  const bare = measure("no relic", { rules: { relics: undefined } }, MATCHES);
  for (const relic of RELICS) {
    const relics = { reroll: 0, swap: 0, bank: 0, [relic]: CHARGES[relic] };
    measure(`only ${relic}, against no relic`, { rules: { relics } }, MATCHES, bare);
  }
  measure("hard shepherd", { shepherd: "hard" }, MATCHES, even);
  measure("hard trapper", { trapper: "hard" }, MATCHES, even);
  for (const flock of FLOCK_NAMES.filter((name) => name !== "motley"))
    measure(`the ${flock}`, { rules: setupFor({ flock }) }, MATCHES / 2, even);
  measure("easy shepherd", { shepherd: "easy" }, FEWER);
  measure("easy trapper", { trapper: "easy" }, FEWER);
  measure("the dice hidden from the shepherd", { shepherd: "blind" }, FEWER);
  measure("hard shepherd, hard trapper", { shepherd: "hard", trapper: "hard" }, FEWER / 2);
  return figures;
};
