import type { MatchMakerDriver, Presence } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import { HostError } from "./host-error.js";

const CONNECT_MS = 5000;

/** Colyseus's own presence and driver, once Redis is known to answer: left to themselves they would wait for ever. */
export async function shareThrough(
  redisUrl: string,
): Promise<{ readonly presence: Presence; readonly driver: MatchMakerDriver }> {
  // The host alone is ever printed, as the URL may hold a password.
  const { host } = new URL(redisUrl);
  // Colyseus leaves some calls unawaited. They wait out an outage, since nothing would make a failed one again.
  const redis = new Redis(redisUrl, { maxRetriesPerRequest: null });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      redis.once("ready", resolve).on("error", reject);
      timer = setTimeout(() => reject(new Error("no answer")), CONNECT_MS);
    });
  } catch (error) {
    redis.disconnect();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new HostError(
      `Redis cannot be reached at ${host} (${message || code}). Start it, or do without: one process needs none.`,
    );
  } finally {
    clearTimeout(timer);
  }
  return { driver: new RedisDriver(redis), presence: new RedisPresence(redis.duplicate()) };
}
