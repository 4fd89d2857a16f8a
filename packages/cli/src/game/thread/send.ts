import { parentPort } from "node:worker_threads";
import type { Message } from "../messages.js";

/** It arrives at once, even while this thread stays busy. */
export function send(message: Message): void {
  parentPort?.postMessage(message);
}
