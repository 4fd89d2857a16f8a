import { ARCADE, ARCADE_FOR_TWO, NUMBERS, NUMBERS_FOR_TWO, type Numbers } from "@gridcade/game-invaders/rules";
import { signal } from "@preact/signals";

export const MODES = ["arcade", "classic"] as const;
export type Mode = (typeof MODES)[number];

/** A mode for so many ships. Each has a screen of its own, and a slot for its game in progress. */
export interface Variant {
  readonly route: string;
  readonly slot: string;
  readonly setup: Numbers;
}

export const VARIANTS: Readonly<Record<Mode, Readonly<Record<"solo" | "forTwo", Variant>>>> = {
  arcade: {
    solo: { route: "arcade", slot: "arcade", setup: ARCADE },
    forTwo: { route: "arcade-two", slot: "arcade-two-ships", setup: ARCADE_FOR_TWO },
  },
  classic: {
    solo: { route: "play", slot: "game", setup: NUMBERS },
    forTwo: { route: "two", slot: "two-ships", setup: NUMBERS_FOR_TWO },
  },
};

export const ALL_VARIANTS: readonly Variant[] = MODES.flatMap((mode) => Object.values(VARIANTS[mode]));

export const modeOf = ({ arcade }: Numbers): Mode => (arcade ? "arcade" : "classic");

export const variantOf = (setup: Numbers): Variant => VARIANTS[modeOf(setup)][setup.ships ? "forTwo" : "solo"];

/** The one that the title shows. */
export const chosenMode = signal<Mode>("arcade");
