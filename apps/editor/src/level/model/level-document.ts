import {
  Annotation,
  ChangeSet,
  EditorSelection,
  EditorState,
  type Extension,
  Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { formatTdl, type Level, levelSchema, type Span } from "@gridcade/tdl-parser";
import { editTdl, encodeTdl, fitsWindows1252, type TextChange } from "@gridcade/tdl-parser/internal";
import { decodeText } from "@gridcade/text-codec";
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Document } from "../../format.js";
import { History, type Version } from "./history.js";
import { endingsAfter, endingsOf, withEndings } from "./line-endings.js";
import { type Place, placeOf, spansOfPlace } from "./place.js";
import { type Reading, readLevel } from "./reading.js";

/** What the board, a form or the timeline makes of the level, and what is selected after it. */
export interface Edit {
  readonly level: Level;
  readonly place?: Place;
}

/** A drag: however often it shows a level, it is one step, and none if it ends where it began. */
export interface Gesture {
  show(edit: Edit): void;
  end(kept: boolean): void;
}

/** Keys that follow each other within this time are undone together. */
const TYPING_PAUSE_MS = 700;

/** Selected monsters may have others between them. */
export const SCATTERED_SELECTION: Extension = EditorState.allowMultipleSelections.of(true);

/** Marks a change that goes to a version which there already was. */
const revisit = Annotation.define<Version>();
/** Marks the change that reads the file again in the encoding that the user named. */
const conversion = Annotation.define<true>();

/** A level being edited. Its text is the single source of truth: every other view reads and edits that. */
export class LevelDocument implements Document {
  state: EditorState;
  /** The text's view, which is told of every transaction. */
  mirror?: (transaction: Transaction) => void;
  readonly revision: Signal<Version>;
  readonly reading: Signal<Reading>;
  /** The level of the latest text that had no error. */
  readonly lastGood: Signal<Level | undefined>;
  /** The part of the level that the text's selection is on. */
  readonly place: ReadonlySignal<Place | undefined>;
  /** Counts the edits refused because the encoding is uncertain and they could have garbled the text. */
  readonly refusals = signal(0);

  private readonly history = new History();
  readonly canUndo = this.history.canUndo;
  readonly canRedo = this.history.canRedo;
  private readonly opened: Version;
  private readonly selection = signal<readonly Span[]>([{ start: 0, end: 0 }]);
  private typedAt = Number.NEGATIVE_INFINITY;
  private dragging = false;

  constructor(private readonly bytes: Uint8Array) {
    const { text: source, reading } = decodeText(bytes);
    this.state = EditorState.create({ doc: source, extensions: SCATTERED_SELECTION });
    this.opened = { doc: this.state.doc, endings: endingsOf(source), doubt: reading === "sure" ? undefined : reading };
    this.revision = signal(this.opened);
    this.reading = signal(readLevel(this.state.doc.toString()));
    this.lastGood = signal(this.reading.peek().level);
    this.place = computed(() => placeOf(this.reading.value, this.selection.value));
  }

  dispatch(spec: Transaction | TransactionSpec): void {
    const transaction = spec instanceof Transaction ? spec : this.state.update(spec);
    const { state } = transaction;
    const checked = !transaction.annotation(revisit) && !transaction.annotation(conversion);
    if (checked && this.refuses(transaction.changes)) return;
    this.state = state;
    batch(() => {
      this.revision.value =
        transaction.annotation(revisit) ?? (transaction.docChanged ? this.record(transaction) : this.revision.peek());
      if (transaction.docChanged) {
        const reading = readLevel(state.doc.toString());
        this.reading.value = reading;
        if (reading.level) this.lastGood.value = reading.level;
      } else if (transaction.selection) this.typedAt = Number.NEGATIVE_INFINITY;
      if (transaction.docChanged || transaction.selection) {
        this.selection.value = state.selection.ranges.map(({ from, to }) => ({ start: from, end: to }));
      }
      this.mirror?.(transaction);
    });
  }

  change(changes: readonly TextChange[]): void {
    this.dispatch({ changes: this.changeSetOf(changes) });
  }

  /** Does nothing while the text has errors, or if no file could hold the level. */
  edit(edit: Edit): void {
    const gesture = this.begin();
    gesture.show(edit);
    gesture.end(true);
  }

  begin(): Gesture {
    const { text, level: former } = this.reading.peek();
    // A key pressed in the middle of a drag must not edit under it.
    if (!former || this.dragging) return { show() {}, end() {} };
    const before = this.revision.peek();
    const selectionBefore = this.state.selection;
    const restoreHistory = this.history.bookmark();
    let shown = this.state.changes();
    let expected = before;
    let ended = false;
    this.dragging = true;

    // Each change is worked out from the text as it first was, so a drag that comes back leaves no trace.
    const goTo = (changes: ChangeSet, place?: Place): void => {
      if (ended || this.revision.peek() !== expected || this.refuses(changes)) return;
      const after = changes.empty
        ? before
        : { ...before, doc: changes.apply(before.doc), endings: endingsAfter(before.endings, before.doc, changes) };
      batch(() => {
        this.revisit(after, shown.invert(before.doc).compose(changes), selectionBefore.map(changes));
        if (place) this.select(place);
        restoreHistory();
        if (after === before) return;
        this.history.add({ before, after, changes, selectionBefore, selectionAfter: this.state.selection }, false);
      });
      [shown, expected] = [changes, this.revision.peek()];
    };
    return {
      show: ({ level, place }) => {
        if (levelSchema.safeParse(level).success) goTo(this.changeSetOf(editTdl(text, level), text.length), place);
      },
      end: (kept) => {
        if (!kept) goTo(this.changeSetOf([], text.length));
        if (!ended) this.dragging = false;
        ended = true;
      },
    };
  }

