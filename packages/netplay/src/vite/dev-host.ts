import type { Server } from "node:http";
import type { Plugin } from "vite";
import { isNetUrl, netRoutes } from "../host/net-routes.js";
import type { Rooms } from "../host/rooms.js";
import type { HostedGame } from "../host/settings.js";
import { HOST_PATH } from "../protocol/messages.js";

/**
 * Hosts a game's rooms on Vite's dev server. Colyseus is loaded when the first is asked for.
 *
 * @example export default { plugins: [devHost({ game })] };
 */
export function devHost<State, Command, Setup, Event, SeatView>(
  hosted: HostedGame<State, Command, Setup, Event, SeatView>,
): Plugin {
  return {
    name: "gridcade:dev-host",
    configureServer({ config, httpServer, middlewares }) {
      // One that is mounted in another's has no server of its own.
      const server = (httpServer ?? (config.server.ws || undefined)?.server) as Server;
      let opened: Promise<Rooms> | undefined;
      async function open(): Promise<Rooms> {
        const { openRooms, settingsOf } = await import("../host/rooms.js");
        const rooms = await openRooms(settingsOf([hosted], {}));
        rooms.attach(server, (url) => url.startsWith(config.base) && isNetUrl(url));
        server.once("close", rooms.close);
        return rooms;
      }
      middlewares.use(netRoutes({ games: [hosted.game.name ?? "game"], rooms: () => (opened ??= open()) }));
    },
    // A host answers at this path itself. On a static site, the page learns from this file that there is none.
    generateBundle() {
      this.emitFile({ type: "asset", fileName: HOST_PATH, source: '{"games":[]}\n' });
    },
  };
}
