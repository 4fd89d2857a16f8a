import { parseReplay, type Replay } from "@gridcade/render-loop";
import { type CheckedGame, SPECTATOR } from "../game.js";
import { MAX_HOST_MESSAGE_BYTES, readHostMessage } from "../protocol/from-host.js";
import { type Commands, NONE, unseated } from "../protocol/held.js";
import { type ClientMessage, encodeMessage, type HostMessage, type RoomInfo } from "../protocol/messages.js";
import { RollbackFollower } from "../rollback/rollback-follower.js";
import type { Follower, Surroundings } from "./follower.js";
import type { Drift, Frame, LinkQuality, MatchListener } from "./match.js";
import { PingMeter } from "./ping-meter.js";
import { ViewFollower } from "./view-follower.js";

interface Source {
  sample(view: unknown, tick: number): Commands | undefined;
  flush?(): void;
}

export interface ClientOptions extends Omit<MatchListener<unknown, unknown>, "onStatus"> {
  readonly game: CheckedGame;
  readonly input?: Source | ((seat: number) => Source);
  now(): number;
  send(bytes: Uint8Array): void;
  /** The host has seated this connection, and said in which room. */
  onSeated?(seat: { readonly code: string; readonly token: string; readonly visit: number }): void;
  onReplay?(replay: Replay): void;
}

function warnOfDrift({ tick, member = "the state" }: Drift): void {
  console.warn(`On tick ${tick}, ${member} differed from the host's, and was put right. Are the rules deterministic?`);
}

/** A page's side of a room. It knows no socket and no timer. */
export class MatchClient {
  room?: RoomInfo;
  follower?: Follower;
  replay?: Replay;
  /** Why `hear` last gave false. */
  fault: "version" | "too-large" = "version";
  private readonly pings = new PingMeter();
  private welcome?: Extract<HostMessage, { type: "welcome" }>;
  private isOnline = false;
  private source?: Source;

  constructor(private readonly options: ClientOptions) {}

  get quality(): LinkQuality {
    const { usual, slow } = this.pings;
    const { inputDelay = 0, predicted = 0 } = this.follower ?? {};
    return { ping: Math.round(usual), jitter: Math.round(slow - usual), inputDelay, predicted };
  }

  /** Gives false for what is too large, or what no host of this version sends. */
  hear(bytes: Uint8Array): boolean {
    this.fault = bytes.length > MAX_HOST_MESSAGE_BYTES ? "too-large" : "version";
    const message = readHostMessage(bytes);
    if (!message) return false;
    switch (message.type) {
      case "welcome":
        [this.welcome, this.isOnline] = [message, false];
        this.follower?.reconnected();
        return true;
      case "room":
        return this.enter(message.room);
      case "pong":
        this.pings.answered(message.at, this.options.now());
        return true;
      case "refused":
        this.options.onRefused?.(message.reason);
        return true;
      case "replay": {
        const { replay, diagnostics } = parseReplay(message.replay, this.options.game);
        if (diagnostics[0]?.code === "replay-too-large") this.fault = "too-large";
        this.replay = replay;
        this.follower?.end();
        if (!this.replay) return false;
        this.options.onReplay?.(this.replay);
        // A page that comes after the end was told of the room first.
        return this.room?.phase !== "over" || this.enter({ ...this.room });
      }
      default:
        return this.follower?.hear(message) ?? false;
    }
  }

  dropped(): void {
    this.isOnline = false;
  }

  send(message: ClientMessage): void {
    if (this.isOnline) this.options.send(encodeMessage(message));
  }

  give(command: object): void {
    if (!this.isOnline) return;
    if (this.follower && this.room?.seat !== SPECTATOR) this.follower.give(unseated([command])[0] as object);
    else this.send({ type: "command", command });
  }

  /** Call it every `PING_EVERY_MS`. */
  ping(): void {
    const at = this.options.now();
    this.pings.sent(at);
    this.send({ type: "ping", at: Math.round(at) });
  }

  frame(): Frame<unknown> | undefined {
    const { follower } = this;
    follower?.advance(this.isOnline && this.room?.phase === "playing");
    if (follower?.view === undefined) return undefined;
    const { view, tick, fraction } = follower;
    return [view, Math.min(1, fraction), (tick + fraction) / this.options.game.ticksPerSecond];
  }

  private enter(room: RoomInfo): boolean {
    const { welcome, options, room: before } = this;
    if (!welcome || room.seats.length !== options.game.seats) return false;
    this.room = room;
    if (room.phase !== "lobby" && (!this.follower || before?.match !== room.match)) this.follow(room, welcome.speed);
    // Taps made while the match stood still are not for it.
    if (room.phase === "playing" && before?.phase !== "playing") this.source?.flush?.();
    if (!this.isOnline) {
      this.isOnline = true;
      options.onSeated?.({ code: room.code, token: welcome.token, visit: welcome.visit });
      this.ping();
    }
    options.onRoom?.(room);
    return true;
  }

  private follow({ seat }: RoomInfo, speed: number): void {
    const { game, input, now, onView, onDrift = warnOfDrift } = this.options;
    this.source = seat === SPECTATOR ? undefined : typeof input === "function" ? input(seat) : input;
    const page: Surroundings = {
      game,
      seat,
      rate: (game.ticksPerSecond * speed) / 1000,
      pings: this.pings,
      now,
      onDrift,
      send: (message) => this.send(message),
      // As the host will read them, so that what is predicted is what it plays.
      sample: (view, tick) => JSON.parse(JSON.stringify(unseated(this.source?.sample(view, tick) ?? NONE))),
      show: (view, events) => onView?.(view, events),
    };
    this.follower = game.viewFor ? new ViewFollower(page) : new RollbackFollower(page);
    this.replay = undefined;
  }
}
