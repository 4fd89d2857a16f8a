import type { Diagnostic } from "@gridcade/diagnostics";
import type { Passage } from "@gridcade/eggmap";
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { PassageOn } from "./passages/incoming.js";
import type { Move } from "./passages/moves.js";

export type Kind = "ehm" | "tdl";

/** What keeps a map and the others joined. */
export interface Links {
  /** The edits that have taken its cells elsewhere since it was opened, less those that are undone. */
  moves(): readonly Move[];
  /** Changes where its passages lead, because another map has changed. It is no edit, and no undo takes it back. */
  retarget(change: (to: Passage["to"]) => Passage["to"]): void;
}

/** A map or a level that is being edited. */
export interface Document {
  /** Identifies the current undo step: undoing back to a step gives the same value again. */
  readonly revision: ReadonlySignal<unknown>;
  readonly canUndo: ReadonlySignal<boolean>;
  readonly canRedo: ReadonlySignal<boolean>;
  /** Of a map only. */
  readonly links?: Links;
  undo(): void;
  redo(): void;
  /** The file as it stands at the call. It is asked for a draft soon after each edit, so it must not stall the page. */
  toBytes(): Promise<Uint8Array>;
  /** Ends its workers. */
  dispose(): void;
}

export interface TestPlay {
  /** The cell of a map where the player starts, in place of their own. */
  readonly from?: { readonly x: number; readonly y: number };
  /** The text of a replay to watch, in place of playing. */
  readonly replay?: string;
}

export interface Neighbour {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Of its bytes. */
  readonly hash: string;
}

/** What the editor offers a format's screen. The editor itself handles saving, undo and leaving. */
export interface EditorHost {
  /** The file's name, with its extension. */
  readonly name: ReadonlySignal<string>;
  /** The names that it had, and those of the files that it was copied from. A passage may still use one. */
  formerNames(): readonly string[];
  /** Opens the game on the document as it stands, over the editor. */
  play(testPlay?: TestPlay): void;
  showShortcuts(): void;
  showLinkedMaps(): void;
  /** The library's passages that lead to this map, each `to` the cell where its exit now is. They follow at a save. */
  followingPassages(): Promise<readonly PassageOn[]>;
  /** The screen sets this to say where the play key starts a map. */
  startingCell?: () => TestPlay["from"];
  /** The screen sets this to go to an error that would keep the game from starting, and say whether there is one. */
  showError?: () => boolean;
  /** The other files of this kind that the game has: what a passage may lead to. An effect follows them. */
  neighbours(): Promise<readonly Neighbour[]>;
  /** The paths of the tracks that a level may name; none until the game's are known. */
  readonly tracks: ReadonlySignal<readonly string[] | undefined>;
}

export interface NewFileOptions {
  readonly title: string;
  readonly columns: number;
  readonly rows: number;
  /** With one, a map is generated; without, it is open sea. */
  readonly generated?: { readonly seed: string; readonly style: "caves" | "rooms" | "maze" };
}

export interface Summary {
  /** None for a file with errors. */
  readonly size?: { readonly columns: number; readonly rows: number };
  readonly diagnostics: readonly Diagnostic[];
}

/** By heading, rows of what is pressed and what it does. */
export type Shortcuts = Record<string, readonly (readonly [keys: string, effect: string])[]>;

/** What the editor needs of each format. Each is loaded when it is first needed. */
export interface Format<Opened extends Document = Document> {
  /** With no document, the diagnostics say why. A level with errors still opens, to be mended. */
  open(bytes: Uint8Array): Promise<{ readonly document?: Opened; readonly diagnostics: readonly Diagnostic[] }>;
  create(options: NewFileOptions): Promise<Uint8Array>;
  /** For a card of the library: paints the file's picture, and says what it is. */
  summarize(bytes: Uint8Array, canvas: HTMLCanvasElement): Promise<Summary>;
  shortcuts(): Shortcuts;
  /** Makes a new file of the library from a seed. */
  GenerateDialog?(props: { readonly onMade: (name: string) => void; readonly onClose: () => void }): JSX.Element;
  /** Gives a link on which anyone can play the document as it stands. */
  ShareDialog?(props: { readonly document: Opened; readonly name: string; readonly onClose: () => void }): JSX.Element;
  /** Fills the page under the editor's top bar. */
  Screen(props: { readonly document: Opened; readonly host: EditorHost }): JSX.Element;
}
