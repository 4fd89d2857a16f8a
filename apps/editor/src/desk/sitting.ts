import { contentHash, download, notify, saveFile } from "@gridcade/app-shell";
import { computed, effect, signal } from "@preact/signals";
import type { Document, Format, Kind } from "../format.js";
import type { FileId } from "../kinds.js";
import { refreshLibrary } from "../library.js";
import { lull } from "../lull.js";
import { preferences } from "../preferences.js";
import { randomId } from "../random-id.js";
import { words } from "../words/index.js";
import { diskFileOf, hasChanged, writeToDisk } from "./disk.js";
import { drafts, holdDraft } from "./drafts.js";

/** A draft is written once the edits pause for this long, and at least this often while they do not. */
const DRAFT_AFTER_MS = 500;
const DRAFT_EVERY_MS = 5000;
/** No revision is this. */
const NEVER = Symbol();

export interface Start extends FileId {
  readonly format: Format;
  readonly document: Document;
  /** The hash of the library's file that the document grew from; empty if the library has none yet. */
  readonly base: string;
  /** The document is a draft or a backup, and not what was last saved. */
  readonly unsaved?: boolean;
  /** The draft that it carries on. */
  readonly draft?: string;
}

/** One file, from its opening to its closing: whether it is saved, its draft, and saving it. */
export class Sitting implements FileId {
  readonly kind: Kind;
  readonly name: string;
  readonly format: Format;
  readonly document: Document;
  readonly id: string;
  readonly dirty = computed(() => this.document.revision.value !== this.saved.value);
  readonly saving = signal(false);
  /** Why the last save wrote nothing. */
  readonly conflict = signal<"library" | "disk" | undefined>(undefined);
  /** What the last save could not do. */
  readonly failure = signal<string | undefined>(undefined);
  readonly base = signal("");

  private readonly saved = signal<unknown>(NEVER);
  private readonly cleanUps: (() => void)[];
  private timer?: ReturnType<typeof setTimeout>;
  private waitingSince?: number;
  private turn: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor({ kind, name, format, document, base, unsaved, draft }: Start) {
    [this.kind, this.name, this.format, this.document, this.base.value] = [kind, name, format, document, base];
    this.id = draft ?? randomId();
    if (!unsaved) this.saved.value = document.revision.peek();
    this.cleanUps = [
      holdDraft(this.id),
      effect(() => {
        document.revision.value;
        this.saved.value;
        this.planDraft();
      }),
    ];
  }

  /** To the library; and to the file that was opened, or else as a download. True if the work is now kept somewhere. */
  save({ overwrite = false } = {}): Promise<boolean> {
    this.saving.value = true;
    const { revision } = this.document;
    const [saving, encoding] = [revision.peek(), this.document.toBytes()];
    return this.inTurn(async () => {
      try {
        const kept = await this.write(await encoding, overwrite);
        if (kept) this.saved.value = saving;
        return kept;
      } catch (error) {
        this.failure.value = words().saveFailed((error as Error).message);
        return false;
      } finally {
        this.saving.value = false;
      }
    });
  }

  /** Brings the draft up to date now. */
  keepDraft(): Promise<void> {
    clearTimeout(this.timer);
    this.waitingSince = undefined;
    return this.inTurn(async () => {
      if (this.closed) return;
      if (!this.dirty.peek()) return drafts.delete(this.id);
      const { kind, name } = this;
      // What cannot be encoded is said by the next save; the draft before it stays.
      const bytes = await this.document.toBytes().catch(() => undefined);
      if (bytes) await drafts.put(this.id, { kind, name, base: this.base.peek(), at: Date.now(), bytes });
    });
  }

  /** Unless it is discarded, unsaved work stays as a draft. */
  async close({ discard = false } = {}): Promise<void> {
    if (!discard) await this.keepDraft();
    this.closed = true;
    clearTimeout(this.timer);
    if (discard) await this.inTurn(() => drafts.delete(this.id));
    for (const cleanUp of this.cleanUps) cleanUp();
    this.document.dispose();
  }

  private planDraft(): void {
    this.waitingSince ??= Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => lull().then(() => this.keepDraft()),
      Math.min(DRAFT_AFTER_MS, this.waitingSince + DRAFT_EVERY_MS - Date.now()),
    );
  }

  /** Saves and drafts take turns, so that a slow one cannot land after a later one. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => {});
    return done;
  }

  private async write(bytes: Uint8Array, overwrite: boolean): Promise<boolean> {
    const t = words();
    const { kind, name } = this;
    const disk = diskFileOf(this);
    const outcome =
      disk && !overwrite && (await hasChanged(disk))
        ? "disk"
        : await saveFile(kind, name, bytes, overwrite ? undefined : this.base.peek());
    this.conflict.value = outcome === "disk" ? "disk" : outcome === "conflict" ? "library" : undefined;
    if (this.conflict.value) return false;
    this.base.value = contentHash(bytes);

    const refusal: Error | undefined =
      disk &&
      (await writeToDisk(disk, bytes).then(
        () => undefined,
        (error) => error,
      ));
    const isWritten = disk !== undefined && !refusal;
    const isStored = outcome === "stored";
    const downloads = !isWritten && (preferences.peek().downloads || !isStored || refusal !== undefined);
    if (downloads) download(name, bytes);
    const faults = [refusal && t.diskRefused(disk?.handle.name ?? name, refusal.message), !isStored && t.storeRefused];
    this.failure.value = faults.some(Boolean)
      ? [...faults, downloads && t.downloadedInstead].filter(Boolean).join(" ")
      : undefined;
    if (!this.failure.value)
      notify(isWritten ? t.savedTo(disk.handle.name) : downloads ? t.savedAndDownloaded : t.savedToLibrary);
    await refreshLibrary();
    // A download may have been cancelled, for all that a page can tell.
    return isStored || isWritten;
  }
}
