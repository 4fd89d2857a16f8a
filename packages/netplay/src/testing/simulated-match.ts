import { chance, createRandom, nextInt, pick, type Random } from "@gridcade/random";
import { hashState, verifyReplay } from "@gridcade/render-loop";
import type { Drift } from "../client/match.js";
import { type ClientOptions, MatchClient } from "../client/match-client.js";
import { PING_EVERY_MS } from "../client/ping-meter.js";
import { type AnyGame, checkGame } from "../game.js";
import type { Line } from "../host/player.js";
import { Table } from "../host/table.js";
import { type Claim, encodeMessage, type Refusal } from "../protocol/messages.js";
import { type Chase, type Command, chase, type Shout } from "./chase.js";

/** One direction of a TCP connection: each message takes its own time, and none overtakes another. */
class Pipe {
  readonly queue: { readonly due: number; deliver(): void }[] = [];
  stalledUntil = 0;
  put(due: number, deliver: () => void): void {
    this.queue.push({ due, deliver });
  }
  flow(now: number): void {
    while (now >= this.stalledUntil && this.queue[0] && this.queue[0].due <= now) this.queue.shift()?.deliver();
  }
}

interface PageOptions {
  /** Milliseconds each way, and the most that a message may take beyond that. */
  readonly delay?: number;
  readonly jitter?: number;
  /** How much faster the page's clock runs than the host's. */
  readonly skew?: number;
  readonly frameMs?: number;
  readonly watch?: boolean;
  readonly input?: ClientOptions["input"];
  /** Rules that differ from the host's. */
  readonly game?: Chase;
}

interface Page {
  client: MatchClient;
  delay: number;
  readonly events: Shout[];
  readonly drifts: Drift[];
  readonly refusals: Refusal[];
  /** When a page that has dropped will be back. */
  backAt?: number;
  /** As a hidden tab, which has no frames. */
  hidden: boolean;
  stall(milliseconds: number, ways?: "up" | "down" | "both"): void;
  /** What is on its way is lost. With `reloads`, so is all that the page knew but its token. */
  drop(milliseconds: number, reloads?: boolean): void;
  pass(): void;
}

interface SimulatedRoom {
  readonly pages: readonly Page[];
  readonly now: number;
  join(options?: PageOptions): Page;
  pass(milliseconds: number): void;
}

/** A host's table and its pages, as they ship, on a clock that is moved by hand and links that are made up. */
export function simulatedRoom(options: { game: Chase; setup: { ticks: number }; seed?: string }): SimulatedRoom {
  const { game, setup, seed = "room" } = options;
  const random = createRandom(seed, "links");
  const table = new Table("BCDFG", { game: checkGame(game as AnyGame), setup, seed });
  const pages: Page[] = [];
  let [now, hostTicks] = [0, 0];

  function join({
    delay = 0,
    jitter = 0,
    skew = 0,
    frameMs = 16,
    watch,
    input,
    game: own = game,
  }: PageOptions = {}): Page {
    const epoch = nextInt(random, 0, 1e6);
    const due = () => now + page.delay + nextInt(random, 0, jitter);
    let claim: Claim = { watch };
    let line: Line;
    let [up, down] = [new Pipe(), new Pipe()];
    const page: Page = {
      client: load(),
      delay,
      events: [],
      drifts: [],
      refusals: [],
      hidden: false,
      stall(milliseconds, ways = "both") {
        if (ways !== "down") up.stalledUntil = now + milliseconds;
        if (ways !== "up") down.stalledUntil = now + milliseconds;
      },
      drop(milliseconds, reloads = false) {
        table.drop(line);
        [up, down] = [new Pipe(), new Pipe()];
        page.client.dropped();
        page.backAt = now + milliseconds;
        if (reloads) page.client = load();
      },
      pass() {
        if (page.backAt !== undefined && now >= page.backAt) connect();
        up.flow(now);
        down.flow(now);
        if ((now + epoch) % frameMs === 0 && !page.hidden) page.client.frame();
        if ((now + epoch) % PING_EVERY_MS === 0) page.client.ping();
      },
    };
    function load(): MatchClient {
      return new MatchClient({
        game: checkGame(own as AnyGame),
        input,
        now: () => epoch + now * (1 + skew),
        send(bytes) {
          up.put(due(), () => table.hear(line, bytes));
        },
        onView: (_, events) => page.events.push(...(events as Shout[])),
        onDrift: (drift) => page.drifts.push(drift),
        onRefused: (reason) => page.refusals.push(reason),
      });
    }
    function connect(): void {
      [up, down, page.backAt] = [new Pipe(), new Pipe(), undefined];
      line = {
        send(message) {
          const bytes = encodeMessage(message);
          down.put(due(), () => {
            if (!page.client.hear(bytes)) throw new Error(`the page refuses ${JSON.stringify(message).slice(0, 200)}`);
          });
        },
        dismiss(reason) {
          throw new Error(`a page was sent away: ${reason}`);
        },
      };
      claim = table.sit(line, claim) ?? claim;
    }
    connect();
    pages.push(page);
    return page;
  }

  return {
    pages,
    join,
    get now() {
      return now;
    },
    pass(milliseconds) {
      for (const end = now + milliseconds; now < end; now++) {
        for (const page of pages) page.pass();
        for (; hostTicks < (now * game.ticksPerSecond) / 1000; hostTicks++) table.tick();
      }
    },
  };
}

