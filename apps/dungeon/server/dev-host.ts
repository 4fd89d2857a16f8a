import type { Server } from "node:http";
import { SEAT_PATH } from "@gridcade/game-dungeon/protocol";
import type { Plugin } from "vite";
import type { Rooms } from "./rooms.js";

/** Colyseus has one matchmaker a process, so the rooms outlive a restart of the dev server. */
let opened: Promise<Rooms> | undefined;

/** Hosts rooms on the dev server, the app's own or the arcade's. Colyseus is loaded when the first is asked for. */
export function devHost(): Plugin {
  return {
    name: "gridcade:dungeon-host",
    configureServer({ config, httpServer, middlewares }) {
      const server = (httpServer ?? (config.server.ws || undefined)?.server) as Server;
      let attached: Promise<Rooms> | undefined;
      middlewares.use((request, response, next) => {
        if (request.url !== config.base + SEAT_PATH) return next();
        opened ??= import("./rooms.js").then(({ openRooms }) => openRooms({}));
        attached ??= opened.then((rooms) => {
          rooms.attach(server, config.base);
          return rooms;
        });
        attached.then((rooms) => rooms.answer(request, response)).catch(next);
      });
    },
  };
}
