import type { Server } from "node:http";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { isNetUrl, netRoutes } from "../host/net-routes.js";
import type { Rooms } from "../host/rooms.js";
import type { HostedGame } from "../host/settings.js";
import { HOST_PATH } from "../protocol/messages.js";

/**
 * Hosts a game's rooms on Vite's dev server. Colyseus is loaded when the first is asked for.
 *
 * @param given The game, or the path of a module that exports it as `game`, and may export a `bot`. Rules that a config imports restart the
 * server when they are saved; those of a module are taken up by the next request for a seat.
 * @example export default { plugins: [devHost("src/game.ts")] };
 */
export function devHost<State, Command, Setup, Event, SeatView>(
  given: HostedGame<State, Command, Setup, Event, SeatView> | string,
): Plugin {
  return {
    name: "gridcade:dev-host",
    configureServer(vite) {
      const { config, httpServer, middlewares } = vite;
      // One that is mounted in another's has no server of its own.
      const server = (httpServer ?? (config.server.ws || undefined)?.server) as Server;
      let opened: Promise<Rooms> | undefined;
      let hosted: HostedGame | undefined;

      async function load(): Promise<HostedGame> {
        if (typeof given !== "string") return given as HostedGame;
        const { game, bot } = await vite.ssrLoadModule(resolve(config.root, given));
        if (!game) throw new TypeError(`devHost: ${given} does not export a game`);
        return { game, bot };
      }

      async function open(): Promise<Rooms> {
        const rooms = await (await import("../host/rooms.js")).openRooms([]);
        rooms.attach(server, (url) => url.startsWith(config.base) && isNetUrl(url));
        server.once("close", rooms.close);
        return rooms;
      }

      async function current(): Promise<Rooms> {
        opened ??= open();
        const [rooms, now, { settingsOf }] = await Promise.all([opened, load(), import("../host/rooms.js")]);
        if (now.game === hosted?.game) return rooms;
        const settings = settingsOf([now], {});
        hosted = now;
        await rooms.replace(settings);
        return rooms;
      }

      middlewares.use(netRoutes({ games: async () => [(await load()).game.name ?? "game"], rooms: current }));
    },
    // A host answers at this path itself. On a static site, the page learns from this file that there is none.
    generateBundle() {
      this.emitFile({ type: "asset", fileName: HOST_PATH, source: '{"games":[]}\n' });
    },
  };
}
