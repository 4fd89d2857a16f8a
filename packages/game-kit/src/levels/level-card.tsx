import type { ComponentChildren, JSX } from "preact";
import { useApp } from "../app/context.js";
import { Glyph, IconButton } from "../ui/glyph.js";
import type { Catalog, CatalogEntry } from "./catalog.js";
import { removeFromLibrary } from "./remove-from-library.js";

/** What is shown of a level that can be played: its picture, what was won on it, a line of facts, and more buttons. */
export type CardParts = Partial<Record<"picture" | "result" | "facts" | "tools", ComponentChildren>>;

interface LevelCardProps<Level> {
  readonly catalog: Catalog<Level>;
  readonly entry: CatalogEntry<Level>;
  readonly onPlay: (entry: CatalogEntry<Level>) => void;
  readonly show: (level: Level) => CardParts;
  /** In place of the picture of a file with errors. */
  readonly broken?: ComponentChildren;
  /** A word over the picture, such as "Continue". */
  readonly ribbon?: string;
}

/** An item of a `<ul class="levels">`. It plays its level, or shows why it cannot; the player's own can be removed. */
export function LevelCard<Level>({ catalog, entry, onPlay, show, broken, ribbon }: LevelCardProps<Level>): JSX.Element {
  const app = useApp();
  const t = app.words();
  const { name, shelf, level, diagnostics } = entry;
  const title = catalog.titleOf(entry);
  const shown = level === undefined ? undefined : show(level);
  const showProblems = (): void => {
    app.problems.value = [entry];
  };
  const remove = (): Promise<void> => removeFromLibrary(app, catalog.kind, { name, title }, catalog.refresh);
  return (
    <li class="level-card">
      <button type="button" class="level-open" onClick={shown ? () => onPlay(entry) : showProblems}>
        {shown ? shown.picture : <span class="preview broken">{broken}</span>}
        <span class="level-name">
          <b>{title}</b>
          {shown?.result}
        </span>
        {shown ? (
          <span class="level-facts">{shown.facts}</span>
        ) : (
          <span class="level-facts faulty">
            <Glyph name="warning" /> {t.hasErrors}
          </span>
        )}
        {ribbon && <span class="ribbon">{ribbon}</span>}
      </button>
      <span class="level-tools">
        {shown && diagnostics.length > 0 && (
          <IconButton glyph="warning" label={t.warnings(diagnostics.length)} onClick={showProblems} />
        )}
        {shown?.tools}
        {shelf === "library" && <IconButton glyph="bin" label={t.remove(title)} onClick={remove} />}
      </span>
    </li>
  );
}
