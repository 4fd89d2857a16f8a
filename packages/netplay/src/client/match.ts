import type { Bot, Input, Replay } from "@gridcade/render-loop";
import type { NetworkGame } from "../game.js";
import type { Failure, Refusal, Rematch, RoomInfo } from "../protocol/messages.js";
import type { Conditions } from "./bad-link.js";

/** Any other than the first two is final. */
export type LinkStatus = "online" | "reconnecting" | Failure;

/** Where a page's rules first gave another state than the host's. */
export interface Drift {
  readonly tick: number;
  /** The first member of the state that differed on that tick, if the host could still say. */
  readonly member?: string;
}

export interface LinkQuality {
  /** The usual round trip, in milliseconds. */
  readonly ping: number;
  /** How much longer a slow one takes. */
  readonly jitter: number;
  /** The ticks between a press and its effect on this page, with rollback. */
  readonly inputDelay: number;
  /** The ticks that are shown, and that the host has yet to confirm. */
  readonly predicted: number;
}

/** What to draw now: the arguments of a view's `draw`. */
export type Frame<SeatView> = readonly [view: SeatView, fraction: number, seconds: number];

/** The first calls may come before `joinMatch` resolves. None comes after `leave` or `close`. */
export interface MatchListener<SeatView, Event> {
  /** Comes before the first view of each match, and after its replay. */
  onRoom?(room: RoomInfo): void;
  /** After each tick that is shown, and each rewind. No event comes twice. */
  onView?(view: SeatView, events: readonly Event[]): void;
  onStatus?(status: LinkStatus): void;
  onRefused?(reason: Refusal): void;
  /** The page has been put right by then. By default a warning is logged. */
  onDrift?(drift: Drift): void;
}

export interface JoinOptions<State, Command, Setup, Event, SeatView>
  extends MatchListener<NoInfer<SeatView>, NoInfer<Event>> {
  readonly game: NetworkGame<State, Command, Setup, Event, SeatView>;
  /** The host's, or that of a page that it serves. */
  readonly url: string | URL;
  /** With none, a room is opened. */
  readonly code?: string;
  /** For a room that is opened, unless the host has a setup of its own. */
  readonly setup?: NoInfer<Setup>;
  /** Asked once a tick. Its commands are this page's seat's, whichever they name. A function is called for each match. */
  readonly input?: SeatInput<Command, SeatView> | ((seat: number) => SeatInput<Command, SeatView>);
  /** Takes back the seat that it was given for. */
  readonly token?: string;
  /** Takes no seat. */
  readonly watch?: boolean;
  readonly conditions?: Conditions;
}

type SeatInput<Command, SeatView> =
  | Input<NoInfer<Command>, NoInfer<SeatView>>
  | Omit<Bot<NoInfer<Command>, NoInfer<SeatView>>, "seat">
  | Bot<NoInfer<Command>, NoInfer<SeatView>>;

/** A place in a room, through all its matches. */
export interface Match<Command, Setup, SeatView> {
  readonly code: string;
  /** From 0, or `SPECTATOR`. A rematch may change it. */
  readonly seat: number;
  /** The replay of the first match that ends. It rejects with a `JoinError` if the place is lost before that. */
  readonly finished: Promise<Replay<Command, Setup>>;
  /** Private: whoever has it can take the seat. */
  readonly token: string;
  readonly room: RoomInfo;
  readonly status: LinkStatus;
  /** The seat's view; with no `viewFor`, the state as it is predicted. Nothing in the lobby. */
  readonly view: SeatView | undefined;
  readonly tick: number;
  /** Of the present match, once it is over. */
  readonly replay: Replay<Command, Setup> | undefined;
  readonly quality: LinkQuality;
  conditions: Conditions;
  /** Brings the match up to this moment. Call it on each frame, and draw what it gives. */
  frame(): Frame<SeatView> | undefined;
  /** For the next tick. A command given while the link is down is dropped, as it would come too late. */
  send(command: Command): void;
  /** Starts now, with a bot in each empty seat. It is for the player in the lowest seat. */
  start(): void;
  /** The next match starts once all the players have asked for the same. */
  rematch(seats?: Rematch): void;
  /** Hands the seat to a bot at once. */
  leave(): void;
  /** Only drops: the match waits for a while. */
  close(): void;
}
