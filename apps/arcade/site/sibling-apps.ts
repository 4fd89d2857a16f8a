import { cpSync, existsSync, readdirSync } from "node:fs";
import type { Server } from "node:http";
import { basename, join } from "node:path";
import { createServer, type Plugin, type ResolvedConfig, type ViteDevServer } from "vite";

function siblingsOf(root: string): string[] {
  return readdirSync(join(root, ".."))
    .filter((name) => name !== basename(root))
    .map((name) => join(root, "..", name))
    .filter((folder) => existsSync(join(folder, "vite.config.ts")));
}

/**
 * Puts the other apps under the front page's origin, each at `/<its folder>/`: their own dev servers behind this one,
 * and their own builds inside this one. No code of theirs is imported.
 */
export function siblingApps(): Plugin {
  let config: ResolvedConfig;
  const servers: ViteDevServer[] = [];
  return {
    name: "gridcade:sibling-apps",
    configResolved(resolved) {
      config = resolved;
    },
    async configureServer(front) {
      for (const folder of siblingsOf(config.root)) {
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
    writeBundle() {
      for (const folder of siblingsOf(config.root)) {
        cpSync(join(folder, "dist"), join(config.root, config.build.outDir, basename(folder)), { recursive: true });
      }
    },
    async closeBundle() {
      await Promise.all(servers.splice(0).map((server) => server.close()));
    },
  };
}
