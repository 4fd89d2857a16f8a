/** The options of `startGame` that a project's folders can supply. */
export interface ProjectFiles {
  readonly levels?: readonly unknown[] | Readonly<Record<string, unknown>>;
  readonly sounds?: Readonly<Record<string, string>>;
  readonly atlases?: readonly object[];
  readonly netplay?: object;
}

interface Options extends ProjectFiles {
  readonly game?: { readonly viewFor?: unknown };
  readonly setup?: unknown;
}

/** What the plugin gives `startGame`: the page's own options, over what was found. Sounds and atlases add up. */
export function withFiles<Given extends Options>(
  options: Given,
  files: ProjectFiles,
): Given & ProjectFiles & Required<Pick<ProjectFiles, "sounds" | "atlases">> {
  return {
    ...(!("setup" in options) && { levels: files.levels }),
    // `startGame` has no rooms for a game with secrets.
    ...(!options.game?.viewFor && { netplay: files.netplay }),
    ...options,
    sounds: { ...files.sounds, ...options.sounds },
    atlases: [...(files.atlases ?? []), ...(options.atlases ?? [])],
  };
}
