import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { findOrInstallRedis } from "../../../scripts/find-redis.js";
import { startRedis } from "../../../scripts/testing/servers.js";
import { failureOf, sitDown, startBareHost, startMatch, until } from "./testing/players.js";

const program = findOrInstallRedis();

async function forThisTest(starting) {
  const started = await starting;
  onTestFinished(() => started.stop());
  return started;
}

test.runIf(program)("a player joins through one process a room that another runs", async () => {
  const redis = await forThisTest(startRedis(program));
  const [first, second] = await Promise.all([1, 2].map(() => forThisTest(startBareHost({ redis: redis.url }))));
  const { shepherd, trapper, code } = await startMatch(first.url, second.url);
  await trapper.seesTicks();
  expect(await failureOf(second.url, { code })).toBe("full");
  expect(await failureOf(second.url, { code, token: "guess" })).toBe("wrong-token");

  await (await sitDown(second.url, { code, watch: true })).seesTicks();

  shepherd.link.close();
  await until(() => trapper.room.phase === "waiting");
  const back = await sitDown(second.url, { code, token: shepherd.link.token });
  await back.seesTicks();

  // The room was the first's: it dies with it, and the second goes on.
  await first.stop("SIGKILL");
  await until(() => trapper.statuses.includes("no-room"));
  expect(await failureOf(second.url, { code })).toBe("no-room");
  expect(await failureOf(second.url)).toBe("seated");
});

test.runIf(program)("a match outlives Redis, but a host does not start without it", async () => {
  const redis = await forThisTest(startRedis(program));
  const host = await forThisTest(startBareHost({ redis: redis.url }));
  const { shepherd, trapper } = await startMatch(host.url);
  await redis.stop();
  trapper.link.leave();
  await until(() => shepherd.other.holder === "bot");

  const error = await startBareHost({ redis: redis.url.replace("//", "//:hush@") }).catch(({ message }) => message);
  expect(error).toContain(`status 1:\nRedis cannot be reached at ${new URL(redis.url).host}`);
  expect(error).not.toContain("hush");
  await shepherd.seesTicks();
});

test.runIf(program)("a match outlives a Redis that refuses every write, and rooms open once it is well", async () => {
  const redis = await forThisTest(startRedis(program));
  const host = await startBareHost({ redis: redis.url });
  onTestFinished(() => expect(host.stop()).rejects.toThrow("The host goes on after an error: ReplyError: NOREPLICAS"));
  const [closing, other] = [await startMatch(host.url), await startMatch(host.url)];
  const keeper = new Redis(redis.url);
  onTestFinished(() => keeper.disconnect());
  await keeper.config("SET", "min-replicas-to-write", 1);
  closing.shepherd.link.leave();
  closing.trapper.link.leave();
  expect(await failureOf(host.url)).toBe("busy");
  await other.shepherd.seesTicks(10);

  await keeper.config("SET", "min-replicas-to-write", 0);
  expect(await failureOf(host.url)).toBe("seated");
  expect(other.shepherd.statuses).toEqual(["online"]);
});
