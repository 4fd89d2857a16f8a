// What the kit asks of `@gridcade/netplay`. An app hands that in, so that a game for one player does without it.
import type { Game, Input, Replay } from "@gridcade/render-loop";

export type Rematch = "same" | "swap";
export type Holder = "none" | "here" | "away" | "bot";

export interface RoomInfo {
  readonly code: string;
  /** Below 0 for a spectator. */
  readonly seat: number;
  readonly match: number;
  readonly phase: "lobby" | "playing" | "waiting" | "over";
  readonly seats: readonly { readonly holder: Holder; readonly returnSeconds?: number; readonly rematch?: Rematch }[];
  readonly spectators: number;
  readonly pageUrl?: string;
}

export interface Match<Command, Setup, SeatView> {
  readonly code: string;
  readonly token: string;
  readonly view: SeatView | undefined;
  readonly tick: number;
  readonly replay: Replay<Command, Setup> | undefined;
  readonly quality: Readonly<Record<"ping" | "jitter" | "inputDelay" | "predicted", number>>;
  conditions: { readonly delay?: number; readonly loss?: number };
  frame(): readonly [view: SeatView, fraction: number, seconds: number] | undefined;
  send(command: Command): void;
  start(): void;
  rematch(seats: Rematch): void;
  leave(): void;
  close(): void;
}

export interface JoinRequest<Command, Setup, Event, SeatView> {
  readonly code?: string;
  readonly token?: string;
  readonly watch?: boolean;
  readonly setup?: Setup;
  readonly input: Input<Command, SeatView>;
  onRoom(room: RoomInfo): void;
  onView(view: SeatView, events: readonly Event[]): void;
  onStatus(status: string): void;
}

/** `import * as netplay from "@gridcade/netplay"` gives one. */
export interface Netplay<State, Command, Setup, Event, SeatView> {
  joinMatch(
    options: JoinRequest<Command, Setup, Event, SeatView> & {
      readonly game: Game<State, Command, Setup, Event, SeatView>;
      readonly url: string;
    },
  ): Promise<Match<Command, Setup, SeatView>>;
  findHost(options: { readonly game: Named; readonly url: string }): Promise<boolean>;
  findSeat(options: { game: Named; url: string; code: string; token: string }): Promise<Holder>;
  readRoomCode(typed: string): string | undefined;
}

type Named = Pick<Game<unknown>, "name" | "rulesVersion">;
