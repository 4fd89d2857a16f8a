import { printable } from "@gridcade/diagnostics";
import { download, Glyph, IconButton, Preview } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { app } from "../app.js";
import { copyNameOf, edit, editCopy } from "../document/opening.js";
import type { Summary } from "../format.js";
import { GameChoices } from "../game-choices.js";
import { choiceOf, choose, isOwn, type LibraryEntry, ownNames, refreshLibrary } from "../library.js";
import { words } from "../words/index.js";
import { paintCard } from "./card-pictures.js";
import { DeleteDialog } from "./delete-dialog.js";
import { RenameDialog } from "./rename-dialog.js";

async function duplicate(file: LibraryEntry): Promise<void> {
  if (file.bytes) await app.library.put(file.kind, copyNameOf(file), file.bytes, { expected: "", copyOf: file.name });
  await refreshLibrary();
}

export function FileCard({ file }: { file: LibraryEntry }): JSX.Element {
  const t = words();
  const { kind, name, bytes, hash } = file;
  const [summary, setSummary] = useState<Summary>();
  const [asking, setAsking] = useState<"rename" | "delete">();
  const shown = printable(name);
  const own = isOwn(file);
  const choice = choiceOf(file);
  const close = (): void => setAsking(undefined);

  const paint = (canvas: HTMLCanvasElement): Promise<void> => paintCard(file, canvas).then(setSummary);
  const open = (): unknown => (own ? edit(file) : editCopy(file));

  return (
    <li class={`file-card ${choice.listed ? "" : "off"}`} aria-label={shown}>
      <button type="button" class="file-open" aria-label={own ? t.edit(shown) : t.editCopy(shown)} onClick={open}>
        <Preview of={hash} paint={paint} />
        <b>{shown}</b>
      </button>
      {choice.isDefault && (
        <span class="ribbon">
          <Glyph name="star" /> {t.isDefault}
        </span>
      )}
      <Facts summary={summary} shipped={!own} />
      <GameChoices choice={choice} onChange={(chosen) => choose(file, chosen)} />
      <div class="file-tools">
        <IconButton class="small" glyph="copy" label={t.duplicate} onClick={() => duplicate(file)} />
        {bytes && <IconButton class="small" glyph="save" label={t.download} onClick={() => download(name, bytes)} />}
        {own && <IconButton class="small" glyph="pencil" label={t.rename} onClick={() => setAsking("rename")} />}
        {own && <IconButton class="small" glyph="bin" label={t.delete} onClick={() => setAsking("delete")} />}
      </div>
      {asking === "rename" && (
        <RenameDialog file={file} taken={ownNames(kind).filter((other) => other !== name)} onClose={close} />
      )}
      {asking === "delete" && <DeleteDialog file={file} onClose={close} />}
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
          <Glyph name="warning" /> {hasErrors ? app.words().error : diagnostics.length}
        </span>
      )}
    </span>
  );
}
