import { contentHash, download, type Library } from "@gridcade/game-kit";
import { computed, effect, signal } from "@preact/signals";
import { app } from "../app.js";
import { withDeadline } from "../deadline.js";
import type { Document, Format, Kind } from "../format.js";
import type { FileId } from "../kinds.js";
import { type Choice, choose, refreshLibrary, shelves } from "../library.js";
import { Follower } from "../passages/follower.js";
import type { Move, MovedExit } from "../passages/moves.js";
import { listOf, newsOf } from "../passages/news.js";
import { retargetingBetween } from "../passages/retarget.js";
import { pointerReleased } from "../pointer-released.js";
import { preferences } from "../preferences.js";
import { randomId } from "../random-id.js";
import { words } from "../words/index.js";
import { diskFileOf, hasChanged, writeToDisk } from "./disk.js";
import { drafts, holdDraft, takeOverDraft } from "./drafts.js";

/** A draft is written once the edits pause for this long, and at least this often while they do not. */
const DRAFT_AFTER_MS = 500;
const DRAFT_EVERY_MS = 5000;
/** A database that has not answered by then counts as refusing. */
const STORING_MS = 10_000;
/** Equals no revision, so the document counts as unsaved. */
const NEVER = Symbol();

export interface OpenDocumentOptions extends FileId {
  readonly format: Format;
  readonly document: Document;
  /** The hash of the library's file that the edits started from; empty if the library has none yet. */
  readonly base: string;
  /** The document is a draft or a backup, and not what was last saved. */
  readonly unsaved?: boolean;
  /** The id of the draft that it was restored from. */
  readonly draft?: string;
  readonly exits?: readonly MovedExit[];
}

/** One file, from its opening to its closing: whether it is saved, its draft, and saving it. */
export class OpenDocument implements FileId {
  readonly kind: Kind;
  readonly name: string;
  readonly format: Format;
  readonly document: Document;
  readonly id = randomId();
  readonly dirty = computed(() => this.document.revision.value !== this.saved.value);
  readonly saving = computed(() => this.lastSave.value !== undefined);
  /** The latest save, while it is under way. */
  readonly lastSave = signal<Promise<boolean> | undefined>(undefined);
  /** The library's file is no longer the one that the edits started from. */
  readonly isBehind = signal(false);
  /** Why the last save wrote nothing. */
  readonly conflict = signal<"library" | "disk" | undefined>(undefined);
  /** What the last save could not do. */
  readonly failure = signal<string | undefined>(undefined);
  readonly base = signal("");
  /** What was chosen for the game while the library had no such file. It takes effect at the save. */
  readonly choice = signal<Choice | undefined>(undefined);
  /** Of a map only. */
  readonly follower?: Follower;
  /** Changes when cells move, so that an effect can follow that. */
  readonly moves = computed(() => {
    this.document.revision.value;
    return this.document.links?.moves();
  });
  /** Which other maps the last save changed. */
  passageNews = "";

  private readonly saved = signal<unknown>(NEVER);
  private readonly cleanUps: (() => unknown)[];
  private timer?: ReturnType<typeof setTimeout>;
  private waitingSince?: number;
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor({ kind, name, format, document, base, unsaved, draft, exits }: OpenDocumentOptions) {
    [this.kind, this.name, this.format, this.document, this.base.value] = [kind, name, format, document, base];
    this.follower = document.links && new Follower(name, document.links, () => shelves.ehm.peek(), exits);
    if (draft) this.inBackground(() => takeOverDraft(draft, this.id));
    if (!unsaved) this.saved.value = document.revision.peek();
    this.cleanUps = [
      holdDraft(this.id),
      effect(() => {
        document.revision.value;
        this.saved.value;
        this.planDraft();
      }),
      this.moves.subscribe(() => this.tellOfPassages()),
      shelves[kind].subscribe(() => this.compareWithLibrary()),
    ];
  }

  /** To the library; and to the file that was opened, or else as a download. True if the work is now kept somewhere. */
  save({ overwrite = false } = {}): Promise<boolean> {
    const [revision, encoding] = [this.document.revision.peek(), this.document.toBytes()];
    const moves = this.follower?.moves;
    // A failure is reported below, when the queued save awaits it.
    encoding.catch(() => {});
    const save = this.enqueue(async () => {
      try {
        const kept = await this.write(await encoding, overwrite, moves);
        if (kept) this.saved.value = revision;
        return kept;
      } catch (error) {
        this.failure.value = words().saveFailed((error as Error).message);
        return false;
      } finally {
        if (this.lastSave.peek() === save) this.lastSave.value = undefined;
        // The save took the draft with it, or failed: either way, what is not saved needs one.
        if (this.dirty.peek()) this.keepDraft();
      }
    });
    this.lastSave.value = save;
    return save;
  }

  /** Brings the draft up to date now. */
  keepDraft(): Promise<void> {
    clearTimeout(this.timer);
    this.waitingSince = undefined;
    const update = async (): Promise<void> => {
      if (!this.dirty.peek()) return drafts.delete(this.id);
      const { kind, name } = this;
      const [bytes, pending = []] = await Promise.all([this.document.toBytes(), this.follower?.pending()]);
      const exits = pending.map(({ to: { x, y }, exit }) => ({ from: { x, y }, to: exit }));
      const draft = { kind, name, base: this.base.peek(), at: Date.now(), bytes };
      await drafts.put(this.id, exits.length > 0 ? { ...draft, exits } : draft);
    };
    return this.inBackground(async () => (this.closed ? undefined : update()));
  }

