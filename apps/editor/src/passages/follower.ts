import type { Passage } from "@gridcade/eggmap";
import { sameName } from "@gridcade/game-egg-hunter/rules";
import { contentHash, type Library } from "@gridcade/game-kit";
import type { Links, Neighbour } from "../format.js";
import type { Cell } from "../map/model/area.js";
import { incomingPassages, type MapFile, type PassageOn } from "./incoming.js";
import { type Move, type MovedExit, moveOf, sameCell, sharedBy, trace } from "./moves.js";
import { type Retargeted, retarget, retargeted } from "./retarget.js";

/** A passage of another map, and where its `exit` is on the open one. None if that is cut off. */
export interface Following extends PassageOn {
  readonly exit?: Cell;
}

export interface Followed extends Retargeted {
  /** The passages whose exit this save cut off. They keep their column and row. */
  readonly cut: readonly PassageOn[];
}

/** An exit as it was first seen, so that one that was cut off, or not written, is still found after an undo. */
interface Anchor {
  readonly cell: Cell;
  readonly moves: readonly Move[];
  /** What its file says. If that changes, someone has pointed the passage anew. */
  readonly stored: Cell;
}

const isPending = ({ to, exit }: Following): boolean => !sameCell(to, exit);
const keyOf = (on: string, { x, y }: Cell): string => `${x} ${y} ${on}`;

/** Keeps the library's passages into an open map on their cells. They change when it is saved, and not before. */
export class Follower {
  /** The moves of the last save. */
  saved: readonly Move[] = [];
  private readonly restored: readonly Move[];
  private readonly anchors = new Map<string, Anchor>();
  private readonly previews = new Map<string, { readonly key: string; readonly file: Promise<Neighbour> }>();
  private hasFailed = false;

  /** `exits` are those of a restored draft. */
  constructor(
    private readonly name: string,
    private readonly links: Links,
    private readonly files: () => readonly MapFile[],
    exits: readonly MovedExit[] = [],
  ) {
    this.restored = exits.length > 0 ? [moveOf(exits)] : [];
  }

  get moves(): readonly Move[] {
    return [...this.restored, ...this.links.moves()];
  }

  /** Whether undoing could bring the map back to a state with these moves. */
  comesAfter(earlier: readonly Move[]): boolean {
    const { moves, restored } = this;
    const shared = sharedBy(earlier, moves);
    return shared === earlier.length && shared >= restored.length && shared < moves.length;
  }

  /** The passages of the library's other maps that lead here. */
  async incoming(moves = this.moves): Promise<Following[]> {
    const others = this.files().filter(({ shelf, name }) => shelf === "library" && name !== this.name);
    const passages = await incomingPassages(this.name, others);
    return passages.map((passage) => ({ ...passage, exit: this.exitOf(passage.on, passage, moves) }));
  }

  /** Whether a save with these moves may have passages to change. */
  hasMoved(moves: readonly Move[]): boolean {
    return this.hasFailed || moves.length !== this.saved.length || sharedBy(moves, this.saved) < moves.length;
  }

  /** Those whose exit is no longer where their file says. It reads no map unless cells have moved. */
  async pending(moves = this.moves): Promise<Following[]> {
    if (!this.hasMoved(moves)) return [];
    return (await this.incoming(moves)).filter(isPending);
  }

  /** Other maps as they will be after the next save, for the check and the bot. */
  async preview(files: readonly Neighbour[]): Promise<Neighbour[]> {
    const { moves } = this;
    const pending = await this.pending(moves);
    return Promise.all(
      files.map((file) => {
        const exits = pending.filter(({ on, exit }) => on === file.name && exit);
        if (exits.length === 0) return file;
        const key = JSON.stringify([file.hash, exits]);
        let known = this.previews.get(file.name);
        if (known?.key !== key) {
          const writing = retargeted(file.bytes, (passage) => this.targetOf(file.name, passage, moves));
          known = { key, file: writing.then((bytes) => ({ name: file.name, bytes, hash: contentHash(bytes) })) };
          this.previews.set(file.name, known);
        }
        return known.file;
      }),
    );
  }

  /** Once the map has been saved with these moves. */
  async follow(library: Library, moves: readonly Move[]): Promise<Followed> {
    const incoming = this.hasMoved(moves) ? await this.incoming(moves) : [];
    const pending = incoming.filter(isPending);
    const cut = pending.filter((one) => !one.exit && this.exitOf(one.on, one, this.saved));
    const names = pending.flatMap(({ on, exit }) => (exit ? on : []));
    const { changed, failed } = await retarget(library, names, (passage, on) => this.targetOf(on, passage, moves));
    for (const passage of incoming) {
      const key = keyOf(passage.on, passage);
      const stored = (failed.includes(passage.on) ? undefined : passage.exit) ?? passage.to;
      this.anchors.set(key, { ...this.anchorOf(passage.on, passage), stored });
    }
    this.saved = moves;
    this.hasFailed = failed.length > 0;
    return { changed, failed, cut };
  }

  private anchorOf(on: string, passage: Passage): Anchor {
    const cell = { x: passage.to.x, y: passage.to.y };
    const known = this.anchors.get(keyOf(on, passage));
    return known && sameCell(known.stored, cell) ? known : { cell, moves: this.saved, stored: cell };
  }

  private exitOf(on: string, passage: Passage, moves: readonly Move[]): Cell | undefined {
    const anchor = this.anchorOf(on, passage);
    return trace(anchor.cell, anchor.moves, moves);
  }

  private targetOf(on: string, passage: Passage, moves: readonly Move[]): Passage["to"] {
    const { to } = passage;
    return to.map !== undefined && sameName(to.map, this.name) ? { ...to, ...this.exitOf(on, passage, moves) } : to;
  }
}
