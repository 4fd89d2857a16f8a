import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { NET_PATH } from "@gridcade/game-dungeon/protocol";
import { HostError } from "./host-error.js";
import { lanAddresses } from "./lan-addresses.js";
import { openRooms } from "./rooms.js";
import { routes } from "./routes.js";
import type { Settings } from "./settings.js";

export interface HostOptions extends Omit<Settings, "pageUrl"> {
  /** The folder of the built page. */
  readonly page: string;
  /** 0 takes a free one. */
  readonly port: number;
  readonly lan?: boolean;
  readonly redis?: string;
  /** Where players reach this process, if it is not where it listens. */
  readonly publicUrl?: string;
}

export interface Host {
  readonly localUrl: string;
  /** For other machines, the likeliest first. */
  readonly sharedUrls: readonly string[];
  close(): Promise<void>;
}

async function listen(server: Server, port: number, lan: boolean): Promise<number> {
  try {
    await once(server.listen(port, lan ? "0.0.0.0" : "127.0.0.1"), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "is taken by another program" : `cannot be opened (${message})`;
    throw new HostError(`Port ${port} ${cause}. Choose another with --port.`);
  }
}

/** The port is open before the rooms are, as they must be told which one it is. */
function notYet(_request: IncomingMessage, response: ServerResponse): void {
  response.writeHead(503, { "retry-after": "1", connection: "close" }).end("The host is starting.\n");
}

/** Serves the page, and its rooms under `net/`. */
export async function openHost({ page, port, lan = false, redis, publicUrl, ...settings }: HostOptions): Promise<Host> {
  const server = createServer(notYet);
  const bound = await listen(server, port, lan);
  const localUrl = `http://127.0.0.1:${bound}/`;
  const sharedUrls = publicUrl ? [publicUrl] : lan ? lanAddresses().map((at) => `http://${at}:${bound}/`) : [];
  const [pageUrl] = sharedUrls;
  try {
    const shared = redis === undefined ? undefined : await (await import("./redis.js")).shareThrough(redis);
    const rooms = await openRooms({ ...settings, pageUrl }, shared && { ...shared, ownUrl: pageUrl ?? localUrl });
    rooms.attach(server, "/");
    server.on("upgrade", ({ url = "" }, socket) => url.startsWith(`/${NET_PATH}/`) || socket.destroy());
    server.off("request", notYet).on("request", routes(page, rooms));
    return {
      localUrl,
      sharedUrls,
      async close() {
        server.close();
        await rooms.close();
        server.closeAllConnections();
      },
    };
  } catch (error) {
    server.close();
    throw error;
  }
}
