import type { ComponentChildren, JSX } from "preact";
import type { App } from "../app/app.js";
import { useApp } from "../app/context.js";
import { IconButton } from "../ui/glyph.js";
import type { Catalog, CatalogEntry } from "./catalog.js";

/** With an Undo; but backups mean work that an Undo would not bring back, so for a file with some it asks first. */
export async function removeFromLibrary(
  { library, words, ask, notify }: Pick<App, "library" | "words" | "ask" | "notify">,
  kind: string,
  { name, title = name }: { readonly name: string; readonly title?: string },
  onChange: () => unknown,
): Promise<void> {
  const t = words();
  const file = (await library.list(kind)).find((other) => other.name === name);
  if (!file) return;
  const question = { title: t.remove(title), text: t.removeWithBackups(file.earlier.length) };
  const answers = { keep: t.keepIt, remove: t.removeAnyway };
  if (file.earlier.length > 0 && (await ask({ ...question, answers })) !== "remove") return;
  const bytes = await library.read(file.hash);
  await library.remove(kind, name);
  await onChange();
  notify(t.removed(title), bytes && { label: t.undo, run: () => library.put(kind, name, bytes).then(onChange) });
}

interface CardToolsProps<Level> {
  readonly catalog: Catalog<Level>;
  readonly entry: CatalogEntry<Level>;
  readonly children?: ComponentChildren;
}

/** The buttons in the corner of a level's card: its warnings, and removal. */
export function CardTools<Level>({ catalog, entry, children }: CardToolsProps<Level>): JSX.Element {
  const app = useApp();
  const t = app.words();
  const { name, shelf, level, diagnostics } = entry;
  const title = catalog.titleOf(entry);
  const remove = (): Promise<void> => removeFromLibrary(app, catalog.kind, { name, title }, catalog.refresh);
  return (
    <span class="level-tools">
      {level && diagnostics.length > 0 && (
        <IconButton
          glyph="warning"
          label={t.warnings(diagnostics.length)}
          onClick={() => (app.problems.value = [entry])}
        />
      )}
      {children}
      {shelf === "library" && <IconButton glyph="bin" label={t.remove(title)} onClick={remove} />}
    </span>
  );
}
