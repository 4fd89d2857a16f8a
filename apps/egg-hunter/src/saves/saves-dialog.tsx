import { Dialog, Glyph, IconButton, language, shellWords } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadSave, namedSaveId, type SaveRecord, saves } from "../progress.js";
import { words } from "../words/index.js";

export interface SavesDialogProps {
  /** Given while a game is on. */
  readonly onSave?: (name: string) => Promise<void>;
  readonly onClose: () => void;
}

export function SavesDialog({ onSave, onClose }: SavesDialogProps): JSX.Element {
  const t = words();
  const [list, setList] = useState<[string, SaveRecord][]>();
  const [typed, setTyped] = useState("");
  const [doomed, setDoomed] = useState<string>();
  const refresh = async (): Promise<void> => setList([...(await saves.all())].sort(([, a], [, b]) => b.at - a.at));
  useEffect(() => void refresh(), []);
  const name = typed.trim();

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    await onSave?.(name);
    setTyped("");
    await refresh();
  }

  return (
    <Dialog title={t.savedGames} onClose={onClose}>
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
            <Glyph name="save" /> {list?.some(([id]) => id === namedSaveId(name)) ? t.replace : t.save}
          </button>
        </form>
      )}
      {list?.length === 0 && <p>{t.noSaves}</p>}
      <ul class="saves">
        {list?.map(([id, record]) => (
          <li key={id}>
            <button type="button" class="button" onClick={() => loadSave(record)}>
              <b>{record.name || t.autosave}</b>
              <small>
                {record.map} · {t.hatchedCount(record.hatched)} ·{" "}
                {new Date(record.at).toLocaleString(language.value, { dateStyle: "short", timeStyle: "short" })}
              </small>
            </button>
            {doomed === id ? (
              <button type="button" class="button" onClick={() => saves.delete(id).then(refresh)}>
                {t.reallyDelete}
              </button>
            ) : (
              <IconButton
                glyph="bin"
                label={shellWords().remove(record.name || t.autosave)}
                onClick={() => setDoomed(id)}
              />
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
