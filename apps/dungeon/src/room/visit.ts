import { readRoomCode } from "@gridcade/game-dungeon/protocol";
import type { GameEvent, SeatView } from "@gridcade/game-dungeon/rules";
import { computed, effect, signal } from "@preact/signals";
import { app, assets } from "../app.js";
import type { JoinError, JoinFailure, Link, LinkStatus, RoomInfo } from "../net/index.js";
import { replays } from "../replays.js";
import { words } from "../words/index.js";
import { forgetSeat, keepSeat, tokenOfThisTab } from "./seats.js";

type Watcher = (view: SeatView, events: readonly GameEvent[]) => void;

/** This page's stay in one room. */
export class Visit {
  readonly room = signal<RoomInfo | undefined>(undefined);
  readonly status = signal<LinkStatus>("online");
  readonly failure = signal<JoinFailure | undefined>(undefined);
  link?: Link;
  private latest?: SeatView;
  private watcher?: Watcher;
  private ended = false;

  /** With no code, it opens a new room. */
  constructor(
    public code: string | undefined,
    private token = code && tokenOfThisTab(code),
  ) {
    this.open().catch((error: Partial<JoinError>) => {
      this.failure.value = error.reason ?? "no-server";
      if (code && this.failure.value !== "no-server" && this.failure.value !== "busy") forgetSeat(code, token);
    });
  }

  /** Gives the watcher the latest frame, and each later one. */
  watch(watcher: Watcher): () => void {
    this.watcher = watcher;
    if (this.latest) watcher(this.latest, []);
    return () => {
      if (this.watcher === watcher) this.watcher = undefined;
    };
  }

  /** Gives up the seat. */
  leave(): void {
    if (this.code && this.status.peek() !== "replaced") forgetSeat(this.code, this.token);
    this.link?.leave();
    this.ended = true;
  }

  /** Drops the link, and keeps the right to return: the Back button may have been a slip. */
  close(): void {
    this.link?.close();
    this.ended = true;
  }

  private async open(): Promise<void> {
    // Solo play never loads the network's code.
    const { connect } = await import("../net/index.js");
    const { code, token } = this;
    const link = await connect(location.href, code ? { code, token } : { create: true }, {
      onRoom: (room) => this.enter(room),
      onFrame: (view, events) => {
        this.latest = view;
        this.watcher?.(view, events);
      },
      onStatus: (status) => {
        this.status.value = status;
        if (status === "failed" && this.code) forgetSeat(this.code, this.token);
      },
    });
    [this.link, this.code, this.token] = [link, link.code, link.token];
    if (this.ended) {
      link.leave();
      return;
    }
    const room = this.room.peek();
    if (room) keepSeat(link.code, link.token, room.seat);
    // So that a reload comes back to this room, and does not open another.
    app.replace("join", link.code);
  }

  private enter(room: RoomInfo): void {
    const before = this.room.peek();
    if (before?.match !== room.match) this.latest = undefined;
    if (this.link && (before?.match !== room.match || before.seat !== room.seat))
      keepSeat(room.code, this.link.token, room.seat);
    if (room.other === "here" && before && before.other !== "here") assets.sound.play("joined");
    const { theirs } = room.rematch;
    if (theirs && theirs !== before?.rematch.theirs && app.replaying.peek()) app.notify(words().theyAsk[theirs]);
    this.room.value = room;
  }
}

export const visit = signal<Visit | undefined>(undefined);

export const isInMatch = computed(() => {
  const [phase, status] = [visit.value?.room.value?.phase, visit.value?.status.value];
  return (phase === "playing" || phase === "waiting") && (status === "online" || status === "reconnecting");
});

export function startVisit(code?: string, token?: string): void {
  visit.peek()?.close();
  visit.value = new Visit(code, token);
}

/** Keeps the visit in step with the address. */
export function followRooms(): void {
  // The host does not wait: a match that starts while a replay is watched would be lost unseen.
  effect(() => void (isInMatch.value && app.replaying.value && replays.close()));
  app.route.subscribe(([screen, typed = "?"]) => {
    const current = visit.peek();
    // What is no code is tried as it stands, and so gets the same answer as a room that is gone.
    const code = readRoomCode(typed) ?? typed;
    if (screen === "host") startVisit();
    else if (screen === "join") {
      if (current?.code !== code) startVisit(code);
    } else {
      if (current?.room.peek()?.phase === "lobby" || current?.room.peek()?.phase === "over") current.leave();
      else current?.close();
      visit.value = undefined;
    }
  });
}
