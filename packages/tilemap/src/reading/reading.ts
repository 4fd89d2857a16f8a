import { type Diagnostic, printable } from "@gridcade/diagnostics";
import { MAX_CELLS, MAX_ITEMS } from "../limits.js";
import type { TileMap } from "../model.js";
import { type Document, syntaxOf, textOf } from "./document.js";
import { locate } from "./locate.js";
import { Once } from "./once.js";
import { fileNameOf, isAbsolute, pathOf } from "./paths.js";
import type { Place } from "./place.js";
import { quoted, Refusal, refusalOf } from "./refusal.js";
import { type ReadFile, SideFiles } from "./side-files.js";

const MAX_DIAGNOSTICS = 100;

/** A diagnostic, and the file that its line is in: the map's `path`, or a side file's as `readFile` was given it. */
export interface TileMapDiagnostic extends Diagnostic {
  readonly file: string;
}

/** The reader of one editor's files. It throws a `Refusal`, or notes faults with `reading.attempt` and goes on. */
export type Reader = (document: Document, reading: Reading) => TileMap[];

/** A kind of side file. */
export interface SideFileKind {
  /** Such as "a Tiled tileset". */
  readonly name: string;
  /** A file whose text lacks this is never parsed, so no diagnostic can show a stranger's file. */
  readonly signature: RegExp;
  parse(text: string, path: string): Document;
}

interface Noted extends Pick<Diagnostic, "severity" | "code" | "message" | "hint"> {
  readonly place?: Place;
}

/** One call of `readTileMap`: its side files, its diagnostics, and what it has spent of the limits. */
export class Reading {
  readonly files: SideFiles;
  private readonly noted = { error: new Map<string, Noted>(), warning: new Map<string, Noted>() };
  private readonly documents = new Once<string, Document>();
  private cells = 0;
  private items = 0;
  private isOver = false;

  constructor(
    private readonly path: string,
    readFile: ReadFile,
  ) {
    this.files = new SideFiles((from) => readFile(this.fileAt(from)));
  }

  /** The file's name without its extension. */
  get name(): string {
    return fileNameOf(this.path).replace(/\.[^.]*$/, "");
  }

  get failed(): boolean {
    return this.noted.error.size > 0;
  }

  /** The side file that `source` names, at `place`. It is parsed once, however often it is named. */
  open(source: string, kind: SideFileKind, what: string, place: Place): Document {
    const path = pathOf(source, place.source.path);
    const bytes = this.files.read(path, what, place);
    try {
      return this.documents.get(`${kind.name}\n${path}`, () => {
        const text = textOf(bytes, "wrong-file");
        if (!syntaxOf(text) || !kind.signature.test(text)) throw new Refusal("wrong-file", `it is not ${kind.name}`);
        return kind.parse(text, path);
      });
    } catch (error) {
      const refusal = refusalOf(error);
      if (refusal.more.place) throw refusal;
      throw new Refusal(refusal.code, `${what} needs ${quoted(path)}, but ${refusal.message}`, { place });
    }
  }

  /** For the model: the path from the map's folder of the file that `source` names at `place`. Never absolute. */
  relativePath(source: string, place: Place): string {
    const path = pathOf(source, place.source.path);
    if (!isAbsolute(path)) return path;
    const message = `${quoted(path)} is an absolute path, so a file of that name beside the map is taken for it`;
    this.warn("absolute-path", message, place);
    return fileNameOf(path).replace(/^.*:/s, "");
  }

  /** Call it before making room for the cells. */
  spendCells(count: number, what: string, place: Place): void {
    this.cells += count;
    if (this.cells <= MAX_CELLS) return;
    const message = `${what}: with it, the layers pass the limit of ${MAX_CELLS} cells in all`;
    throw new Refusal("past-limit", message, { place });
  }

  /** For objects, points and property values, which a small file can have inherited many times over. */
  spendItems(count: number, place: Place): void {
    this.items += count;
    if (this.items <= MAX_ITEMS) return;
    const message = `the map passes the limit of ${MAX_ITEMS} objects, points and property values in all`;
    throw new Refusal("past-limit", message, { place });
  }

  warn(code: string, message: string, place?: Place, hint?: string): void {
    this.note({ severity: "warning", code, message, place, hint });
  }

  /** Notes a refusal and goes on, so that one run names every missing file. After one for a limit, no more work is done. */
  attempt<Result>(work: () => Result): Result | undefined {
    if (this.isOver) return undefined;
    try {
      return work();
    } catch (error) {
      const { code, message, more } = refusalOf(error);
      this.note({ severity: "error", code, message, ...more });
      this.isOver = code === "past-limit" || this.noted.error.size > MAX_DIAGNOSTICS;
      return undefined;
    }
  }

  /** Errors first. */
  finish(): TileMapDiagnostic[] {
    const all = [...this.noted.error.values(), ...this.noted.warning.values()];
    const [hidden] = all.splice(MAX_DIAGNOSTICS);
    const ranges = locate(all.flatMap(({ place }) => place ?? []));
    if (hidden) all.push({ severity: hidden.severity, code: "too-many-diagnostics", message: "more are not shown" });
    return all.map(({ severity, code, message, hint, place }) => ({
      severity,
      code,
      message: printable(message),
      file: place?.source.path ? this.fileAt(place.source.path) : this.path,
      ...(place && ranges.get(place)),
      ...(hint && { hint }),
    }));
  }

  private note(noted: Noted): void {
    const kept = this.noted[noted.severity];
    if (kept.size <= MAX_DIAGNOSTICS && !kept.has(noted.message)) kept.set(noted.message, noted);
  }

  private fileAt(path: string): string {
    const from = this.path.replaceAll("\\", "/");
    // Joining would take away the second slash of a URL or of a network share.
    const [root = ""] = isAbsolute(path) ? [] : (/^(?:[a-z]+:)?\/\/+/i.exec(from) ?? []);
    return root + pathOf(path, from.slice(root.length));
  }
}
