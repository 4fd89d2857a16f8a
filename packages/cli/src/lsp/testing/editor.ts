// An editor's side of the protocol, written without the server's library so that it checks the bytes on the wire.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import type { ClientCapabilities, Diagnostic, Position, TextEdit } from "vscode-languageserver";

/** From source, each server would take two seconds to start. */
const BUNDLE = fileURLToPath(new URL("../../../dist/cli.js", import.meta.url));

interface Incoming {
  readonly id?: number | null;
  readonly method?: string;
  readonly params?: { uri?: string; version?: number; diagnostics?: Diagnostic[] };
  readonly result?: unknown;
  readonly error?: { code: number; message: string };
}

export function frame(body: string | object): string {
  const text = typeof body === "string" ? body : JSON.stringify({ jsonrpc: "2.0", ...body });
  return `Content-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}`;
}

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  const starts = [0, ...[...text.matchAll(/\r\n?|\n/g)].map(({ index, 0: ending }) => index + ending.length)];
  const offsetOf = ({ line, character }: Position): number => (starts[line] ?? text.length) + character;
  return edits
    .toSorted((a, b) => offsetOf(b.range.start) - offsetOf(a.range.start))
    .reduce(
      (now, { range, newText }) => now.slice(0, offsetOf(range.start)) + newText + now.slice(offsetOf(range.end)),
      text,
    );
}

export class Editor {
  readonly server;
  readonly exited: Promise<number | null>;
  private readonly inbox: Incoming[] = [];
  private unread = Buffer.alloc(0);
  private gone = false;
  private wake = (): void => undefined;
  private lastId = 0;

  constructor(flags: readonly string[] = ["--stdio"]) {
    this.server = spawn(process.execPath, [BUNDLE, "lsp", ...flags], { stdio: ["pipe", "pipe", "ignore"] });
    this.server.stdout.on("data", (bytes: Buffer) => this.read(bytes));
    this.exited = once(this.server, "close").then(([code]) => {
      this.gone = true;
      this.wake();
      return code;
    });
    onTestFinished(() => void this.server.kill());
  }

  static async start(capabilities: ClientCapabilities = {}): Promise<Editor> {
    const editor = new Editor();
    await editor.request("initialize", { processId: process.pid, rootUri: null, capabilities });
    editor.notify("initialized", {});
    return editor;
  }

  send(body: string | object): void {
    this.server.stdin.write(frame(body));
  }

  notify(method: string, params?: unknown): void {
    this.send({ method, params });
  }

  request(method: string, params?: unknown): Promise<Incoming> {
    const id = ++this.lastId;
    this.send({ id, method, params });
    return this.next((message) => message.id === id && !message.method);
  }

  async ask(what: string, uri: string, params: object = {}): Promise<unknown> {
    const { result, error } = await this.request(`textDocument/${what}`, { textDocument: { uri }, ...params });
    if (error) throw new Error(error.message);
    return result;
  }

  open(uri: string, text: string): Promise<Diagnostic[]> {
    this.notify("textDocument/didOpen", { textDocument: { uri, languageId: "tdl", version: 1, text } });
    return this.diagnostics(uri, 1);
  }

  async diagnostics(uri: string, version?: number): Promise<Diagnostic[]> {
    const { params } = await this.next(({ params }) => params?.uri === uri && params.version === version);
    return params?.diagnostics as Diagnostic[];
  }

  /** Takes the first message that matches, and waits for one if need be. */
  async next(matches: (message: Incoming) => boolean): Promise<Incoming> {
    while (!this.inbox.some(matches)) {
      if (this.gone) throw new Error("the server has stopped");
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    return this.inbox.splice(this.inbox.findIndex(matches), 1)[0] as Incoming;
  }

  private read(bytes: Buffer): void {
    this.unread = Buffer.concat([this.unread, bytes]);
    for (let split = this.unread.indexOf("\r\n\r\n"); split >= 0; split = this.unread.indexOf("\r\n\r\n")) {
      const header = this.unread.toString("latin1", 0, split);
      if (!/^Content-Length: \d+$/.test(header)) throw new Error(`stdout holds more than messages: ${header}`);
      const end = split + 4 + Number(header.split(" ")[1]);
      if (this.unread.length < end) break;
      this.inbox.push(JSON.parse(this.unread.toString("utf8", split + 4, end)));
      this.unread = this.unread.subarray(end);
    }
    this.wake();
  }
}
