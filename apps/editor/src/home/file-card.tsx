import {
  addFile,
  Dialog,
  download,
  Glyph,
  IconButton,
  levelId,
  Preview,
  problems,
  removeFile,
  shellWords,
  unreadable,
} from "@gridcade/app-shell";
import { printable } from "@gridcade/diagnostics";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tie } from "../desk/disk.js";
import { edit } from "../desk/opening.js";
import { freeName } from "../file-names.js";
import type { Summary } from "../format.js";
import { GameChoices } from "../game-choices.js";
import { type FileId, KINDS } from "../kinds.js";
import { follow, isOwn, ownNames, refreshLibrary, type Shelved, shelves } from "../library.js";
import { words } from "../words/index.js";
import { RenameDialog } from "./rename-dialog.js";

/** Cards are painted one after another, so that a shelf of large maps does not need all their memory at once. */
let painting: Promise<unknown> = Promise.resolve();

async function duplicate({ kind, name, bytes, error }: Shelved): Promise<FileId | undefined> {
  if (!bytes) {
    problems.value = [unreadable(name, error)];
    return undefined;
  }
  // Not under a shipped level's own name, or the game would list two of that name.
  const copy = freeName(
    name,
    kind,
    shelves[kind].value.map((file) => file.name),
  );
  await addFile(kind, copy, bytes);
  await refreshLibrary();
  return { kind, name: copy };
}

export function FileCard({ file }: { file: Shelved }): JSX.Element {
  const t = words();
  const { kind, name, bytes, hash } = file;
  const [summary, setSummary] = useState<Summary>();
  const [asking, setAsking] = useState<"rename" | "delete">();
  const shown = printable(name);
  const own = isOwn(file);
  const { hidden, default: chosen } = KINDS[kind].choices.current.value;
  const close = (): void => setAsking(undefined);

  const paint = (canvas: HTMLCanvasElement): void => {
    painting = painting
      .then(
        async () =>
          bytes && canvas.isConnected && setSummary(await (await KINDS[kind].load()).summarize(bytes, canvas)),
      )
      .catch((error) => setSummary(unreadable(name, error)));
  };
  const open = async (): Promise<void> => {
    const opened = own ? file : await duplicate(file);
    if (opened) edit(opened);
  };
  const remove = async (): Promise<void> => {
    await removeFile(kind, name);
    tie(file, undefined);
    await follow(file);
    await refreshLibrary();
  };

  return (
    <li class={`file-card ${hidden.includes(levelId(file)) ? "off" : ""}`} aria-label={shown}>
      <button type="button" class="file-open" aria-label={own ? t.edit(shown) : t.editCopy(shown)} onClick={open}>
        <Preview of={hash} paint={paint} />
        {chosen === levelId(file) && (
          <span class="ribbon">
            <Glyph name="star" /> {t.isDefault}
          </span>
        )}
        <b>{shown}</b>
        <Facts summary={summary} shipped={!own} />
      </button>
      <GameChoices file={file} />
      <div class="file-tools">
        <IconButton class="small" glyph="copy" label={t.duplicate} onClick={() => duplicate(file)} />
        {bytes && <IconButton class="small" glyph="save" label={t.download} onClick={() => download(name, bytes)} />}
        {own && <IconButton class="small" glyph="pencil" label={t.rename} onClick={() => setAsking("rename")} />}
        {own && <IconButton class="small" glyph="bin" label={t.delete} onClick={() => setAsking("delete")} />}
      </div>
      {asking === "rename" && (
        <RenameDialog file={file} taken={ownNames(kind).filter((other) => other !== name)} onClose={close} />
      )}
      {asking === "delete" && (
        <Dialog title={t.deleteIt(shown)} onClose={close}>
          <p>{t.deleteAbout}</p>
          <button type="button" class="button" onClick={remove}>
            <Glyph name="bin" /> {t.delete}
          </button>
          <button type="button" class="button primary" onClick={close}>
            {t.keepIt}
          </button>
        </Dialog>
      )}
    </li>
  );
}

function Facts({ summary, shipped }: { summary?: Summary; shipped: boolean }): JSX.Element {
  const t = words();
  const { size, diagnostics = [] } = summary ?? {};
  const facts = [size && `${size.columns} × ${size.rows}`, shipped && t.shipped].filter(Boolean).join(" · ");
  const hasErrors = diagnostics.some(({ severity }) => severity === "error");
  return (
    <span class="note">
      {facts}
      {diagnostics.length > 0 && (
        <span class="faulty">
          <Glyph name="warning" /> {hasErrors ? shellWords().error : diagnostics.length}
        </span>
      )}
    </span>
  );
}
