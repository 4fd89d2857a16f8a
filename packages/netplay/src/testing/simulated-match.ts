import { chance, createRandom, nextInt, pick } from "@gridcade/random";
import { hashState, verifyReplay } from "@gridcade/render-loop";
import { MatchClient } from "../client/match-client.js";
import { PING_EVERY_MS } from "../client/ping-meter.js";
import { checkGame } from "../game.js";
import { Table } from "../host/table.js";
import { encodeMessage } from "../protocol/messages.js";
import { chase } from "./games.js";

/** One direction of a TCP connection: each message takes its own time, and none overtakes another. */
class Pipe {
  queue = [];
  stalledUntil = 0;
  put(due, deliver) {
    this.queue.push({ due, deliver });
  }
  flow(now) {
    while (now >= this.stalledUntil && this.queue[0]?.due <= now) this.queue.shift().deliver();
  }
}

/** A host's table and its pages, as they ship, on a clock that is moved by hand and links that are made up. */
export function simulatedRoom({ game, setup, seed = "room" }) {
  const random = createRandom(seed, "links");
  const table = new Table("BCDFG", { game: checkGame(game), setup, seed });
  const pages = [];
  let [now, hostTicks] = [0, 0];

  /** `skew` is how much faster the page's clock runs than the host's. */
  function join({ delay = 0, jitter = 0, skew = 0, frameMs = 16, watch, input, game: own = game } = {}) {
    const epoch = nextInt(random, 0, 1e6);
    const due = () => now + page.delay + nextInt(random, 0, jitter);
    let [claim, line, up, down] = [{ watch }];
    const page = {
      delay,
      events: [],
      drifts: [],
      refusals: [],
      sentBytes: 0,
      backAt: undefined,
      /** As a hidden tab, which has no frames. */
      hidden: false,
      stall(milliseconds, ways = "both") {
        if (ways !== "down") up.stalledUntil = now + milliseconds;
        if (ways !== "up") down.stalledUntil = now + milliseconds;
      },
      /** What is on its way is lost. With `reloads`, so is all that the page knew but its token. */
      drop(milliseconds, reloads = false) {
        table.drop(line);
        [up, down] = [new Pipe(), new Pipe()];
        page.client.dropped();
        page.backAt = now + milliseconds;
        if (reloads) page.client = load();
      },
      pass() {
        if (now >= page.backAt) connect();
        up.flow(now);
        down.flow(now);
        if ((now + epoch) % frameMs === 0 && !page.hidden) page.client.frame();
        if ((now + epoch) % PING_EVERY_MS === 0) page.client.ping();
      },
    };
    function load() {
      return new MatchClient({
        game: checkGame(own),
        input,
        now: () => epoch + now * (1 + skew),
        send(bytes) {
          page.sentBytes += bytes.length;
          up.put(due(), () => table.hear(line, bytes));
        },
        onView: (_, events) => page.events.push(...events),
        onDrift: (drift) => page.drifts.push(drift),
        onRefused: (reason) => page.refusals.push(reason),
      });
    }
    function connect() {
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
      claim = table.sit(line, claim);
    }
    page.client = load();
    connect();
    pages.push(page);
    return page;
  }

  return {
    table,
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
function restlessPlayer(random) {
  let [held, shouts] = [undefined, 0];
  return {
    sample() {
      const before = held;
      if (chance(random, 0.08)) held = pick(random, ["left", "right", undefined]);
      return [
        ...(held ? [{ action: held, pressed: held !== before }] : []),
        ...(chance(random, 0.05) ? [{ action: "jump", pressed: true }] : []),
        ...(chance(random, 0.03) ? [{ shout: ++shouts }] : []),
      ];
    },
  };
}

/**
 * One match of 2 to 8 players and perhaps a spectator, with 0 to 250 ms of delay each way, jitter, stalls, drops and
 * reloads. Gives what went wrong, and how much it went through.
 */
export function playOnBadLinks(seed) {
  const random = createRandom(seed, "match");
  const game = chase(pick(random, [2, 2, 2, 3, 4, 8]));
  const room = simulatedRoom({ game, setup: { ticks: nextInt(random, 300, 900) }, seed: `match-${seed}` });
  const link = () => ({
    delay: nextInt(random, 0, 250),
    jitter: pick(random, [0, 10, 40, 100]),
    skew: nextInt(random, -10, 10) / 1000,
    frameMs: pick(random, [7, 16, 17, 33]),
  });
  for (let seat = 0; seat < game.seats; seat++) room.join({ ...link(), input: restlessPlayer(random) });
  if (chance(random, 0.3)) room.join({ ...link(), watch: true });
  const seen = { stalls: 0, drops: 0, shouts: 0 };
  const reloaded = new Set();
  while (room.now < 300_000 && room.pages.some(({ client }) => !client.replay)) {
    room.pass(100);
    const page = pick(random, room.pages);
    if (page.backAt !== undefined) continue;
    if (chance(random, 0.03)) {
      page.stall(nextInt(random, 100, 2500), pick(random, ["up", "down", "both"]));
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
    const verdict = replay && verifyReplay(game, replay);
    const shouts = page.events.map(({ seat, shout }) => `${seat} ${shout}`);
    seen.shouts += shouts.length;
    const found = {
      "has no replay that verifies": !verdict?.ok,
      "has another replay than the first": replay?.hashes.at(-1) !== room.pages[0].client.replay?.hashes.at(-1),
      "does not end with the host's hash": !verdict || hashState(follower.view) !== hashState(verdict.state),
      drifted: page.drifts.length > 0,
      "was given an event twice": !reloaded.has(page) && new Set(shouts).size < shouts.length,
      "was refused": page.refusals.length > 0,
    };
    return Object.keys(found).flatMap((fault) => (found[fault] ? `seed ${seed}: page ${place} ${fault}` : []));
  });
  return { faults, ...seen };
}
