import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { freePort } from "../../../scripts/testing/servers.js";
import { startBareHost } from "./testing/players.js";

test("a host that is waiting for Redis says so at once", async () => {
  const silent = createServer().listen(0, "127.0.0.1");
  await once(silent, "listening");
  const port = await freePort();
  const failure = startBareHost({ port, redis: `redis://127.0.0.1:${silent.address().port}` }).catch(String);
  const [socket] = await once(silent, "connection");
  expect((await fetch(`http://127.0.0.1:${port}/`)).status).toBe(503);
  silent.close();
  socket.destroy();
  expect(await failure).toContain("Redis cannot be reached");
});
