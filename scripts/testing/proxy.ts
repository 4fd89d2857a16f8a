import { once } from "node:events";
import { connect, createServer } from "node:net";

/** The network between one player and a host: it records, delays, breaks and falls silent. */
export async function openProxy(hostUrl, { delay = 0 } = {}) {
  const pairs = new Set();
  /** What the player was sent, a list of chunks for each TCP connection. */
  const received = [];
  let down = false;
  const server = createServer({ noDelay: true }, (near) => {
    if (down) return near.destroy();
    const far = connect({ host: "127.0.0.1", port: Number(new URL(hostUrl).port), noDelay: true });
    const pair = { near, far, silent: false };
    const chunks = [];
    pairs.add(pair);
    received.push(chunks);
    const later = (act) => pair.silent || setTimeout(act, delay);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (chunk) => later(() => to.write(chunk)));
      from.on("close", () => later(() => to.end()));
      from.on("error", () => from.destroy());
    }
    far.on("data", (chunk) => chunks.push(chunk));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function cut() {
    down = true;
    for (const { near, far } of pairs) for (const socket of [near, far]) socket.destroy();
  }
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    received,
    /** Breaks every connection, and takes no other until `mend`. */
    cut,
    close() {
      cut();
      server.close();
    },
    mend() {
      down = false;
    },
    /** The present connections look open at both ends, and carry nothing more. */
    silence() {
      for (const pair of pairs) pair.silent = true;
    },
  };
}