  /** Gives the function that takes back the one edit made since, and leaves no trace of it in the history. */
  bookmark(): () => void {
    const revision = this.revision.peek();
    const restoreHistory = this.history.bookmark();
    return () => {
      if (this.dragging || this.revision.peek() === revision) return;
      this.undo();
      restoreHistory();
    };
  }

  /** Puts the text's selection on a part of the level. */
  select(place: Place): void {
    const ranges = spansOfPlace(this.reading.peek(), place).map(({ start, end }) => EditorSelection.range(start, end));
    if (ranges.length > 0) this.dispatch({ selection: EditorSelection.create(ranges), scrollIntoView: true });
  }

  selectSpan({ start, end }: Span): void {
    this.dispatch({ selection: { anchor: start, head: end }, scrollIntoView: true });
  }

  /** Rewrites the text in canonical form, with its comments. */
  format(): void {
    const { text, level } = this.reading.peek();
    const formatted = level ? formatTdl(level, { source: text }) : text;
    if (formatted === text) return;
    // What looks like a space or a backslash may be half of a letter.
    if (this.revision.peek().doubt) return void this.refusals.value++;
    const selection = { anchor: Math.min(this.state.selection.main.head, formatted.length) };
    this.dispatch({ changes: { from: 0, to: text.length, insert: formatted }, selection });
  }

  /** Reads the file again in `encoding`. From this step on, it is saved as UTF-8. */
  convertFrom(encoding: string): void {
    if (!this.revision.peek().doubt) return;
    const insert = decodeText(this.encoded(), encoding).text;
    this.dispatch({ changes: { from: 0, to: this.state.doc.length, insert }, annotations: conversion.of(true) });
    this.refusals.value = 0;
  }

  undo(): void {
    const step = this.dragging ? undefined : this.history.back();
    if (step) this.revisit(step.before, step.changes.invert(step.before.doc), step.selectionBefore);
  }

  redo(): void {
    const step = this.dragging ? undefined : this.history.forward();
    if (step) this.revisit(step.after, step.changes, step.selectionAfter);
  }

  async toBytes(): Promise<Uint8Array> {
    return this.encoded();
  }

  /** Nothing to end: the screen owns the workers. */
  dispose(): void {}

  private encoded(): Uint8Array {
    const version = this.revision.peek();
    // Bytes that are not valid in their encoding would not come back through the text.
    if (version === this.opened) return this.bytes;
    const text = withEndings(this.reading.peek().text, version.endings);
    return version.doubt === this.opened.doubt ? encodeTdl(text, this.bytes) : new TextEncoder().encode(text);
  }

  /** Text of uncertain encoding takes only a change that leaves its other bytes as they are. */
  private refuses(changes: ChangeSet): boolean {
    const { doubt } = this.revision.peek();
    let refused = false;
    if (doubt) {
      changes.iterChanges((_from, _to, _start, _end, inserted) => {
        refused ||= doubt === "damaged" || !fitsWindows1252(inserted.toString());
      });
    }
    if (refused) this.refusals.value++;
    return refused;
  }

  private changeSetOf(changes: readonly TextChange[], length = this.state.doc.length): ChangeSet {
    return ChangeSet.of(
      changes.map(({ start, end, text }) => ({ from: start, to: end, insert: text })),
      length,
    );
  }

  private revisit(version: Version, changes: ChangeSet, selection: EditorSelection): void {
    this.typedAt = Number.NEGATIVE_INFINITY;
    this.dispatch({ changes, selection, annotations: revisit.of(version), scrollIntoView: true, filter: false });
  }

  private record(transaction: Transaction): Version {
    const { changes, startState, state } = transaction;
    const before = this.revision.peek();
    const doubt = transaction.annotation(conversion) ? undefined : before.doubt;
    const after = { doc: state.doc, endings: endingsAfter(before.endings, before.doc, changes), doubt };
    const time = transaction.annotation(Transaction.time) ?? 0;
    const typed = ["input.type", "delete.backward", "delete.forward"].some((event) => transaction.isUserEvent(event));
    const step = { before, after, changes, selectionBefore: startState.selection, selectionAfter: state.selection };
    this.history.add(step, typed && time - this.typedAt < TYPING_PAUSE_MS);
    this.typedAt = typed ? time : Number.NEGATIVE_INFINITY;
    return after;
  }
}
