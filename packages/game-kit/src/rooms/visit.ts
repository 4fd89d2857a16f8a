import type { Input } from "@gridcade/render-loop";
import { type Signal, signal } from "@preact/signals";
import type { HeldSeats } from "./held-seats.js";
import type { JoinRequest, Match, RoomInfo } from "./netplay.js";

/** Where a page is going. With no code, to a new room. */
export interface Destination {
  readonly code?: string;
  readonly watch?: boolean;
}

/** The screen that shows the match. */
export interface Watcher<Command, Event, SeatView> extends Input<Command, SeatView> {
  show(view: SeatView, events: readonly Event[]): void;
}

/** This page's stay in one room. */
export class Visit<Command = never, Setup = unknown, Event = unknown, SeatView = unknown> {
  readonly match: Signal<Match<Command, Setup, SeatView> | undefined> = signal(undefined);
  readonly room: Signal<RoomInfo | undefined> = signal(undefined);
  /** `online`, `reconnecting`, or why there is no seat. */
  readonly status: Signal<string> = signal("online");
  watcher?: Watcher<Command, Event, SeatView>;
  private ended = false;

  constructor(
    readonly destination: Destination,
    private readonly seats: HeldSeats,
    private readonly join: (
      request: JoinRequest<Command, Setup, Event, SeatView>,
    ) => Promise<Match<Command, Setup, SeatView>>,
  ) {
    this.open().catch((error: { reason?: string }) => {
      this.status.value = error.reason ?? "failed";
    });
  }

  get code(): string | undefined {
    return this.match.value?.code ?? this.destination.code;
  }

  get failure(): string | undefined {
    const status = this.status.value;
    return status === "online" || status === "reconnecting" ? undefined : status;
  }

  /** A match is under way, and will not wait for whatever else the page shows. */
  get isInMatch(): boolean {
    const phase = this.room.value?.phase;
    return !this.failure && (phase === "playing" || phase === "waiting");
  }

  /** Hands the seat to a bot, or frees it. */
  leave(): void {
    this.match.peek()?.leave();
    this.ended = true;
  }

  /** For leaving by Back, which may have been a slip: a match that is under way waits for a while. */
  close(): void {
    if (this.isInMatch) this.match.peek()?.close();
    this.leave();
  }

  private async open(): Promise<void> {
    const { code, watch } = this.destination;
    const own = code && !watch ? (this.seats.tokenOfTab(code) ?? (await this.seatGivenUp(code))) : undefined;
    const match = await this.joinWith(own).catch((error: { reason?: string }) => {
      if (!code || !own || error.reason !== "wrong-token") throw error;
      // That seat was freed, and there may be another.
      this.seats.setTokenOfTab(code, undefined);
      return this.joinWith(undefined);
    });
    if (this.ended) return match.leave();
    this.match.value = match;
    this.keepSeat();
  }

  private async seatGivenUp(code: string): Promise<string | undefined> {
    return (await this.seats.standing(code)).find(({ holder }) => holder === "bot")?.token;
  }

  private joinWith(token: string | undefined): Promise<Match<Command, Setup, SeatView>> {
    return this.join({
      ...this.destination,
      token,
      input: {
        sample: (view, tick) => this.watcher?.sample(view, tick) ?? [],
        flush: () => this.watcher?.flush?.(),
      },
      onView: (view, events) => this.watcher?.show(view, events),
      onStatus: (status) => {
        this.status.value = status;
      },
      onRoom: (room) => {
        const isNew = room.match !== this.room.peek()?.match;
        // The last match's screen is still up until the next is drawn.
        if (isNew) this.watcher = undefined;
        this.room.value = room;
        if (isNew) this.keepSeat();
      },
    });
  }

  private keepSeat(): void {
    const [match, seat = -1] = [this.match.peek(), this.room.peek()?.seat];
    if (match && seat >= 0) this.seats.keep({ code: match.code, token: match.token, seat });
  }
}
