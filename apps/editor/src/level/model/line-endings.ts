import type { ChangeSet, Text } from "@codemirror/state";

const LINE_BREAK = /\r\n?|\n/g;

/** The breaks that a file has between its lines, which CodeMirror reads all as "\n". */
export interface LineEndings {
  /** What a new line gets. */
  readonly usual: string;
  /** One for each break. Only a file that mixes them has this. */
  readonly each?: readonly string[];
}

export function endingsOf(source: string): LineEndings {
  const each = source.match(LINE_BREAK) ?? [];
  const usual = each[0] ?? "\n";
  return each.every((ending) => ending === usual) ? { usual } : { usual, each };
}

export function endingsAfter(endings: LineEndings, before: Text, changes: ChangeSet): LineEndings {
  const { usual, each } = endings;
  if (!each) return endings;
  const pieces: string[][] = [];
  let kept = 0;
  changes.iterChanges((from, to, _start, _end, inserted) => {
    const [first, last] = [before.lineAt(from).number - 1, before.lineAt(to).number - 1];
    if (last - first === inserted.lines - 1) return;
    pieces.push(each.slice(kept, first), new Array(inserted.lines - 1).fill(usual));
    kept = last;
  });
  return pieces.length === 0 ? endings : { usual, each: [...pieces, each.slice(kept)].flat() };
}

export function withEndings(text: string, { usual, each }: LineEndings): string {
  let line = 0;
  return each ? text.replace(/\n/g, () => each[line++] ?? usual) : text.replaceAll("\n", usual);
}
