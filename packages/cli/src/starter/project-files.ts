import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { createTar, parseTar } from "nanotar";
import manifest from "../../package.json" with { type: "json" };
import { UsageError } from "../exit.js";
import { nameAfter, PLACEHOLDER } from "./project-name.js";

/** By path, with `/` between folders. */
export type Files = ReadonlyMap<string, Uint8Array | string>;

/** The bundle's folder. The build puts the templates and the libraries' tarballs in its `starters/`. */
const DIST = join(import.meta.dirname, import.meta.url.endsWith(".ts") ? "../../dist" : ".");
const NAMED = /\.(?:ts|html|md)$|^package\.json$/;

/** This command as a package, so that the project has it with nothing on npm. */
function packSelf(): Uint8Array {
  const { name, version, license, type, engines, bin, dependencies } = manifest;
  const inDist = readdirSync(DIST, { recursive: true, encoding: "utf8" }).map((path) => join("dist", path));
  const files = [...inDist.sort(), "config.schema.json"]
    .filter((path) => statSync(join(DIST, "..", path)).isFile())
    .map((path) => ({ name: `package/${path.replaceAll(sep, "/")}`, data: readFileSync(join(DIST, "..", path)) }));
  const data = JSON.stringify({ name, version, license, type, engines, bin, dependencies }, undefined, 2);
  return gzipSync(createTar([{ name: "package/package.json", data }, ...files], { attrs: { mtime: 0 } }));
}

/** All of a new project, with its game named after `folder`. */
export function projectFiles(template: string, folder: string): Files {
  const starters = join(DIST, "starters");
  if (!existsSync(starters)) throw new UsageError("the templates are not built: run pnpm build");
  const { slug, title } = nameAfter(folder);
  const names = new RegExp(`${PLACEHOLDER.slug}|${PLACEHOLDER.title}`, "g");
  const renamed = (bytes: Uint8Array): string =>
    new TextDecoder().decode(bytes).replace(names, (found) => (found === PLACEHOLDER.slug ? slug : title));
  const own = parseTar(gunzipSync(readFileSync(join(starters, `${template}.tgz`)))).map(
    ({ name, data = new Uint8Array() }) => [name, NAMED.test(name) ? renamed(data) : data] as const,
  );
  const libraries = readdirSync(join(starters, "vendor")).map(
    (name) => [`vendor/${name}`, readFileSync(join(starters, "vendor", name))] as const,
  );
  return new Map([...own, ...libraries, ["vendor/gridcade-cli.tgz", packSelf()]]);
}
