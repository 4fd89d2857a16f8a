import type { Server } from "node:http";
import { basename, join } from "node:path";
import { createServer, type Plugin, type ViteDevServer } from "vite";

/**
 * Puts the dev servers of the apps in these folders behind this one, each at `/<its folder>/`. No code of theirs is
 * imported. An app that is itself mounted mounts none: its host has them.
 */
export function mountApps(folders: readonly string[]): Plugin {
  const servers: ViteDevServer[] = [];
  return {
    name: "gridcade:mount-apps",
    async configureServer(front) {
      for (const folder of front.httpServer ? folders : []) {
        const app = await createServer({
          root: folder,
          configFile: join(folder, "vite.config.ts"),
          configLoader: "native",
          clearScreen: false,
          server: { middlewareMode: true, ws: { server: front.httpServer as Server } },
        });
        servers.push(app);
        const path = `/${basename(folder)}`;
        front.middlewares.use((request, response, next) => {
          if (request.url === path) response.writeHead(302, { Location: `${path}/` }).end();
          else if (request.url?.startsWith(`${path}/`)) app.middlewares(request, response, next);
          else next();
        });
      }
    },
    async closeBundle() {
      await Promise.all(servers.splice(0).map((server) => server.close()));
    },
  };
}
