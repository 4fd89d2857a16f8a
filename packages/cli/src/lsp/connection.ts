import { PassThrough, type Readable, type Writable } from "node:stream";
import { printable } from "@gridcade/diagnostics";
import {
  type Connection,
  createConnection,
  ErrorCodes,
  Message,
  type ResponseMessage,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node";
import { faultOfParams } from "./message-shapes.js";

const EXIT = JSON.stringify({ jsonrpc: "2.0", method: "exit" });
/** How long the server outlives input that ends in the middle of a message. */
const GRACE_MS = 5000;

interface Refusal {
  readonly code: number;
  readonly message: string;
}

/** A connection that keeps to the protocol's order of messages and answers malformed ones; the library does neither. */
export function connect(input: Readable, output: Writable): Connection {
  let stage: "new" | "serving" | "shut down" = "new";
  const feed = new PassThrough();
  const reader = new StreamMessageReader(feed);
  const writer = new StreamMessageWriter(output);

  function refusalOf(method: string, params: unknown): Refusal | undefined {
    if (method === "exit") return undefined;
    if (stage === "shut down") return { code: ErrorCodes.InvalidRequest, message: "the server has been shut down" };
    if (stage === "new" && method !== "initialize")
      return { code: ErrorCodes.ServerNotInitialized, message: "initialize must come first" };
    if (stage === "serving" && method === "initialize")
      return { code: ErrorCodes.InvalidRequest, message: "the server is initialized already" };
    const message = faultOfParams(method, params);
    return message === undefined ? undefined : { code: ErrorCodes.InvalidParams, message };
  }

  async function refuse(id: ResponseMessage["id"] | undefined, error: Refusal): Promise<void> {
    process.stderr.write(`gridcade lsp: ${printable(error.message)}\n`);
    if (id === undefined) return;
    const response: ResponseMessage = { jsonrpc: "2.0", id, error };
    // An editor that has gone cannot be told.
    await writer.write(response).catch(() => undefined);
  }

  reader.onError(({ message }) => refuse(null, { code: ErrorCodes.ParseError, message: `unreadable: ${message}` }));

  // The end of input takes its turn as an `exit`, so that all that came before it is answered.
  input.pipe(feed, { end: false });
  input.once("end", () => {
    feed.write(`Content-Length: ${EXIT.length}\r\n\r\n${EXIT}`);
    setTimeout(() => process.exit(stage === "shut down" ? 0 : 1), GRACE_MS);
  });

  return createConnection(reader, writer, {
    // One at a time: a request sees the text as it was when it was sent.
    maxParallelism: 1,
    messageStrategy: {
      handleMessage(message, next) {
        if (Message.isResponse(message)) return next(message);
        if (!Message.isRequest(message) && !Message.isNotification(message)) {
          const id = (message as Partial<ResponseMessage> | null)?.id ?? null;
          return refuse(id, { code: ErrorCodes.InvalidRequest, message: "a message needs a method" });
        }
        const id = Message.isRequest(message) ? message.id : undefined;
        const refusal = refusalOf(message.method, message.params);
        if (refusal) return refuse(id, refusal);
        if (id !== undefined && message.method === "initialize") stage = "serving";
        if (id !== undefined && message.method === "shutdown") stage = "shut down";
        return next(message);
      },
    },
  });
}
