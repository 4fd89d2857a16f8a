import type { Rival } from "@gridcade/game-kit";
import type { Command, Setup } from "@gridcade/game-tower-defense/rules";
import type { Mode } from "../campaign.js";
import type { LevelEntry } from "../levels/catalog.js";

/** What the play screen is to play, and where its save and its result go. */
export interface Scenario {
  readonly title: string;
  /** Of its replay, with no extension. */
  readonly fileName: string;
  readonly slot: string;
  readonly fingerprint?: string;
  readonly resultId: string;
  readonly seed?: string;
  readonly musicPath: string;
  /** Asked for each new game, since the one before may have unlocked a spell. */
  setup(): Setup;
  readonly source:
    | { readonly from: "file"; readonly entry: LevelEntry; readonly mode: Mode }
    | { readonly from: "link"; readonly rival?: Rival<Command, Setup> }
    | { readonly from: "day" }
    | { readonly from: "chance"; another(): void };
}
