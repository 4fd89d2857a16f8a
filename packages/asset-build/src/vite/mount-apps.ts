import type { Server } from "node:http";
import { basename, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createServer, type Plugin, type ViteDevServer } from "vite";

/** Time for this server to print its address, before the others take its thread. */
const HEAD_START_MS = 1000;

/**
 * Puts the dev servers of the apps in these folders behind this one, each at `/<its folder>/`. No code of theirs is
 * imported. An app that is itself mounted mounts none: its host has them.
 */
export function mountApps(folders: readonly string[]): Plugin {
  const servers = new Map<string, Promise<ViteDevServer>>();
  let closed = false;
  return {
    name: "gridcade:mount-apps",
    configureServer({ httpServer, middlewares }) {
      if (!httpServer) return;
      function serverOf(folder: string): Promise<ViteDevServer> {
        const server =
          servers.get(folder) ??
          createServer({
            root: folder,
            configFile: join(folder, "vite.config.ts"),
            configLoader: "native",
            clearScreen: false,
            server: { middlewareMode: true, ws: { server: httpServer as Server } },
          });
        servers.set(folder, server);
        return server;
      }
      for (const folder of folders) {
        const path = `/${basename(folder)}`;
        middlewares.use((request, response, next) => {
          if (request.url === path) response.writeHead(302, { Location: `${path}/` }).end();
          else if (!request.url?.startsWith(`${path}/`)) next();
          else serverOf(folder).then((app) => app.middlewares(request, response, next), next);
        });
      }
      // Each starts when it is asked for, or else in its turn: a tab left open from the last run asks only for its socket.
      httpServer.once("listening", async () => {
        await setTimeout(HEAD_START_MS);
        // A failure is shown to whoever asks for that app.
        for (const folder of folders) if (!closed) await serverOf(folder).catch(() => {});
      });
    },
    async closeBundle() {
      closed = true;
      await Promise.allSettled([...servers.values()].map(async (server) => (await server).close()));
    },
  };
}
