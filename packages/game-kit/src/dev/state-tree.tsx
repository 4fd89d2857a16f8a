import type { JSX } from "preact";
import { useReducer } from "preact/hooks";
import { isBranch, rowsOf, summaryOf } from "./state-rows.js";

interface BranchProps {
  readonly value: object;
  readonly path: string;
  /** The paths of the branches that are open. Nothing inside another is looked at. */
  readonly open: Set<string>;
  toggle(path: string): void;
}

function Branch({ value: branch, path: parent, open, toggle }: BranchProps): JSX.Element {
  return (
    <ul>
      {rowsOf(branch).map(({ label, value }, at) => {
        const path = `${parent}\n${label}`;
        const line = (
          <>
            <b>{label}</b> <span class={typeof value}>{summaryOf(value)}</span>
          </>
        );
        if (!isBranch(value)) return <li key={at}>{line}</li>;
        return (
          <li key={at}>
            <button type="button" aria-expanded={open.has(path)} onClick={() => toggle(path)}>
              {line}
            </button>
            {open.has(path) && <Branch {...{ value, path, open, toggle }} />}
          </li>
        );
      })}
    </ul>
  );
}

/** The state that `read` gives, which subscribes it to changes. `open` is the caller's, so that it outlasts an edit, a restart and a closed panel. */
export function StateTree({ read, open }: { read(): unknown; open: Set<string> }): JSX.Element {
  const state = read();
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const toggle = (path: string): void => {
    if (!open.delete(path)) open.add(path);
    redraw(undefined);
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which takes a focus for the keyboard
    <section class="tree" aria-label="State" tabIndex={0}>
      {isBranch(state) ? <Branch value={state} path="" {...{ open, toggle }} /> : summaryOf(state)}
    </section>
  );
}
