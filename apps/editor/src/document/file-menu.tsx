import { Dialog, download, type FileVersion, Glyph, IconButton, SettingsDialog } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { app } from "../app.js";
import { GameChoices } from "../game-choices.js";
import { ToolIcon } from "../icons.js";
import { KEYS } from "../keys.js";
import { type Choice, choiceOf, choose, ownNames } from "../library.js";
import { changePreferences, preferences } from "../preferences.js";
import { formatMoment, words } from "../words/index.js";
import { canPick, linkDiskFile, pickToSave } from "./disk.js";
import type { OpenDocument } from "./open-document.js";
import { openBytes } from "./opening.js";
import { ShortcutsDialog } from "./shortcuts-dialog.js";
import { TiledExport } from "./tiled-export.js";

interface Props {
  readonly openDocument: OpenDocument;
  readonly onClose: () => void;
}

export type MenuPage = "file" | "backups" | "tiled" | "share" | "shortcuts" | "settings";

export function FileMenu({ openDocument, first, onClose }: Props & { readonly first: MenuPage }): JSX.Element {
  const t = words();
  const [page, setPage] = useState(first);
  if (page === "shortcuts")
    return (
      <ShortcutsDialog own={openDocument.format.shortcuts()} onChange={() => setPage("settings")} onClose={onClose} />
    );
  if (page === "settings")
    return <SettingsDialog keys={KEYS} beforeReload={() => openDocument.keepDraft()} onClose={onClose} />;
  if (page === "backups") return <Backups openDocument={openDocument} onClose={onClose} />;
  if (page === "tiled") return <TiledExport openDocument={openDocument} onClose={onClose} />;
  const { ShareDialog } = openDocument.format;
  if (page === "share" && ShareDialog)
    return <ShareDialog document={openDocument.document} name={openDocument.name} onClose={onClose} />;
  const attempt = (work: () => Promise<unknown>) => (): void => {
    onClose();
    work().catch((error: Error) => (openDocument.failure.value = t.saveFailed(error.message)));
  };
  const saveToDisk = async (): Promise<void> => {
    const handle = await pickToSave(openDocument.name);
    if (!handle) return;
    linkDiskFile(openDocument, { handle });
    await openDocument.save();
  };
  return (
    <Dialog title={t.fileMenu} onClose={onClose}>
      {ShareDialog && (
        <button type="button" class="button" onClick={() => setPage("share")}>
          <Glyph name="share" /> {app.words().share}
        </button>
      )}
      {canPick() && (
        <button type="button" class="button" onClick={attempt(saveToDisk)}>
          <Glyph name="open" /> {t.saveToDisk}
        </button>
      )}
      <button
        type="button"
        class="button"
        onClick={attempt(async () => download(openDocument.name, await openDocument.document.toBytes()))}
      >
        <Glyph name="save" /> {t.download}
      </button>
      {openDocument.kind === "ehm" && (
        <button type="button" class="button" onClick={() => setPage("tiled")}>
          <Glyph name="copy" /> {t.exportToTiled}
        </button>
      )}
      <button type="button" class="button" onClick={() => setPage("backups")}>
        <Glyph name="clock" /> {t.backups}
      </button>
      <Choices openDocument={openDocument} />
      <label class="setting">
        {t.downloadEachSave}
        <input
          type="checkbox"
          checked={preferences.value.downloads}
          onChange={({ currentTarget }) => changePreferences({ downloads: currentTarget.checked })}
        />
      </label>
      <button type="button" class="button" onClick={() => setPage("shortcuts")}>
        <ToolIcon name="help" /> {t.shortcuts}
      </button>
      <button type="button" class="button" onClick={() => setPage("settings")}>
        <Glyph name="settings" /> {app.words().settings}
      </button>
    </Dialog>
  );
}

/** A file that the library does not have yet must not take the place of the game's default. */
function Choices({ openDocument }: Pick<Props, "openDocument">): JSX.Element {
  const file = { kind: openDocument.kind, name: openDocument.name, shelf: "library" };
  const waiting = openDocument.choice.value;
  const change = (choice: Choice): void => {
    if (!waiting && ownNames(file.kind).includes(file.name)) choose(file, choice);
    else openDocument.choice.value = choice;
  };
  return (
    <>
      <GameChoices choice={waiting ?? choiceOf(file)} onChange={change} />
      {waiting && <p class="note">{words().onceSaved}</p>}
    </>
  );
}

function Backups({ openDocument, onClose }: Props): JSX.Element {
  const t = words();
  const { kind, name } = openDocument;
  const [versions, setVersions] = useState<readonly FileVersion[]>();
  useEffect(() => {
    app.library.list(kind).then((files) => setVersions(files.find((file) => file.name === name)?.earlier ?? []));
  }, []);
  const withBytes = (hash: string, use: (bytes: Uint8Array) => unknown) => async (): Promise<void> => {
    const bytes = await app.library.read(hash);
    if (bytes) use(bytes);
    else app.notify(t.noSuchFile(name));
  };
  const open = (bytes: Uint8Array): Promise<boolean> =>
    openBytes(openDocument, bytes, { base: openDocument.base.value, unsaved: true });
  return (
    <Dialog title={t.backups} onClose={onClose}>
      <p class="note">{versions?.length === 0 ? t.noBackups : t.backupsAbout}</p>
      <ol class="versions">
        {versions?.map(({ hash, addedAt }) => (
          <li key={hash}>
            <time>{formatMoment(addedAt)}</time>
            <button type="button" class="button small" onClick={withBytes(hash, open)}>
              {t.open}
            </button>
            <IconButton
              class="small"
              glyph="save"
              label={t.download}
              onClick={withBytes(hash, (bytes) => download(name, bytes))}
            />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
