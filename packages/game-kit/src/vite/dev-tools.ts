import type { Plugin } from "vite";
import { PICTURE_CHANGED } from "../dev/events.js";
import { sourceLine } from "./source-line.js";

const TOOLS = "@gridcade/game-kit/dev";
const PAGE = "/@gridcade/dev-tools";
const WORKER = "/@gridcade/dev-bot";
const LINES = "/@gridcade/source-line";
/** A global, as an import would bring the panel into the bot's worker and into a host that loads the same rules. */
const HOOKS = 'globalThis[Symbol.for("gridcade.dev")]';

const SCRIPT = /\.[cm]?[jt]sx?$/;
const PICTURE = /\.(?:png|jpe?g|gif|webp|avif|svg|bmp)$/i;

const pageScript = (base: string): string => `
import { install } from "${TOOLS}";
const server = { hot: import.meta.hot, load: (url) => import(/* @vite-ignore */ url) };
${HOOKS} = install(server, ${JSON.stringify(base + WORKER.slice(1))}, ${JSON.stringify(base + LINES.slice(1))});`;

const WORKER_SCRIPT = `
import { searchFrom } from "${TOOLS}";
onmessage = ({ data: { url, name, task } }) =>
  import(/* @vite-ignore */ url).then(
    (module) => searchFrom(module[name], task, (news) => postMessage(news)),
    (error) => postMessage({ unloadable: String(error) }),
  );`;

const RAN = `\n;${HOOKS}?.ran(import.meta.url);`;
// Where the module's new run does not call `startGame`, its importers are left to take the edit.
const ACCEPT = `
import.meta.hot?.accept((module) => ${HOOKS}?.accepted(module, import.meta.url) || import.meta.hot.invalidate());`;

const startsGame = (code: string): boolean =>
  /from ["']@gridcade\/game-kit\/excalibur["']/.test(code) && /\bstartGame\b/.test(code);

/**
 * On the dev server: swaps edited rules, drawings, levels and pictures into the running game, and adds a panel that
 * shows its state, rewinds it and lets the bot play. It does nothing in a build, or under Vitest.
 *
 * @example export default defineConfig({ plugins: [devTools()] });
 */
export function devTools(): Plugin {
  let base = "/";
  return {
    name: "gridcade:dev-tools",
    // Once a script is JavaScript, and before Vite reads its imports and what it accepts.
    enforce: "post",
    apply: (_, { command, isPreview }) => command === "serve" && !isPreview && !process.env.VITEST,
    applyToEnvironment: ({ name }) => name === "client",
    config: () => ({
      // Bundled together with the kit's other entries, so that there is one kit. Vite bundles no linked package.
      optimizeDeps: { include: import.meta.url.includes("/node_modules/") ? [TOOLS] : [] },
    }),
    configResolved(config) {
      base = config.base;
    },
    configureServer({ middlewares, environments }) {
      middlewares.use(base + LINES.slice(1), async (request, response) => {
        const { url = "", line, column } = Object.fromEntries(new URLSearchParams(request.url?.split("?")[1]));
        const found = await sourceLine(environments.client, url.replace(base, "/"), Number(line), Number(column)).catch(
          () => undefined,
        );
        response.end(JSON.stringify(found ?? null));
      });
    },
    transformIndexHtml: () => [
      { tag: "script", attrs: { type: "module", src: base + PAGE.slice(1) }, injectTo: "head-prepend" },
    ],
    resolveId: (id) => (id === PAGE || id === WORKER ? id : undefined),
    load: (id) => (id === PAGE ? pageScript(base) : id === WORKER ? WORKER_SCRIPT : undefined),
    transform(code, id) {
      const isOwn = SCRIPT.test(id) && !id.includes("/node_modules/") && !id.startsWith("\0");
      // Nothing moves, so the source map holds.
      return isOwn ? { code: code + RAN + (startsGame(code) ? ACCEPT : ""), map: null } : undefined;
    },
    hotUpdate({ file, modules }) {
      if (modules.length === 0 && PICTURE.test(file)) this.environment.hot.send(PICTURE_CHANGED);
    },
  };
}
