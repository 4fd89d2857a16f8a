import type { ActionCommand, Art, Atlas, Bindings, Game, Sound, Surface, ViewOptions } from "@gridcade/render-loop";
import type { ComponentChildren } from "preact";
import type { App, AppOptions } from "../app/app.js";
import type { Point } from "../camera/moves.js";
import type { Help } from "../help/help.js";
import type { Netplay } from "../rooms/netplay.js";
import type { RoomsOptions } from "../rooms/rooms.js";
import type { Scoring } from "../scores/scoring.js";
import type { Bursts } from "./bursts.js";
import type { Framing } from "./framing.js";
import type { Levels } from "./levels.js";

type SeatBindings<Action extends string> = Bindings<Action> & Partial<Bindings<"pause">>;

export interface GameOptions<State, Action extends string, Setup, Event, Tag extends string>
  extends Omit<AppOptions<Tag>, "name">,
    Pick<ViewOptions<never>, "size" | "background" | "pixelArt">,
    Pick<RoomsOptions<State, never, Setup, Event, State>, "hostCommand" | "development">,
    Art {
  readonly game: Game<State, ActionCommand<Action>, Setup, Event>;
  /** By default, the game's name. Give a function for one that follows the language. */
  readonly title?: string | ((app: App<Tag>) => string);
  readonly setup?: NoInfer<Setup>;
  /** In place of `setup`: a list of them, or what `import.meta.glob("./levels/*", { eager: true })` gives. */
  readonly levels?: Levels<NoInfer<Setup>>;
  /** `seat` is this page's in a room, and otherwise 0. `hover` is where the mouse is, in the units that are drawn in. */
  draw(surface: Surface, state: NoInfer<State>, fraction: number, seat: number, hover: Point | undefined): void;
  /** For each of `atlases` that does not say otherwise. */
  readonly atlasDefaults?: Pick<Atlas, "anchor" | "pixelsPerUnit">;
  /** With it the picture fills the screen, and `draw` starts in the world. `size` is then how much of that to show. */
  readonly camera?: Framing<NoInfer<State>>;
  /**
   * As for `createInput`; or a list, with those of each seat that plays at this machine. The player can bind them again.
   * `pause` is the kit's: Esc, P and Start, unless it is given.
   */
  readonly actions: SeatBindings<NoInfer<Action>> | readonly SeatBindings<NoInfer<Action>>[];
  /** What the title, Settings and the touch buttons call each action; by default, its name. */
  labels?(app: App<Tag>): Partial<Record<NoInfer<Action> | "pause", string>>;
  /** Whether a touch screen gets a button for each action. It does, unless one is bound to `"Pointer"`. */
  readonly touchButtons?: boolean;
  /** Each effect's URL, by its name or its file's path. An event plays the one that its `type` names. */
  readonly sounds?: Readonly<Record<string, string>>;
  /** An event that has an `x` and a `y` bursts those that its `type` names, over the drawing. */
  readonly particles?: Bursts<NoInfer<Event>>;
  /** Called in replays too. */
  onEvent?(event: NoInfer<Event>, state: NoInfer<State>, sound: Sound): void;
  /** Text or Preact, over the picture and in the replay viewer. It follows the state. */
  hud?(state: NoInfer<State>, app: App<Tag>, seat: number): ComponentChildren;
  /** How two games are ranked, in a race by link and in the game of the day; by default, by the time to a win. */
  readonly scoring?: Scoring<NoInfer<State>>;
  /** Draws the game of a link's sender over the player's. Its HUD is shown in any case. */
  drawGhost?(surface: Surface, state: NoInfer<State>, fraction: number): void;
  /** False to offer no game of the day. One with no `outcome` has none. */
  readonly daily?: boolean;
  /** False for a game in which nothing moves until the player does: it then goes on from a pause with no count of three. */
  readonly countIn?: boolean;
  /** The page "How to play", on the title and in the pause menu. Give a function for one that follows the language. */
  readonly help?: Help | ((app: App<Tag>) => Help);
  /** `import * as netplay from "@gridcade/netplay"`. The title then offers rooms, for a game of several seats. */
  readonly netplay?: NoInfer<Netplay<State, ActionCommand<Action>, Setup, Event, State>>;
}
