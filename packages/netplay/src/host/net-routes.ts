import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { seatRequestSchema } from "../protocol/from-page.js";
import { HOST_PATH, NET_PATH, PROTOCOL_VERSION, SEAT_PATH } from "../protocol/messages.js";
import type { Rooms } from "./rooms.js";

/** A request for a room may hold its setup, which may hold a level. */
export const MAX_REQUEST_BYTES = 256 * 1024;

/** Each page of a site finds the host in its own folder. */
const NET_URL = new RegExp(`^/((?:[\\w~-][\\w.~-]*/)*?)(${NET_PATH}/[^?]*)`);
const LOOPBACK_ORIGIN = /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/;

export const isNetUrl = (url: string): boolean => NET_URL.test(url);

export interface NetRoutesOptions {
  readonly games: () => Promise<readonly string[]>;
  readonly rooms: () => Promise<Pick<Rooms, "answer">>;
  /** The site's address for other machines. */
  readonly siteUrl?: string;
  readonly origins?: readonly string[];
}

type Middleware = (request: IncomingMessage, response: ServerResponse, next: (error?: unknown) => void) => void;

/** Answers a page that asks which games are hosted, or for a seat. */
export function netRoutes({ games, rooms, siteUrl, origins = [] }: NetRoutesOptions): Middleware {
  async function askForSeat(request: IncomingMessage, folder: string): Promise<[status: number, body: object]> {
    const { "content-type": type = "", "content-length": length } = request.headers;
    // Another site's page cannot send this type without asking first.
    if (request.method !== "POST" || !type.startsWith("application/json"))
      return [400, { error: "a seat is asked for by a POST of application/json" }];
    if (!(Number(length) <= MAX_REQUEST_BYTES))
      return [413, { error: `a request needs a Content-Length of ${MAX_REQUEST_BYTES} at most` }];
    const body = (await json(request).catch(() => undefined)) as { version?: unknown } | undefined;
    if (typeof body?.version === "number" && body.version !== PROTOCOL_VERSION) return [200, { failure: "version" }];
    const asked = seatRequestSchema.safeParse(body).data;
    if (!asked) return [400, { error: "a request is JSON: { version, game, rulesVersion, code?, token? }" }];
    return [200, await (await rooms()).answer(asked, siteUrl && siteUrl + folder)];
  }

  return (request, response, next) => {
    const [, folder = "", path] = NET_URL.exec(request.url ?? "") ?? [];
    if (path !== SEAT_PATH && path !== HOST_PATH) return next();
    const { origin = "" } = request.headers;
    if (origins.includes(origin) || LOOPBACK_ORIGIN.test(origin))
      response
        .setHeader("Access-Control-Allow-Origin", origin)
        .setHeader("Access-Control-Allow-Headers", "content-type");
    const send = ([status, body]: [number, object]): void => {
      response.statusCode = status;
      // The next request comes after a failure of the network, which a kept connection would not have survived.
      response.setHeader("Content-Type", "application/json").setHeader("Connection", "close");
      response.end(JSON.stringify(body));
    };
    if (path === HOST_PATH || request.method === "OPTIONS")
      games().then((names) => send([200, { games: names }]), next);
    else askForSeat(request, folder).then(send, next);
  };
}
