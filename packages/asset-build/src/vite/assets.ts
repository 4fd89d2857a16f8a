import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import type { Plugin } from "vite";
import { GENERATED } from "../output.js";
import { type Builder, startBuilder } from "./builder.js";

const TYPES: Record<string, string> = { ".json": "application/json", ".webp": "image/webp", ".mp3": "audio/mpeg" };
/** These are begun when the app's page is asked for. A track is made when it is to be played. */
const FOR_THE_PAGE = ["files", "title", "art", "sounds"];

/** The step that makes a path of the app. The list of its content folders waits for the files that go in them. */
function stepOf(path: string): string | undefined {
  if (/^tracks\/[^/]+\.mp3$/.test(path)) return path;
  if (/^content\.json$|\.ehm$/.test(path)) return "files";
  return /^(title|art|sounds)\//.exec(path)?.[1];
}

/**
 * Makes the art and sound that the app's `assets.ts` describes. A build ships them. The dev server has them made in
 * another process when they are first wanted, and holds each request until its file is there.
 */
export function assets(): Plugin {
  let root = "";
  let forBuild: Builder | undefined;
  const builders = new Map<string, Builder>();

  function begin(steps: readonly string[]): void {
    const wanted = steps.filter((step) => !builders.has(step));
    if (wanted.length === 0) return;
    const builder = startBuilder(root, wanted);
    for (const step of wanted) builders.set(step, builder);
  }

  async function filesOf(step: string): Promise<string[]> {
    begin([step]);
    try {
      return await (builders.get(step) as Builder).filesOf(step);
    } catch (error) {
      // The next request tries again, by when the source may have been mended.
      builders.delete(step);
      throw error;
    }
  }

  return {
    name: "gridcade:assets",
    // Before any plugin that lists the folders which `files` writes in.
    enforce: "pre",
    configResolved(config) {
      root = config.root;
    },
    configureServer(server) {
      server.middlewares.use(server.config.base, async (request, response, next) => {
        const path = request.url?.replace(/^\/|\?.*$/g, "") ?? "";
        if (path === "") begin(FOR_THE_PAGE);
        const step = stepOf(path);
        try {
          if (!step || !(await filesOf(step)).includes(path)) return next();
          const body = await readFile(join(root, GENERATED, path));
          response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream").end(body);
        } catch (error) {
          next(error);
        }
      });
    },
    buildStart() {
      if (this.environment.mode === "build") forBuild = startBuilder(root);
    },
    async generateBundle() {
      for (const path of (await forBuild?.allFiles()) ?? [])
        this.emitFile({ type: "asset", fileName: path, source: await readFile(join(root, GENERATED, path)) });
    },
    closeBundle() {
      for (const builder of [forBuild, ...builders.values()]) builder?.stop();
    },
  };
}
