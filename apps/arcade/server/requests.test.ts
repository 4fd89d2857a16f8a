import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startBareHost, startMatch } from "./testing/players.js";

const page = mkdtempSync(join(tmpdir(), "gridcade-page-"));
const SCRIPT = "play();\n".repeat(1000);
let host: Awaited<ReturnType<typeof startBareHost>>;
beforeAll(async () => {
  writeFileSync(join(page, "index.html"), "<p>A page for the host to serve");
  writeFileSync(join(page, "empty.txt"), "");
  writeFileSync(join(page, "music.wav"), Buffer.alloc(16_000_000));
  writeFileSync(join(page, "game.js"), SCRIPT);
  host = await startBareHost({ page });
});
afterAll(async () => {
  await host.stop();
  rmSync(page, { recursive: true });
});

const UPGRADE = ["Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13"];
const KEY = "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==";

/** Sends a request as it is written, and breaks off at the first bytes of the answer. Gives its status, or 0. */
function statusOf(line, headers = [], body = "") {
  const socket = connect({ host: "127.0.0.1", port: Number(new URL(host.url).port) });
  socket.write([`${line} HTTP/1.1`, "Host: localhost", ...headers, "", body].join("\r\n"));
  return new Promise((resolve) => {
    socket.on("error", () => resolve(0)).on("close", () => resolve(0));
    socket.once("data", (bytes) => {
      resolve(Number(String(bytes).split(" ")[1]));
      socket.resetAndDestroy();
    });
  });
}

test.each([
  ["GET /", ["Range: bytes=10-5"], 416],
  ["GET /", ["Range: bytes=900-"], 416],
  ["GET /", ["Range: bytes=-5"], 206],
  ["GET /empty.txt", ["Range: bytes=0-0"], 416],
  ["GET /", ['If-Match: "another"'], 412],
  ["GET /%", [], 404],
  ["GET /%00", [], 404],
  ["GET //", [], 200],
  ["GET http://[/", [], 404],
  [`GET /${"long".repeat(300)}`, [], 404],
  ["GET /index.html/more", [], 404],
  ["DELETE /", [], 404],
  ["GET /net/seat", [], 400],
  ["GET /", [...UPGRADE, KEY], 0],
  ["GET /net/a/b", UPGRADE, 400],
  ["GET /net/%/%?sessionId=%", [...UPGRADE, KEY], 101],
  ["GET /net/a/BCDFG?sessionId=guess", [...UPGRADE, KEY], 101],
])("request %# gets its answer, and the host goes on", async (line, headers, status) => {
  expect(await statusOf(line, headers)).toBe(status);
  expect(await statusOf("GET /")).toBe(200);
});

test("text is sent compressed, unless a range of it is asked for", async () => {
  const whole = await fetch(`${host.url}game.js`, { headers: { "Accept-Encoding": "gzip" } });
  expect([whole.headers.get("Content-Encoding"), await whole.text()]).toEqual(["gzip", SCRIPT]);
  const part = await fetch(`${host.url}game.js`, { headers: { "Accept-Encoding": "gzip", Range: "bytes=8-" } });
  expect([part.headers.get("Content-Encoding"), await part.text()]).toEqual([null, SCRIPT.slice(8)]);
});

test("a match goes on through a download and a request for a seat that are broken off", async () => {
  const { shepherd } = await startMatch(host.url);
  expect(await statusOf("GET /music.wav")).toBe(200);
  const headers = ["Content-Type: application/json", "Content-Length: 100", "Expect: 100-continue"];
  expect(await statusOf("POST /net/seat", headers, "{")).toBe(100);
  await shepherd.seesTicks();
  expect(shepherd.statuses).toEqual(["online"]);
});
