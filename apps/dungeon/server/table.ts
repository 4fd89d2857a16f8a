import {
  clientMessageSchema,
  type Dismissal,
  decodeMessage,
  MAX_MESSAGE_BYTES,
  type Refusal,
  type RoomInfo,
  type SeatRequest,
} from "@gridcade/game-dungeon/protocol";
import { SHEPHERD, seatOf, TICKS_PER_SECOND, TRAPPER } from "@gridcade/game-dungeon/rules";
import { type Match, startMatch } from "./match.js";
import { type Line, Player } from "./player.js";
import { DEFAULTS, type Settings } from "./settings.js";

/** How long a room is kept with no match under way, and with nobody yet in it. */
const IDLE_TICKS = 60 * 60 * TICKS_PER_SECOND;
const UNCLAIMED_TICKS = 20 * TICKS_PER_SECOND;
/** A replay is large, so asking for it counts as this many messages. */
const REPLAY_COST = 10;

export type Claim = Pick<SeatRequest, "token" | "visit">;

/** Two seats and their matches. It knows no socket and no clock: its room calls `tick`. */
export class Table {
  private readonly code: string;
  private readonly settings: Settings;
  private readonly players: Player[] = [];
  private match?: Match;
  private matches = 0;
  private idleTicks = 0;

  constructor(code: string, settings: Settings) {
    this.code = code;
    this.settings = settings;
  }

  get deserted(): boolean {
    if (this.players.length === 0) return this.idleTicks > UNCLAIMED_TICKS * (this.settings.speed ?? DEFAULTS.speed);
    return this.idleTicks > IDLE_TICKS || this.players.every(({ gone }) => gone);
  }

  /** Why this claim would get no seat. */
  objectionTo({ token, visit }: Claim): Dismissal | undefined {
    if (this.deserted) return "no-room";
    if (token === undefined) return this.players.length < 2 ? undefined : "full";
    const player = this.players.find((one) => one.holds(token));
    if (!player) return "wrong-token";
    if (player.gone) return "seat-lost";
    return visit === undefined || visit === player.visit ? undefined : "replaced";
  }

  sit(line: Line, claim: Claim): void {
    const objection = this.objectionTo(claim);
    if (objection) {
      line.dismiss(objection);
      return;
    }
    let player = this.players.find((one) => one.holds(claim.token ?? ""));
    if (!player) {
      player = new Player(this.players.length === 0 ? SHEPHERD : TRAPPER);
      this.players.push(player);
    }
    if (claim.visit === undefined) player.visit++;
    player.connect(line);
    line.send({ type: "welcome", code: this.code, token: player.token, visit: player.visit });
    const { match } = this;
    this.settle();
    if (match) player.showFrame(match.view(player.seat), []);
  }

  drop(line: Line): void {
    const player = this.playerOn(line);
    if (player) player.line = undefined;
    this.settle();
  }

  hear(line: Line, bytes: Uint8Array): void {
    const player = this.playerOn(line);
    if (!player?.afford(1)) return;
    const refusal = this.obey(player, bytes);
    if (refusal) player.refuse(refusal);
    else this.settle();
  }

  tick(): void {
    const before = this.phase;
    for (const player of this.players) {
      player.tick();
      if (!player.gone && this.ticksLeftFor(player) <= 0) this.release(player);
    }
    const { match, phase } = this;
    if (match && phase === "playing") {
      match.step();
      for (const player of this.players)
        if (player.line) player.showFrame(match.view(player.seat), match.events(player.seat));
    }
    this.idleTicks = phase === "lobby" || phase === "over" ? this.idleTicks + 1 : 0;
    // While a match just goes on, there is no news of the room.
    if (before !== "playing" || this.phase !== "playing") this.settle();
  }

  get phase(): RoomInfo["phase"] {
    if (!this.match) return "lobby";
    if (this.match.isOver()) return "over";
    return this.players.every(({ line, gone }) => line || gone) ? "playing" : "waiting";
  }

  private playerOn(line: Line): Player | undefined {
    return this.players.find((player) => player.line === line);
  }

  private ticksLeftFor({ ticksAway }: Player): number {
    return (this.settings.returnSeconds ?? DEFAULTS.returnSeconds) * TICKS_PER_SECOND - ticksAway;
  }

  private obey(player: Player, bytes: Uint8Array): Refusal | undefined {
    if (bytes.length > MAX_MESSAGE_BYTES) return "too-large";
    const message = clientMessageSchema.safeParse(decodeMessage(bytes)).data;
    switch (message?.type) {
      case undefined:
        return "malformed";
      case "command":
        if (seatOf(message.command) !== player.seat) return "wrong-seat";
        if (this.phase !== "playing") return "not-playing";
        this.match?.give(player.seat, message.command);
        return undefined;
      case "rematch":
        if (this.phase !== "over") return "not-over";
        player.rematch = message.seats;
        return undefined;
      case "replay": {
        const replay = this.match?.replay();
        if (replay === undefined) return "not-over";
        if (player.afford(REPLAY_COST)) player.line?.send({ type: "replay", replay });
        return undefined;
      }
      case "leave":
        this.release(player);
        return undefined;
    }
  }

  private release(player: Player): void {
    const { line } = player;
    player.line = undefined;
    player.gone = true;
    player.rematch = undefined;
    this.match?.handToBot(player.seat);
    line?.dismiss("seat-lost");
  }

  /** Starts a match if one is due, and tells both players where things stand. */
  private settle(): void {
    const [wish, ...others] = new Set(this.players.filter(({ gone }) => !gone).map(({ rematch }) => rematch));
    if (this.match ? wish && others.length === 0 : this.players.length === 2) this.start(wish === "swap");
    else this.showRoom();
  }

  private start(swap: boolean): void {
    const match = startMatch(this.settings, ++this.matches);
    this.match = match;
    for (const player of this.players) {
      if (swap) player.seat = player.seat === SHEPHERD ? TRAPPER : SHEPHERD;
      if (player.gone) match.handToBot(player.seat);
      player.rematch = undefined;
    }
    this.showRoom();
    for (const player of this.players) player.showFrame(match.view(player.seat), []);
  }

  private showRoom(): void {
    for (const player of this.players) {
      const other = this.players.find((one) => one !== player);
      const away = other && !other.line && !other.gone;
      player.showRoom({
        code: this.code,
        seat: player.seat,
        match: Math.max(1, this.matches),
        phase: this.phase,
        other: !other ? "none" : other.gone ? "bot" : away ? "away" : "here",
        returnSeconds: away ? Math.ceil(this.ticksLeftFor(other) / TICKS_PER_SECOND) : undefined,
        rematch: { mine: player.rematch, theirs: other?.rematch },
        pageUrl: this.settings.pageUrl,
      });
    }
  }
}
