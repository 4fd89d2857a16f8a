import type { ActionCommand, Game, Input, View } from "@gridcade/render-loop";
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Size } from "../camera/moves.js";
import type { Help } from "../help/help.js";
import type { Links } from "../links/links.js";
import type { Replays } from "../replays/replays.js";
import type { Rooms } from "../rooms/rooms.js";
import type { Daily } from "../scores/daily.js";
import type { Scoring } from "../scores/scoring.js";
import type { Picture, ViewMaker } from "../session/picture.js";
import type { Saves } from "../session/saves.js";
import type { Controls } from "./controls.js";
import type { Level } from "./levels.js";
import type { Wins } from "./wins.js";

/** A game on the screen: a session, or a match, which has a `seat`. */
export interface Played<State> {
  readonly view: View<State>;
  readonly seat?: number;
  readonly paused: boolean;
  pause(): void;
  resume(): void;
}

/** What the screens of `startGame` share. */
export interface Shell<State, Action extends string, Setup, Event> {
  /** Changes with each edit in development. The game, the setup, the levels and the rooms may then be others. */
  readonly revision: unknown;
  readonly game: Game<State, ActionCommand<Action>, Setup, Event>;
  /** Of a game with no levels. */
  readonly setup: Setup | undefined;
  readonly levels: readonly Level<Setup>[];
  /** The id of the level that was last picked or played. */
  readonly picked: Signal<string | undefined>;
  readonly wins: Wins;
  readonly size: Size | undefined;
  readonly controls: Controls<Action>;
  readonly hasTouchButtons: boolean;
  readonly saves: Saves<ActionCommand<Action>, Setup, undefined>;
  readonly replays: Replays<ActionCommand<Action>, Setup>;
  readonly rooms: Rooms<ActionCommand<Action>, Setup, Event, State> | undefined;
  readonly links: Links<ActionCommand<Action>, Setup>;
  readonly daily: Daily<ActionCommand<Action>, Setup> | undefined;
  readonly scoring: Scoring<State>;
  readonly countIn: boolean;
  title(): string;
  help(): Help | undefined;
  hud(state: State, seat?: number): ComponentChildren;
  scene(name: "title" | "play" | "match"): ViewMaker<State>;
  /** With no controls. */
  picture(): Picture<State, Event>;
  /** `ghost` gives what to draw of the rival, at a fraction of this tick. */
  connect(
    played: Played<State>,
    ghost?: (fraction: number) => { state: State; fraction: number },
  ): Picture<State, Event> & {
    readonly input: readonly Input<ActionCommand<Action>>[];
    /** Those that play at this machine. */
    readonly seats: readonly number[];
  };
}

/** Where a level's game is saved; or that of a game with no levels. */
export function slotOf(level: Level<unknown> | undefined): { readonly slot: string; readonly fingerprint?: string } {
  return level ? { slot: `level/${level.id}`, fingerprint: level.fingerprint } : { slot: "game" };
}

/** The level that the title offers: the one that was picked, or else the first that is not won. */
export function offeredLevel<Setup>({
  levels,
  picked,
  wins,
}: Pick<Shell<never, never, Setup, never>, "levels" | "picked" | "wins">): Level<Setup> | undefined {
  const isWon = ({ id }: Level<Setup>): boolean => wins.all.value?.has(id) ?? false;
  return levels.find(({ id }) => id === picked.value) ?? levels.find((level) => !isWon(level)) ?? levels[0];
}
