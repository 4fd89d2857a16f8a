import { expect, onTestFinished, test, vi } from "vitest";
import { lanAddresses } from "./lan-addresses.js";
import { readFlags } from "./read-flags.js";

test.each([
  ["--port", 0, 65_535],
  ["--max-rooms", 1, 10_000],
  ["--return-seconds", 1, 3600],
  ["--speed", 1, 100],
])("%s goes from %i to %i", (flag, least, most) => {
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  vi.spyOn(process, "exit").mockImplementation((status) => {
    throw new Error(`status ${status}`);
  });
  onTestFinished(() => void vi.restoreAllMocks());
  const name = flag.slice(2).replace(/-(.)/, (_, letter) => letter.toUpperCase());
  for (const value of [least, most]) expect(readFlags("host", [`${flag}=${value}`])[name]).toBe(value);
  for (const value of [least - 1, most + 1]) expect(() => readFlags("host", [`${flag}=${value}`])).toThrow("status 2");
});

test("the address offered first is that of the home network", () => {
  const at = (address, more = {}) => ({ address, family: "IPv4", internal: false, ...more });
  const interfaces = {
    lo: [at("127.0.0.1", { internal: true })],
    docker0: [at("172.17.0.1")],
    eth0: [at("169.254.3.4"), at("10.0.0.7")],
    wlan0: [at("fe80::1", { family: "IPv6" }), at("192.168.1.20")],
  };
  expect(lanAddresses(interfaces)).toEqual(["192.168.1.20", "10.0.0.7", "172.17.0.1"]);
});
