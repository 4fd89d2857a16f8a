import { type Command, invadersForTwo } from "@gridcade/game-invaders/rules";
import { requestFor } from "../../../netplay/src/client/ask-host.js";
import { InputSender } from "../../../netplay/src/client/input-sender.js";
import { openLink } from "../../../netplay/src/client/link.js";
import { PING_EVERY_MS } from "../../../netplay/src/client/ping-meter.js";
import {
  type ClientMessage,
  decodeMessage,
  encodeMessage,
  type HostMessage,
} from "../../../netplay/src/protocol/messages.js";

/** How far a page on a good link runs ahead of its host. */
const LEAD_TICKS = 8;

/**
 * Sends what a page of Invaders would, over the page's own link, from a script. It runs no rules: two hundred that did
 * would take the processor from the host that is measured.
 */
export function seatScript(
  url: string,
  code: string | undefined,
  script: readonly Command[][],
  faults: string[],
): Promise<{ readonly code: string; close(): void }> {
  return new Promise((resolve, reject) => {
    const send = (message: ClientMessage): void => link.send(encodeMessage(message));
    const sender = new InputSender(invadersForTwo.ticksPerSecond, send);
    const pings = setInterval(() => send({ type: "ping", at: Math.round(performance.now()) }), PING_EVERY_MS);
    let tick = 0;
    function close(): void {
      clearInterval(pings);
      link.close();
    }
    const link = openLink(
      url,
      { ...requestFor(invadersForTwo), code },
      {
        onMessage(bytes) {
          const message = decodeMessage(bytes) as HostMessage;
          if (message.type === "room") resolve({ code: message.room.code, close });
          else if (message.type === "refused") faults.push(`a message was refused as ${message.reason}`);
          else if (message.type === "ticks")
            while (tick < message.tick) sender.give(++tick + LEAD_TICKS, script[tick % script.length] ?? []);
        },
        onDrop: () => faults.push("a link dropped"),
        onEnd(error) {
          faults.push(error.message);
          close();
          reject(error);
        },
      },
    );
  });
}
