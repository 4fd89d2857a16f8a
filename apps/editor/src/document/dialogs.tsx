import { Dialog, download, Glyph, IconButton } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "../app.js";
import { freeFileName } from "../file-names.js";
import { ToolIcon } from "../icons.js";
import { ownNames, refreshLibrary } from "../library.js";
import { formatMoment, words } from "../words/index.js";
import { drafts } from "./drafts.js";
import type { OpenDocument } from "./open-document.js";
import { discardAndGo, leaveOnceSaved, leavingFor, offeredDrafts, openSaved, restoreDraft } from "./opening.js";

/** What stays on show until it is dealt with: a save that failed, or another tab's. */
export function Alerts({ openDocument }: { openDocument: OpenDocument }): JSX.Element {
  const t = words();
  const { failure, dirty, isBehind } = openDocument;
  return (
    <div class="alerts" role="alert">
      {failure.value && (
        <p>
          <Glyph name="warning" /> <span>{failure.value}</span>
          <IconButton class="small quiet" glyph="close" label={t.dismiss} onClick={() => (failure.value = undefined)} />
        </p>
      )}
      {isBehind.value && (
        <p>
          <Glyph name="warning" /> <span>{t.savedElsewhere}</span>
          {!dirty.value && (
            <button type="button" class="button small" onClick={() => openSaved(openDocument)}>
              {t.loadTheirs}
            </button>
          )}
        </p>
      )}
    </div>
  );
}

export function DraftDialog(): JSX.Element | null {
  const t = words();
  const [draft, ...others] = offeredDrafts.value;
  if (!draft) return null;
  const discard = async (): Promise<void> => {
    await drafts.delete(draft.id);
    offeredDrafts.value = others;
  };
  return (
    <Dialog title={t.draftFound} onClose={() => (offeredDrafts.value = [])}>
      <p>{t.draftAbout(formatMoment(draft.at))}</p>
      <button type="button" class="button primary" onClick={() => restoreDraft(draft)}>
        <Glyph name="restart" /> {t.restoreDraft}
      </button>
      <button type="button" class="button" onClick={() => (offeredDrafts.value = others)}>
        {t.keepDraft}
      </button>
      <button type="button" class="button" onClick={discard}>
        <Glyph name="bin" /> {t.discardDraft}
      </button>
    </Dialog>
  );
}

export function ConflictDialog({ openDocument }: { openDocument: OpenDocument }): JSX.Element | null {
  const t = words();
  const { conflict, kind, name } = openDocument;
  if (!conflict.value) return null;
  const fail = (failure: string): void => {
    conflict.value = undefined;
    openDocument.failure.value = failure;
  };
  const keepBoth = async (): Promise<void> => {
    await refreshLibrary();
    const copy = freeFileName(name, kind, ownNames(kind));
    const bytes = await openDocument.document.toBytes();
    const outcome = await app.library.put(kind, copy, bytes, { expected: "", copyOf: name });
    await refreshLibrary();
    if (outcome === "stored") return discardAndGo(["edit", kind, copy]);
    download(copy, bytes);
    fail(`${t.storeRefused} ${t.downloadedInstead}`);
  };
  return (
    <Dialog title={t.conflict} onClose={() => (conflict.value = undefined)}>
      <p>{t.conflicts[conflict.value]}</p>
      <button
        type="button"
        class="button primary"
        onClick={() => keepBoth().catch((error: Error) => fail(t.saveFailed(error.message)))}
      >
        <Glyph name="copy" /> {t.saveAsCopy}
      </button>
      <button type="button" class="button" onClick={() => openDocument.save({ overwrite: true })}>
        <ToolIcon name="disk" /> {t.overwrite}
      </button>
    </Dialog>
  );
}

export function LeaveDialog({ openDocument }: { openDocument: OpenDocument }): JSX.Element | null {
  const t = words();
  const to = leavingFor.value;
  if (!to) return null;
  const stay = (): void => {
    leavingFor.value = undefined;
  };
  const saveAndLeave = (): void => {
    stay();
    openDocument.save();
    leaveOnceSaved(openDocument, to);
  };
  return (
    <Dialog title={t.leaveUnsaved} onClose={stay}>
      <button type="button" class="button primary" onClick={saveAndLeave}>
        <ToolIcon name="disk" /> {t.saveAndLeave}
      </button>
      <button type="button" class="button" onClick={() => discardAndGo(to)}>
        <Glyph name="bin" /> {t.leaveAnyway}
      </button>
      <button type="button" class="button" onClick={stay}>
        {t.stay}
      </button>
    </Dialog>
  );
}
