import { posix } from "node:path";
import { type Import, importsOf, withoutComments } from "./source-imports.js";

/** What a library may import, beyond the three that all may. */
const EXTRA: Record<string, readonly string[]> = {
  "dungeon-gen": ["grid-collision"],
  playtest: ["render-loop"],
  netplay: ["render-loop"],
  "tdl-parser": ["vite-import"],
  eggmap: ["vite-import"],
  tilemap: ["vite-import"],
  project: ["game-kit", "netplay", "tilemap"],
  starters: ["asset-build"],
  "vite-import": ["diagnostics", "text-codec"],
};
const BASE = ["random", "diagnostics", "text-codec"];
const NOT_LIBRARIES = ["cli", "game-kit", "netplay", "project", "asset-build", "starters", "bench", "trials"];

// Their last bit differs between engines, or they differ between runs.
const IMPURE =
  /\bMath\.(?:random|a?sinh?|a?cosh?|a?tanh?|atan2|pow|exp|expm1|log\w*|hypot|cbrt)\b|[\w)] \*\* |\bDate\b|\bperformance\b|\bset(?:Timeout|Interval)\b/;
const DOM = /\b(?:document|window|navigator|localStorage)\.|\brequestAnimationFrame\(/;

const isGame = (name: string): boolean => name.startsWith("game-") && name !== "game-kit";

function packageFault(
  file: string,
  target: string,
  entry: string,
  typeOnly: boolean,
  apps: readonly string[],
): string | undefined {
  const [top, owner = "", part, room] = file.split("/");
  const library = !isGame(target) && !NOT_LIBRARIES.includes(target);
  if (apps.includes(target)) return "nothing imports an app; apps link by URL";
  if (target === "netplay" && owner !== "project") {
    if (part === "src" && (top === "apps" || isGame(owner)) && (entry === "host" || entry === "vite"))
      return "a page holds no host";
    const allowed = top === "apps" || owner === "bench" || owner === "trials" || (isGame(owner) && room === "protocol");
    return allowed ? undefined : "netplay is for apps, and for a game's protocol";
  }
  if (top === "apps" && part === "server")
    return library || isGame(target) ? undefined : "a server imports games, netplay and libraries only";
  if (top === "apps") {
    const allowed =
      library || isGame(target) || target === "game-kit" || (target === "asset-build" && !file.includes("/src/"));
    return allowed ? undefined : "an app imports game-kit, games and libraries, and asset-build in its build only";
  }
  // The one module that the command's build replaces by its result.
  if (file === "packages/cli/src/picture/level-sprites.ts" && target === "asset-build") return undefined;
  if (file === "packages/cli/build.ts" && target === "starters") return undefined;
  if (owner === "cli" || owner === "bench" || owner === "trials")
    return library || isGame(target) ? undefined : `${owner} imports games and libraries only`;
  if (isGame(owner)) {
    if (target === "asset-build" && typeOnly && (room === "art" || room === "sound")) return undefined;
    if (target === "render-loop" && entry !== "") return "a game draws on a Surface, and knows no backend";
    return library ? undefined : "a game imports libraries only";
  }
  if (owner === "game-kit") return library ? undefined : "game-kit knows no game";
  const allowed = [...(BASE.includes(owner) ? [] : BASE), ...(EXTRA[owner] ?? [])];
  return allowed.includes(target) ? undefined : `${owner} may import ${allowed.join(", ") || "no other package"}`;
}

function importFault(
  file: string,
  specifier: string,
  kind: Import["kind"],
  apps: readonly string[],
): string | undefined {
  const [top, owner = "", part, room] = file.split("/");
  if (specifier.startsWith(".")) {
    const [toTop, toOwner, toPart, toRoom] = posix.join(posix.dirname(file), specifier).split("/");
    // The benchmark and the trials reach in as tests do, and nothing imports them.
    if (owner === "bench" || owner === "trials") return undefined;
    if (toTop !== top || toOwner !== owner) return "another package is imported by its name";
    if ((part === "src" && toPart === "server") || (part === "server" && toPart !== "server"))
      return "a page and its server share only their game's package";
    if (owner === "netplay" && specifier.endsWith("/connection.js") && kind === "static")
      return "the connection is loaded by import(), so that solo play does without Colyseus";
    if (owner === "netplay" && toRoom === "host" && room !== "host" && room !== "vite") return "a page holds no host";
    if (room === "generate" && toRoom === "bot") return undefined;
    return isGame(owner) && toRoom !== room && toRoom !== "rules"
      ? "inside a game, the parts import rules and not each other"
      : undefined;
  }
  if (specifier.startsWith("@gridcade/")) {
    const [, target = "", entry = ""] = specifier.split("/");
    return packageFault(file, target, entry, kind === "type", apps);
  }
  if (specifier.startsWith("@colyseus/")) {
    const home = specifier === "@colyseus/sdk" ? "client/connection.ts" : "host/";
    return file.startsWith(`packages/netplay/src/${home}`)
      ? undefined
      : "Colyseus stays in netplay's host and connection";
  }
  if (top !== "packages" || NOT_LIBRARIES.includes(owner)) return undefined;
  const isForNode = room === "vite" || room === "node";
  if (specifier.startsWith("node:")) return isForNode ? undefined : "libraries and games run in browsers too";
  const ownsExcalibur = file.startsWith("packages/render-loop/src/excalibur/");
  return specifier === "excalibur" && !ownsExcalibur ? "only render-loop/excalibur imports Excalibur" : undefined;
}

/** What is wrong with one source file, whose path starts at the repo's root. */
export function faultsOf(file: string, source: string, apps: readonly string[]): string[] {
  const code = withoutComments(source);
  const at = (index: number): string => `${file}:${code.slice(0, index).split("\n").length}`;
  const faults: string[] = [];
  for (const { specifier, kind, index } of importsOf(source)) {
    const fault = importFault(file, specifier, kind, apps);
    if (fault) faults.push(`${at(index)} imports ${specifier}: ${fault}`);
  }
  const [, owner = "", , room] = file.split("/");
  const impure = isGame(owner) && (room === "rules" || room === "bot" || room === "generate") && IMPURE.exec(code);
  if (impure)
    faults.push(`${at(impure.index)} uses ${impure[0].trim()}: rules give the same result on every run and engine`);
  const dom = isGame(owner) && DOM.exec(code);
  if (dom) faults.push(`${at(dom.index)} uses ${dom[0].slice(0, -1)}: a game's package holds no DOM`);
  return faults;
}
