import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../app/context.js";
import { Dialog } from "../ui/dialog.js";
import { Glyph, IconButton } from "../ui/glyph.js";
import { autosavesOf, type Save, type Saves } from "./saves.js";

export interface SavesDialogProps<Details> {
  readonly saves: Pick<Saves<never, never, Details>, "list" | "load" | "remove"> & {
    read(save: Save<Details>): Promise<unknown>;
  };
  /** Lists only these. */
  readonly only?: readonly Save<Details>[];
  /** A few words on a save, such as its level and its score. */
  readonly describe?: (save: Save<Details>) => string;
  /** With it, the dialog takes a name to save under. */
  readonly onSave?: (name: string) => Promise<void>;
  /** After one is chosen: go to the screen that plays its slot. */
  readonly onLoad?: (save: Save<Details>) => void;
  readonly onClose: () => void;
}

export function SavesDialog<Details>(props: SavesDialogProps<Details>): JSX.Element {
  const { saves, only, describe, onSave, onLoad, onClose } = props;
  const { words, languages, ask } = useApp();
  const t = words();
  const [all, setAll] = useState<Save<Details>[]>();
  const [typed, setTyped] = useState("");
  const [doomed, setDoomed] = useState<string>();
  const refresh = (): Promise<void> => saves.list().then(setAll);
  useEffect(() => void refresh(), []);
  const name = typed.trim();
  const listed = all?.filter((save) => !save.over && (only?.some(({ id }) => id === save.id) ?? true));
  const titleOf = (save: Save<Details>): string =>
    save.name ?? (autosavesOf(all ?? [], save.slot)[0] === save ? t.autosave : t.setAside);
  const timeOf = ({ at }: Save<Details>): string | false =>
    at > 0 && new Date(at).toLocaleString(languages.current.value, { dateStyle: "short", timeStyle: "short" });

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    await onSave?.(name);
    setTyped("");
    await refresh();
  }

  async function load(chosen: Save<Details>): Promise<void> {
    try {
      await saves.read(chosen);
    } catch (error) {
      // Here, so that the player stays in the list, and the game that is on is left alone.
      await ask({
        title: t.saveRefused,
        text: t.saveKept,
        cause: (error as Error).message,
        answers: { keep: t.keepSave },
      });
      return;
    }
    saves.load(chosen);
    onLoad?.(chosen);
    onClose();
  }

  return (
    <Dialog title={only ? t.earlierGames : t.savedGames} onClose={onClose}>
      {onSave && (
        <form class="save-form" onSubmit={save}>
          <input
            aria-label={t.saveName}
            placeholder={t.saveName}
            maxLength={40}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <button type="submit" class="button" disabled={name === ""}>
            <Glyph name="save" /> {all?.some((other) => other.name === name) ? t.replace : t.save}
          </button>
        </form>
      )}
      {listed?.length === 0 && <p>{t.noSaves}</p>}
      <ul class="saves">
        {listed?.map((each) => (
          <li key={each.id}>
            <button type="button" class="button" onClick={() => load(each)}>
              <b>{titleOf(each)}</b>
              <small>{[describe?.(each), timeOf(each)].filter(Boolean).join(" · ")}</small>
            </button>
            {doomed === each.id ? (
              <button type="button" class="button" onClick={() => saves.remove(each).then(refresh)}>
                {t.reallyDelete}
              </button>
            ) : (
              <IconButton glyph="bin" label={t.remove(titleOf(each))} onClick={() => setDoomed(each.id)} />
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
