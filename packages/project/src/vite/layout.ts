import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { normalizePath } from "vite";

/** Where a project keeps things, from Vite's root. `false` turns a convention off. */
export interface LayoutOptions {
  /** The page's script, where there is no `index.html`; `src/main.ts` by default. */
  readonly main?: string;
  /** The module that exports the `game`, for rooms; `src/game.ts` by default. */
  readonly game?: string | false;
  /** Loaded after the kit's style; `src/style.css` by default. With `false`, neither is loaded. */
  readonly style?: string | false;
  /** A folder; `levels` by default. */
  readonly levels?: string | false;
  /** A folder; `sounds` by default. */
  readonly sounds?: string | false;
  /** A folder; `art` by default. */
  readonly art?: string | false;
}

type Part = keyof LayoutOptions;

const scripts = (stem: string): string[] => ["ts", "tsx", "js", "jsx"].map((extension) => `${stem}.${extension}`);

const USUAL: Record<Part, readonly string[]> = {
  main: scripts("src/main"),
  game: scripts("src/game"),
  style: ["src/style.css"],
  levels: ["levels"],
  sounds: ["sounds"],
  art: ["art"],
};

export interface Layout {
  readonly root: string;
  readonly options: LayoutOptions;
  /** Its absolute path, if the project has it. @throws Error if an option names what is not there, or two files fit. */
  find(part: Part): string | undefined;
  /** Whether this file is that part or lies in it, or would if it were there. */
  holds(part: Part, file: string): boolean;
}

/** @throws TypeError for an option that there is not, or that is no path. */
export function layoutOf(root: string, options: LayoutOptions): Layout {
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(USUAL, name))
      throw new TypeError(`gridcade() has no option "${name}"; it takes ${Object.keys(USUAL).join(", ")}, offline`);
    if (typeof value !== "string" && value !== false && value !== undefined)
      throw new TypeError(`gridcade(): ${name} must be a path or false; got ${value}`);
  }
  const namesOf = (part: Part): readonly string[] => {
    const given = options[part];
    return given === undefined ? USUAL[part] : given === false ? [] : [given];
  };
  const absolute = (name: string): string => normalizePath(resolve(root, name));
  return {
    root,
    options,
    find(part) {
      const [found, other] = namesOf(part).filter((name) => existsSync(absolute(name)));
      if (other) throw new Error(`there are both ${found} and ${other}: remove one, or give gridcade({ ${part} })`);
      if (!found && options[part]) throw new Error(`gridcade(): ${part} is ${options[part]}, which is not in ${root}`);
      return found && absolute(found);
    },
    holds: (part, file) => namesOf(part).some((name) => `${file}/`.startsWith(`${absolute(name)}/`)),
  };
}
