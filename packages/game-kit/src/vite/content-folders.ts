import { createReadStream, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join, sep } from "node:path";
import { pipeline } from "node:stream";
import type { Plugin } from "vite";
import { CONTENT_CHANGED, CONTENT_INDEX } from "../levels/served-content.js";

/** For each folder of the app, the extension of the files that count in it. */
type Folders = Readonly<Record<string, string>>;

interface ContentOptions {
  /** True for a file, by its path from the app's folder, that is to be neither listed nor shipped. */
  readonly except?: (path: string) => boolean;
}

function listContent(root: string, folders: Folders, { except }: ContentOptions): string[] {
  return Object.entries(folders).flatMap(([folder, extension]) => {
    if (!existsSync(join(root, folder))) return [];
    return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .map((file) => `${folder}/${file.replaceAll(sep, "/")}`)
      .filter((path) => extname(path).toLowerCase() === extension && !path.includes("/."))
      .filter((path) => statSync(join(root, path), { throwIfNoEntry: false })?.isFile() && !except?.(path))
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  });
}

/** Serves the files that users drop in an app's folders, with a list of them, and copies both into the build. */
export function contentFolders(folders: Folders, options: ContentOptions = {}): Plugin {
  let root = "";
  return {
    name: "gridcade:content-folders",
    configResolved(config) {
      root = config.root;
    },
    configureServer(server) {
      server.watcher.on("all", (_, file) => {
        const ours = Object.keys(folders).some((folder) => file.startsWith(join(root, folder, sep)));
        if (ours) server.ws.send(CONTENT_CHANGED);
      });
      server.middlewares.use(server.config.base, (request, response, next) => {
        const path = decodedPath(request.url);
        const listed = (): string[] => listContent(root, folders, options);
        if (path === CONTENT_INDEX) {
          response.setHeader("Content-Type", "application/json").end(JSON.stringify(listed()));
        } else if (Object.keys(folders).some((folder) => path.startsWith(`${folder}/`)) && listed().includes(path)) {
          response.setHeader("Content-Type", "application/octet-stream");
          pipeline(createReadStream(join(root, path)), response, () => {});
        } else {
          next();
        }
      });
    },
    generateBundle() {
      const paths = listContent(root, folders, options);
      this.emitFile({ type: "asset", fileName: CONTENT_INDEX, source: JSON.stringify(paths) });
      for (const path of paths)
        this.emitFile({ type: "asset", fileName: path, source: readFileSync(join(root, path)) });
    },
  };
}

function decodedPath(url = ""): string {
  try {
    return decodeURIComponent(url.replace(/^\/|\?.*$/g, ""));
  } catch {
    return "";
  }
}
