import type { Span } from "../syntax/span.js";
import type { Rewriter } from "./rewriter.js";

/** How the items of one kind of list are compared and written. */
export interface ListForm<Written extends Span, Item> {
  readonly separator: string;
  same(written: Written, item: Item): boolean;
  write(item: Item): string;
  change(written: Written, item: Item): void;
  /** Adds items after one that stays. False leaves it to `editList`, which puts them on the same line. */
  append?(after: Written, texts: readonly string[]): boolean;
}

/** Leaves alone the items that are the same at either end, and changes those between in place. No list is empty. */
export function editList<Written extends Span, Item>(
  rewriter: Rewriter,
  written: readonly Written[],
  items: readonly Item[],
  form: ListForm<Written, Item>,
): void {
  const shared = Math.min(written.length, items.length);
  let head = 0;
  while (head < shared && form.same(written[head] as Written, items[head] as Item)) head++;
  let tail = 0;
  while (head + tail < shared && form.same(written.at(-1 - tail) as Written, items.at(-1 - tail) as Item)) tail++;
  const paired = shared - tail;
  for (let index = head; index < paired; index++) form.change(written[index] as Written, items[index] as Item);

  const before = written[paired - 1];
  const after = written[written.length - tail];
  if (written.length > items.length) {
    const start = after ? (written[paired] as Written).start : (before as Written).end;
    rewriter.erase({ start, end: after ? after.start : (written.at(-1) as Written).end });
  } else if (items.length > written.length) {
    const texts = items.slice(paired, items.length - tail).map((item) => form.write(item));
    const [first, second] = written as readonly [Written, Written?];
    const gap = second && rewriter.read({ start: first.end, end: second.start });
    // Spaced as the author spaces the others.
    const separator = gap === undefined || /[\r\n]/.test(gap) ? form.separator : gap;
    if (!before) rewriter.insert(first.start, texts.join(separator) + separator);
    else if (!form.append?.(before, texts)) rewriter.insert(before.end, separator + texts.join(separator));
  }
}
