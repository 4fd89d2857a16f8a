import { posix } from "node:path";
import { importsOf } from "./source-imports.js";

/** What each file, or each package, imports. */
type Graph = Map<string, Set<string>>;

/** Tests may use any package, so what serves them ties none to another. */
const SERVES_TESTS = /^scripts\/|\/(?:testing|e2e)\//;

function shortestPath(graph: Graph, from: string, to: string): string[] | undefined {
  const paths = new Map([[from, [from]]]);
  for (const [node, path] of paths) {
    if (node === to) return path;
    for (const next of graph.get(node) ?? []) if (!paths.has(next)) paths.set(next, [...path, next]);
  }
  return undefined;
}

/** Enough circles, the shortest first, to show every import that lies on one. Each ends where it starts. */
function circlesOf(graph: Graph): string[][] {
  const all = [...graph].flatMap(([node, imported]) =>
    [...imported].flatMap((next) => {
      const back = shortestPath(graph, next, node);
      return back ? [[node, ...back]] : [];
    }),
  );
  const shown = new Set<string>();
  return all
    .sort((a, b) => a.length - b.length)
    .filter((circle) => {
      const before = shown.size;
      for (const [at, next] of circle.slice(1).entries()) shown.add(`${circle[at]} ${next}`);
      return shown.size > before;
    });
}

/** A line for each circle of imports, among files or among packages. `sources` is by path from the repo's root. */
export function circlesIn(sources: ReadonlyMap<string, string>): string[] {
  const [files, packages]: [Graph, Graph] = [new Map(), new Map()];
  const link = (graph: Graph, from: string, to: string): Graph => graph.set(from, new Set(graph.get(from)).add(to));
  const packageOf = (file: string): string => `@gridcade/${file.split("/")[1]}`;
  for (const [file, source] of sources) {
    for (const { specifier } of importsOf(source)) {
      const stem = posix.join(posix.dirname(file), specifier).replace(/\.[jt]sx?$/, "");
      const endings = specifier.startsWith(".") ? [".ts", ".tsx", "/index.ts"] : [];
      const target = endings.map((ending) => stem + ending).find((path) => sources.has(path));
      if (target) link(files, file, target);
      const other = target ? packageOf(target) : /^@gridcade\/[^/]+/.exec(specifier)?.[0];
      if (other && other !== packageOf(file) && !SERVES_TESTS.test(file)) link(packages, packageOf(file), other);
    }
  }
  return [...circlesOf(files), ...circlesOf(packages)].map((circle) => `a circle of imports: ${circle.join(" -> ")}`);
}
