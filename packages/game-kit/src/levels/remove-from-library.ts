import type { App } from "../app/app.js";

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
