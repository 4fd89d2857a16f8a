import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface NetworkProxy {
  readonly url: string;
  /** What the player was sent, a list of chunks for each TCP connection. */
  readonly received: readonly (readonly Buffer[])[];
  /** Breaks every connection, and takes no other until `mend`. */
  cut(): void;
  mend(): void;
  /** The present connections look open at both ends, and carry nothing more. */
  silence(): void;
  close(): void;
}

/** The network between one player and a host: it records, delays, breaks and falls silent. */
export async function openProxy(hostUrl: string, { delay = 0 } = {}): Promise<NetworkProxy> {
  const pairs = new Set<{ readonly near: Socket; readonly far: Socket; silent: boolean }>();
  const received: Buffer[][] = [];
  let down = false;
  const server = createServer({ noDelay: true }, (near) => {
    if (down) return near.destroy();
    const far = connect({ host: "127.0.0.1", port: Number(new URL(hostUrl).port), noDelay: true });
    const pair = { near, far, silent: false };
    const chunks: Buffer[] = [];
    pairs.add(pair);
    received.push(chunks);
    const later = (act: () => void): unknown => pair.silent || setTimeout(act, delay);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      from.on("data", (chunk) => later(() => to.write(chunk)));
      from.on("close", () => later(() => to.end()));
      from.on("error", () => from.destroy());
    }
    far.on("data", (chunk) => chunks.push(chunk));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function cut(): void {
    down = true;
    for (const { near, far } of pairs) for (const socket of [near, far]) socket.destroy();
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    received,
    cut,
    close() {
      cut();
      server.close();
    },
    mend() {
      down = false;
    },
    silence() {
      for (const pair of pairs) pair.silent = true;
    },
  };
}
