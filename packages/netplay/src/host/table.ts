import { SPECTATOR } from "../game.js";
import { readClientMessage } from "../protocol/from-page.js";
import {
  type Change,
  type Claim,
  type Dismissal,
  MAX_MESSAGE_BYTES,
  type Refusal,
  type RoomInfo,
  type SeatInfo,
} from "../protocol/messages.js";
import { checkCommand } from "./check-command.js";
import { HostedMatch } from "./hosted-match.js";
import { type Line, Player } from "./player.js";
import { DEFAULTS, type Settings } from "./settings.js";

/** How long a room is kept with no match under way, and with nobody yet in it. */
const IDLE_SECONDS = 60 * 60;
const UNCLAIMED_SECONDS = 20;
export const MOST_SPECTATORS = 32;
/** The whole state is large, so asking for it counts as this many messages. */
const REPAIR_COST = 10;
/** Sixty sums of 1/60 may fall just short of 1. */
const ROUNDING = 1e-6;

/** A room's seats and their matches. It knows no socket and no clock: its room calls `tick`. */
export class Table {
  /** Spectators too. */
  private readonly players = new Set<Player>();
  private match?: HostedMatch;
  private matches = 0;
  private idleTicks = 0;
  private claimed = false;

  constructor(
    private readonly code: string,
    private readonly settings: Settings,
  ) {}

  get phase(): RoomInfo["phase"] {
    if (!this.match) return "lobby";
    if (this.match.replay !== undefined) return "over";
    for (const { line, gone } of this.players) if (!line && !gone) return "waiting";
    return "playing";
  }

  get deserted(): boolean {
    const { game, speed = DEFAULTS.speed } = this.settings;
    const idle = this.idleTicks / game.ticksPerSecond;
    if (!this.claimed) return idle > UNCLAIMED_SECONDS * speed;
    return idle > IDLE_SECONDS || this.seated().length === 0;
  }

  /** Why this claim would get no seat. */
  objectionTo({ token, visit, watch }: Claim): Dismissal | undefined {
    const { viewFor, spectators } = this.settings.game;
    if (this.deserted) return "no-room";
    if (watch && viewFor && !spectators) return "no-spectators";
    if (watch) return this.spectators() < MOST_SPECTATORS ? undefined : "full";
    if (token === undefined) return this.freeSeat() === undefined ? "full" : undefined;
    const player = this.holderOf(token);
    if (!player) return "wrong-token";
    return visit === undefined || visit === player.visit ? undefined : "replaced";
  }

  /** Who now plays the seat that this token is for. */
  peek(token: string): SeatInfo["holder"] {
    const player = this.holderOf(token);
    return player ? this.infoOf(player.seat).holder : "none";
  }

  /** Gives the claim by which this line's page may return; or nothing, if it was sent away. */
  sit(line: Line, claim: Claim): Claim | undefined {
    const objection = this.objectionTo(claim);
    if (objection) return void line.dismiss(objection);
    const player = claim.watch ? this.add(SPECTATOR) : (this.holderOf(claim.token ?? "") ?? this.add(this.freeSeat()));
    if (claim.visit === undefined) player.visit++;
    const { match } = this;
    if (player.line) match?.disconnect(player.line);
    player.connect(line);
    const { token, visit } = player;
    line.send({ type: "welcome", token, visit, speed: this.settings.speed ?? DEFAULTS.speed });
    this.settle();
    if (match === this.match) match?.connect(line, player.seat);
    return claim.watch ? { watch: true } : { token, visit };
  }

  drop(line: Line): void {
    const player = this.playerOn(line);
    if (!player) return;
    this.hangUp(player);
    if (player.seat === SPECTATOR) this.players.delete(player);
    this.settle();
  }

  hear(line: Line, bytes: Uint8Array): void {
    const player = this.playerOn(line);
    if (!player?.afford(1)) return;
    const refusal = this.obey(player, line, bytes);
    if (refusal) player.refuse(refusal);
  }

  tick(): void {
    const before = this.phase;
    for (const player of this.players) {
      player.pass(1 / this.settings.game.ticksPerSecond);
      if (!player.gone && this.secondsLeftFor(player) <= 0) this.release(player);
    }
    const { match, phase } = this;
    if (match && phase === "playing") {
      match.step();
      const { replay } = match;
      if (replay !== undefined) for (const { line } of this.players) line?.send({ type: "replay", replay });
    }
    this.idleTicks = phase === "lobby" || phase === "over" ? this.idleTicks + 1 : 0;
    // While a match just goes on, there is no news of the room.
    if (before !== "playing" || this.phase !== "playing") this.settle();
  }

  /** Those who play, or may yet return to. */
  private seated(): Player[] {
    return [...this.players].filter(({ seat, gone }) => seat !== SPECTATOR && !gone);
  }

  private spectators(): number {
    return [...this.players].filter(({ seat }) => seat === SPECTATOR).length;
  }

  private playerAt(seat: number): Player | undefined {
    return [...this.players].find((player) => player.seat === seat);
  }

  private playerOn(line: Line): Player | undefined {
    return [...this.players].find((player) => player.line === line);
  }

