import { expect, test } from "vitest";
import { MAX_HOST_MESSAGE_BYTES, readHostMessage } from "./from-host.js";

const read = (text) => readHostMessage(new TextEncoder().encode(text));

test.each([
  "<html>",
  "null",
  '{"type":"room"}',
  '{"type":"welcome","token":"a","visit":1,"speed":0}',
  '{"type":"ticks","tick":2,"changes":[[1,0,[null]]]}',
])("%s is no message", (text) => {
  expect(read(text)).toBeUndefined();
});

test("the address to share is a web page's", () => {
  const room = { code: "BCDFG", seat: 0, match: 1, phase: "lobby", seats: [{ holder: "here" }], spectators: 0 };
  const sharing = (pageUrl) => read(JSON.stringify({ type: "room", room: { ...room, pageUrl } }));
  expect(sharing("http://localhost/").room.pageUrl).toBe("http://localhost/");
  expect(sharing("javascript:void 0")).toBeUndefined();
});

test("a message of 16 MiB is read, and one byte more is not", () => {
  expect(read('{"type":"pong","at":1}'.padEnd(MAX_HOST_MESSAGE_BYTES))).toEqual({ type: "pong", at: 1 });
  expect(read('{"type":"pong","at":1}'.padEnd(MAX_HOST_MESSAGE_BYTES + 1))).toBeUndefined();
});
