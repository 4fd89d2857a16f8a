export interface Import {
  readonly specifier: string;
  readonly kind: "static" | "type" | "dynamic";
  /** Where it starts in the source. */
  readonly index: number;
}

const IMPORT = /^(?:import|export)( type)?\b[^"';=]*?["']([^"']+)["'];|\bimport\("([^"]+)"\)/gm;

/** Comments are blanked and not cut, so that all else keeps its place. */
export function withoutComments(source: string): string {
  return source.replace(/\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/g, (comment) => comment.replace(/[^\n]/g, " "));
}

/** What a formatted TypeScript file imports or exports from elsewhere. */
export function importsOf(source: string): Import[] {
  return [...withoutComments(source).matchAll(IMPORT)].map(({ 1: type, 2: named, 3: loaded, index }) => ({
    specifier: named ?? loaded ?? "",
    kind: type ? "type" : loaded ? "dynamic" : "static",
    index,
  }));
}