/** Holds a key for a while, taps another, and shouts numbers that never repeat. */
function restlessPlayer(random: Random): { sample(): Command[] } {
  let held: Command["action"];
  let shouts = 0;
  return {
    sample() {
      const before = held;
      if (chance(random, 0.08)) held = pick(random, ["left", "right", undefined] as const);
      return [
        ...(held ? [{ action: held, pressed: held !== before }] : []),
        ...(chance(random, 0.05) ? [{ action: "jump" as const, pressed: true }] : []),
        ...(chance(random, 0.03) ? [{ shout: ++shouts }] : []),
      ];
    },
  };
}

/**
 * One match of 2 to 8 players and perhaps a spectator, with 0 to 250 ms of delay each way, jitter, stalls, drops and
 * reloads. Gives what went wrong, and how much it went through.
 */
export function playOnBadLinks(seed: number): { faults: string[]; stalls: number; drops: number; shouts: number } {
  const random = createRandom(seed, "match");
  const game = chase(pick(random, [2, 2, 2, 3, 4, 8]));
  const room = simulatedRoom({ game, setup: { ticks: nextInt(random, 300, 900) }, seed: `match-${seed}` });
  const link = (): PageOptions => ({
    delay: nextInt(random, 0, 250),
    jitter: pick(random, [0, 10, 40, 100]),
    skew: nextInt(random, -10, 10) / 1000,
    frameMs: pick(random, [7, 16, 17, 33]),
  });
  for (let seat = 0; seat < game.seats; seat++) room.join({ ...link(), input: restlessPlayer(random) });
  if (chance(random, 0.3)) room.join({ ...link(), watch: true });
  const seen = { stalls: 0, drops: 0, shouts: 0 };
  const reloaded = new Set<Page>();
  while (room.now < 300_000 && room.pages.some(({ client }) => !client.replay)) {
    room.pass(100);
    const page = pick(random, room.pages);
    if (page.backAt !== undefined) continue;
    if (chance(random, 0.03)) {
      page.stall(nextInt(random, 100, 2500), pick(random, ["up", "down", "both"] as const));
      seen.stalls++;
    } else if (chance(random, 0.015)) {
      const reloads = chance(random, 0.5);
      if (reloads) reloaded.add(page);
      page.drop(nextInt(random, 50, 3000), reloads);
      seen.drops++;
    }
  }

  const faults = room.pages.flatMap((page, place) => {
    const { replay, follower } = page.client;
    const verdict = replay && verifyReplay(game as AnyGame, replay as never);
    const shouts = page.events.map(({ seat, shout }) => `${seat} ${shout}`);
    seen.shouts += shouts.length;
    const found = {
      "has no replay that verifies": !verdict?.ok,
      "has another replay than the first": replay?.hashes.at(-1) !== room.pages[0]?.client.replay?.hashes.at(-1),
      "does not end with the host's hash": !verdict?.ok || hashState(follower?.view) !== hashState(verdict.state),
      drifted: page.drifts.length > 0,
      "was given an event twice": !reloaded.has(page) && new Set(shouts).size < shouts.length,
      "was refused": page.refusals.length > 0,
    };
    return Object.entries(found).flatMap(([fault, holds]) => (holds ? `seed ${seed}: page ${place} ${fault}` : []));
  });
  return { faults, ...seen };
}