  /** Unless it is discarded, unsaved work stays as a draft. */
  async close({ discard = false } = {}): Promise<void> {
    if (!discard) await this.keepDraft();
    this.closed = true;
    clearTimeout(this.timer);
    if (discard) await this.inBackground(() => drafts.delete(this.id));
    this.document.dispose();
    await Promise.all(this.cleanUps.map((cleanUp) => cleanUp()));
  }

  /** Queued behind any save, so that this tab's save is not mistaken for another tab's. */
  private compareWithLibrary(): void {
    this.inBackground(async () => {
      const stored = (await app.library.list(this.kind)).find(({ name }) => name === this.name);
      if (stored && stored.hash !== this.base.peek()) await this.takeExitsOf(stored.hash);
      this.isBehind.value = stored !== undefined && stored.hash !== this.base.peek();
    });
  }

  /** A later save that only follows another map's rename or resize is no conflict: the work here takes it in. */
  private async takeExitsOf(hash: string): Promise<void> {
    const { links } = this.document;
    if (!links) return;
    const [old, now] = await Promise.all([app.library.read(this.base.peek()), app.library.read(hash)]);
    const change = old && now && (await retargetingBetween(old, now));
    // A save that is waiting has its bytes already, and they lack the change.
    if (!change || this.closed || this.saving.peek()) return;
    links.retarget(change);
    this.base.value = hash;
    this.keepDraft();
    app.notify(words().passages.takenIn);
  }

  /** Says which maps the next save will change. */
  async tellOfPassages(): Promise<void> {
    const names = (await this.follower?.pending())?.flatMap(({ on, exit }) => (exit ? on : [])) ?? [];
    if (names.length > 0 && !this.closed && !this.saving.peek()) app.notify(words().passages.willFollow(listOf(names)));
  }

  /** Gives what could not follow, in words. Undo takes the map back to before its cells moved, and saves that. */
  private async followPassages(follower: Follower, moves: readonly Move[]): Promise<string> {
    const earlier = follower.saved;
    if (follower.hasMoved(moves)) await refreshLibrary();
    const { done, faults } = newsOf(await follower.follow(app.library, moves));
    const run = (): void => {
      while (follower.comesAfter(earlier) && this.document.canUndo.peek()) this.document.undo();
      this.save();
    };
    this.passageNews = done;
    if (done) {
      await refreshLibrary();
      app.notify(done, follower.comesAfter(earlier) ? { label: app.words().undo, run } : undefined);
    }
    return faults;
  }

  private planDraft(): void {
    this.waitingSince ??= Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => pointerReleased().then(() => this.keepDraft()),
      Math.min(DRAFT_AFTER_MS, this.waitingSince + DRAFT_EVERY_MS - Date.now()),
    );
  }

  /** Saves and drafts run one at a time, so that a slow one cannot overwrite a later one. */
  private enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  /** Errors are ignored, as the next save will meet and report them. The deadline keeps that save from waiting for ever. */
  private inBackground(work: () => Promise<void>): Promise<void> {
    return this.enqueue(() => withDeadline(work(), STORING_MS)).catch(() => {});
  }

  /** Deletes the draft in the same transaction, so a page that closes now leaves either the draft or the save. */
  private store(bytes: Uint8Array, overwrite: boolean): ReturnType<Library["put"]> {
    const { kind, name } = this;
    const expected = overwrite ? undefined : this.base.peek();
    const storing = app.library
      .put(kind, name, bytes, { expected, along: [drafts.writeOf(this.id)] })
      .then((outcome) => {
        if (outcome === "conflict") return outcome;
        this.base.value = contentHash(bytes);
        this.isBehind.value = false;
        const choice = this.choice.peek();
        const choosing = choice && outcome === "stored" ? choose({ kind, name, shelf: "library" }, choice) : undefined;
        choosing?.then(() => (this.choice.value = undefined));
        refreshLibrary();
        return outcome;
      });
    return withDeadline(storing, STORING_MS).catch(() => "unstored");
  }

  private async write(bytes: Uint8Array, overwrite: boolean, moves?: readonly Move[]): Promise<boolean> {
    const t = words();
    const { name } = this;
    const disk = diskFileOf(this);
    const outcome = disk && !overwrite && (await hasChanged(disk)) ? "disk" : await this.store(bytes, overwrite);
    this.conflict.value = outcome === "disk" ? "disk" : outcome === "conflict" ? "library" : undefined;
    if (this.conflict.value) return false;
    this.passageNews = "";
    const strays = outcome === "stored" && this.follower && moves && (await this.followPassages(this.follower, moves));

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
      app.notify(isWritten ? t.savedTo(disk.handle.name) : downloads ? t.savedAndDownloaded : t.savedToLibrary);
    if (strays) this.failure.value = `${this.failure.value ?? ""} ${strays}`.trim();
    // A download may have been cancelled, for all that a page can tell.
    return isStored || isWritten;
  }
}
