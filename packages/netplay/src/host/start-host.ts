import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import compression from "compression";
import express, { type ErrorRequestHandler } from "express";
import { HostError } from "./host-error.js";
import { lanAddresses } from "./lan-addresses.js";
import { isNetUrl, netRoutes } from "./net-routes.js";
import { openRooms, settingsOf } from "./rooms.js";
import { checkRanges, type HostedGame, type RoomOptions } from "./settings.js";

/** Colyseus's usual one. */
export const DEFAULT_PORT = 2567;

export interface HostOptions extends RoomOptions {
  /** 2567 by default; 0 takes a free one. */
  readonly port?: number;
  /** Listens on every IPv4 interface, and not on `127.0.0.1` alone. */
  readonly lan?: boolean;
  /** A folder to serve: the built page, or a site of several. */
  readonly page?: string;
  /** Shares rooms with the other processes that use this Redis. */
  readonly redis?: string;
  /** Where players reach this process, if it is not where it listens. */
  readonly publicUrl?: string;
  /** Other sites whose pages may ask for a seat, such as `https://example.org`. Those of loopback always may. */
  readonly origins?: readonly string[];
}

export interface Host {
  /** On this machine. */
  readonly url: string;
  /** For other machines, the likeliest first. */
  readonly sharedUrls: readonly string[];
  /** Tells the players, and stops. */
  close(): Promise<void>;
}

async function listen(server: Server, port: number, lan: boolean): Promise<number> {
  try {
    await once(server.listen(port, lan ? "0.0.0.0" : "127.0.0.1"), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "is taken by another program" : `cannot be opened (${message})`;
    throw new HostError(`Port ${port} ${cause}. Choose another port.`);
  }
}

/** The port is open before the rooms are, as they must be told which one it is. */
function notYet(_request: IncomingMessage, response: ServerResponse): void {
  response.writeHead(503, { "retry-after": "1", connection: "close" }).end("The host is starting.\n");
}

/** Express's own would show a visitor the stack, and print it for a mere bad range. It knows this by its four parameters. */
const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
  const { status = 500 } = error;
  if (status >= 500) console.error("A request failed:", error);
  if (response.headersSent) response.destroy();
  else response.sendStatus(status);
};

/** @throws TypeError for what is not the address of a web page. */
export function siteUrlOf(text: string): string {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new TypeError("A public URL starts with http:// or https://.");
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/?$/, "/");
}

/**
 * Runs matches of a game, or of several `games`, for pages that call `joinMatch`.
 *
 * @example const { url, close } = await startHost({ game, port: 2567 });
 */
export async function startHost<State, Command, Setup, Event, SeatView>(
  options: HostOptions &
    (HostedGame<State, Command, Setup, Event, SeatView> | { readonly games: readonly HostedGame[] }),
): Promise<Host> {
  const { port = DEFAULT_PORT, lan = false, page, redis, origins } = options;
  checkRanges(options);
  const games = settingsOf("games" in options ? options.games : [options], options);
  const publicUrl = options.publicUrl && siteUrlOf(options.publicUrl);
  const server = createServer(notYet);
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket))));
  const bound = await listen(server, port, lan);
  const url = `http://127.0.0.1:${bound}/`;
  const sharedUrls = publicUrl ? [publicUrl] : lan ? lanAddresses().map((at) => `http://${at}:${bound}/`) : [];
  const [siteUrl] = sharedUrls;
  const rooms = await openRooms(games, redis ? { redis, ownUrl: siteUrl ?? url } : undefined).catch((error) => {
    server.close();
    throw error;
  });
  rooms.attach(server, isNetUrl);
  server.on("upgrade", (request, socket) => isNetUrl(request.url ?? "") || socket.destroy());
  const routes = express().disable("x-powered-by");
  const names = games.map(({ game }) => game.name);
  routes.use(netRoutes({ games: async () => names, rooms: async () => rooms, siteUrl, origins }));
  // A range counts the bytes of the file as it is stored.
  const compress = compression({
    filter: (request, response) => !request.headers.range && compression.filter(request, response),
  });
  if (page) routes.use(compress, express.static(page));
  server.off("request", notYet).on("request", routes.use(answerError));

  let closing: Promise<void> | undefined;
  async function close(): Promise<void> {
    server.close();
    await rooms.close();
    for (const socket of sockets) socket.destroy();
  }
  return { url, sharedUrls, close: () => (closing ??= close()) };
}
