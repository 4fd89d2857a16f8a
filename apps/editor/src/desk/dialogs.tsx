import { Dialog, Glyph, IconButton, saveFile } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { freeName } from "../file-names.js";
import { ToolIcon } from "../icons.js";
import { isOwn, ownNames, refreshLibrary, shelves } from "../library.js";
import { formatMoment, words } from "../words/index.js";
import { drafts } from "./drafts.js";
import { abandon, leavingFor, offered, openSaved, restoreDraft } from "./opening.js";
import type { Sitting } from "./sitting.js";

/** What stays on show until it is dealt with: a save that failed, or another tab's. */
export function Alerts({ sitting }: { sitting: Sitting }): JSX.Element {
  const t = words();
  const { failure, dirty, saving, base } = sitting;
  // The list that was on hand at the opening may be older than the file.
  const [atOpening] = useState(shelves[sitting.kind].peek());
  const stored = shelves[sitting.kind].value.find((file) => isOwn(file) && file.name === sitting.name);
  const isBehind =
    stored !== undefined && !saving.value && stored.hash !== base.value && shelves[sitting.kind].value !== atOpening;
  return (
    <div class="alerts" role="alert">
      {failure.value && (
        <p>
          <Glyph name="warning" /> <span>{failure.value}</span>
          <IconButton class="small quiet" glyph="close" label={t.dismiss} onClick={() => (failure.value = undefined)} />
        </p>
      )}
      {isBehind && (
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
  const keepBoth = async (): Promise<void> => {
    await refreshLibrary();
    const copy = freeName(name, kind, ownNames(kind));
    const outcome = await saveFile(kind, copy, await sitting.document.toBytes(), "");
    await refreshLibrary();
    conflict.value = undefined;
    if (outcome === "stored") await abandon(["edit", kind, copy]);
    else sitting.failure.value = t.storeRefused;
  };
  return (
    <Dialog title={t.conflict} onClose={() => (conflict.value = undefined)}>
      <p>{t.conflicts[conflict.value]}</p>
      <button type="button" class="button primary" onClick={keepBoth}>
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
  const saveAndLeave = async (): Promise<void> => {
    stay();
    if ((await sitting.save()) && !sitting.failure.value) await abandon(to);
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
