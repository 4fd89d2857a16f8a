import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { appName } from "./app-name.js";
import { findIcon } from "./find-art.js";
import type { Layout } from "./layout.js";

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function pageOf(layout: Layout): string {
  const main = layout.find("main");
  if (!main) throw new Error("there is no index.html and no src/main.ts: add one, or give gridcade({ main })");
  const icon = findIcon(layout);
  const address = (path: string): string => escaped(encodeURI(`/${normalizePath(relative(layout.root, path))}`));
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, viewport-fit=cover" />
    <title>${escaped(appName(layout))}</title>
    <link rel="icon" href="${icon ? address(icon.path) : "data:,"}" />
    <script type="module" src="${address(main)}"></script>
  </head>
  <body></body>
</html>
`;
}

/** Supplies `index.html`, to a project that has none. */
export function page(layout: () => Layout): Plugin {
  const path = (): string => normalizePath(join(layout().root, "index.html"));
  const isSupplied = (id: string): boolean => normalizePath(id) === path() && !existsSync(id);
  return {
    name: "gridcade:page",
    enforce: "pre",
    resolveId: { filter: { id: /index\.html$/ }, handler: (id) => (isSupplied(id) ? path() : undefined) },
    load: { filter: { id: /index\.html$/ }, handler: (id) => (isSupplied(id) ? pageOf(layout()) : undefined) },
    // After Vite's own checks of a request, and with the base taken off its address.
    configureServer: (server) => () =>
      server.middlewares.use(async ({ url = "/" }, response, next) => {
        if (!/^\/(?:index\.html)?(?:\?|$)/.test(url) || !isSupplied(path())) return next();
        try {
          const html = await server.transformIndexHtml("/index.html", pageOf(layout()));
          response.setHeader("Content-Type", "text/html").setHeader("Cache-Control", "no-cache").end(html);
        } catch (error) {
          next(error);
        }
      }),
  };
}