  private holderOf(token: string): Player | undefined {
    return [...this.players].find((player) => player.seat !== SPECTATOR && player.holds(token));
  }

  private seatNumbers(): number[] {
    return Array.from({ length: this.settings.game.seats }, (_, seat) => seat);
  }

  /** A newcomer may relieve a bot; but not in a match with secrets, where it could be a rival come to look. */
  private freeSeat(): number | undefined {
    if (this.settings.game.viewFor && this.match && this.phase !== "over") return undefined;
    const seats = this.seatNumbers();
    return seats.find((seat) => !this.playerAt(seat)) ?? seats.find((seat) => this.playerAt(seat)?.gone);
  }

  private add(seat = SPECTATOR): Player {
    const former = seat === SPECTATOR ? undefined : this.playerAt(seat);
    if (former) this.players.delete(former);
    const player = new Player(seat);
    this.players.add(player);
    this.claimed ||= seat !== SPECTATOR;
    return player;
  }

  private secondsLeftFor({ secondsAway }: Player): number {
    return (this.settings.returnSeconds ?? DEFAULTS.returnSeconds) - secondsAway - ROUNDING;
  }

  private obey(player: Player, line: Line, bytes: Uint8Array): Refusal | undefined {
    if (bytes.length > MAX_MESSAGE_BYTES) return "too-large";
    const message = readClientMessage(bytes);
    if (!message) return "malformed";
    if (message.type === "ping") return void line.send({ type: "pong", at: message.at });
    if (message.type === "drift") return void (player.afford(REPAIR_COST) && this.match?.repair(line, message.tick));
    if (message.type === "leave") this.release(player);
    else if (player.seat === SPECTATOR) return "wrong-seat";
    else if (message.type === "command") return this.takeCommand(player, message.command);
    else if (message.type === "input") return this.takeChanges(player, message.changes);
    else if (message.type === "rematch") {
      if (this.phase !== "over") return "not-over";
      player.rematch = message.seats;
    } else if (!this.match) {
      if (this.seated().some(({ seat }) => seat < player.seat)) return "wrong-seat";
      this.start(false);
    }
    return void this.settle();
  }

  private takeCommand({ seat }: Player, sent: object): Refusal | undefined {
    const command = checkCommand(this.settings.game, sent, seat);
    if (typeof command === "string") return command;
    if (this.phase !== "playing") return "not-playing";
    return void this.match?.give(seat, command);
  }

  /** A command that is refused does not cost the others of its message. */
  private takeChanges({ seat }: Player, changes: readonly Change[]): Refusal | undefined {
    // A page runs ahead of the host, so its last input always crosses the end of the match.
    if (this.phase === "over") return undefined;
    let refusal: Refusal | undefined = this.match ? undefined : "not-playing";
    for (const [tick, sent] of changes) {
      const checked = sent.map((command) => checkCommand(this.settings.game, command, seat));
      refusal ??= checked.find((command) => typeof command === "string");
      this.match?.change(seat, [tick, checked.filter((command) => typeof command !== "string")]);
    }
    return refusal;
  }

  private hangUp(player: Player): void {
    if (player.line) this.match?.disconnect(player.line);
    player.line = undefined;
    player.rematch = undefined;
  }

  private release(player: Player): void {
    const { line, seat } = player;
    this.hangUp(player);
    player.gone = true;
    if (this.match && seat !== SPECTATOR) this.match.handToBot(seat);
    else this.players.delete(player);
    line?.dismiss("left");
  }

  /** Starts a match if one is due, and tells everyone where things stand. */
  private settle(): void {
    const seated = this.seated();
    const [wish, ...others] = new Set(seated.map(({ rematch }) => rematch));
    const isFull = seated.filter(({ line }) => line).length === this.settings.game.seats;
    if (this.match ? wish && others.length === 0 : isFull) this.start(wish === "swap");
    else this.showRoom();
  }

  private start(swap: boolean): void {
    const match = new HostedMatch(this.settings, ++this.matches);
    this.match = match;
    for (const player of this.players) {
      if (swap && player.seat !== SPECTATOR) player.seat = (player.seat + 1) % this.settings.game.seats;
      player.rematch = undefined;
    }
    for (const seat of this.seatNumbers()) if (this.playerAt(seat)?.gone ?? true) match.handToBot(seat);
    this.showRoom();
    for (const { line, seat } of this.players) if (line) match.connect(line, seat);
  }

  private infoOf(seat: number): SeatInfo {
    const player = this.playerAt(seat);
    if (!player || player.gone) return { holder: this.match ? "bot" : "none" };
    if (player.line) return { holder: "here", rematch: player.rematch };
    return { holder: "away", returnSeconds: Math.ceil(this.secondsLeftFor(player)) };
  }

  private showRoom(): void {
    const room = {
      match: Math.max(1, this.matches),
      phase: this.phase,
      seats: this.seatNumbers().map((seat) => this.infoOf(seat)),
      spectators: this.spectators(),
      pageUrl: this.settings.pageUrl,
    };
    for (const player of this.players) player.showRoom({ code: this.code, seat: player.seat, ...room });
  }
}
