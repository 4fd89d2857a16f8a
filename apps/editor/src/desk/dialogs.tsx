import { Dialog, download, Glyph, IconButton } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "../app.js";
import { freeFileName } from "../file-names.js";
import { ToolIcon } from "../icons.js";
import { ownNames, refreshLibrary } from "../library.js";
import { formatMoment, words } from "../words/index.js";
import { drafts } from "./drafts.js";
import { abandon, leaveOnceSaved, leavingFor, offered, openSaved, restoreDraft } from "./opening.js";
import type { Sitting } from "./sitting.js";

/** What stays on show until it is dealt with: a save that failed, or another tab's. */
export function Alerts({ sitting }: { sitting: Sitting }): JSX.Element {
  const t = words();
  const { failure, dirty, isBehind } = sitting;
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
            <button type="button" class="button small" onClick={() => openSaved(sitting)}>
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
  const [draft, ...others] = offered.value;
  if (!draft) return null;
  const discard = async (): Promise<void> => {
    await drafts.delete(draft.id);
    offered.value = others;
  };
  return (
    <Dialog title={t.draftFound} onClose={() => (offered.value = [])}>
      <p>{t.draftAbout(formatMoment(draft.at))}</p>
      <button type="button" class="button primary" onClick={() => restoreDraft(draft)}>
        <Glyph name="restart" /> {t.restoreDraft}
      </button>
      <button type="button" class="button" onClick={() => (offered.value = others)}>
        {t.keepDraft}
      </button>
      <button type="button" class="button" onClick={discard}>
        <Glyph name="bin" /> {t.discardDraft}
      </button>
    </Dialog>
  );
}

export function ConflictDialog({ sitting }: { sitting: Sitting }): JSX.Element | null {
  const t = words();
  const { conflict, kind, name } = sitting;
  if (!conflict.value) return null;
  const fail = (failure: string): void => {
    conflict.value = undefined;
    sitting.failure.value = failure;
  };
  const keepBoth = async (): Promise<void> => {
    await refreshLibrary();
    const copy = freeFileName(name, kind, ownNames(kind));
    const bytes = await sitting.document.toBytes();
    const outcome = await app.library.put(kind, copy, bytes, { expected: "", copyOf: name });
    await refreshLibrary();
    if (outcome === "stored") return abandon(["edit", kind, copy]);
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
      <button type="button" class="button" onClick={() => sitting.save({ overwrite: true })}>
        <ToolIcon name="disk" /> {t.overwrite}
      </button>
    </Dialog>
  );
}

export function LeaveDialog({ sitting }: { sitting: Sitting }): JSX.Element | null {
  const t = words();
  const to = leavingFor.value;
  if (!to) return null;
  const stay = (): void => {
    leavingFor.value = undefined;
  };
  const saveAndLeave = (): void => {
    stay();
    sitting.save();
    leaveOnceSaved(sitting, to);
  };
  return (
    <Dialog title={t.leaveUnsaved} onClose={stay}>
      <button type="button" class="button primary" onClick={saveAndLeave}>
        <ToolIcon name="disk" /> {t.saveAndLeave}
      </button>
      <button type="button" class="button" onClick={() => abandon(to)}>
        <Glyph name="bin" /> {t.leaveAnyway}
      </button>
      <button type="button" class="button" onClick={stay}>
        {t.stay}
      </button>
    </Dialog>
  );
}
