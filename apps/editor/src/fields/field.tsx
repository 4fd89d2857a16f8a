import { batch, type ReadonlySignal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { app } from "../app.js";
import { words } from "../words/index.js";

/** "5" is refused on the way to "500", so a fault is told only once the typing pauses. */
const PAUSE_MS = 600;

/** What a field edits, if that has a history. */
export interface Revisable {
  readonly revision: ReadonlySignal<unknown>;
  /** Gives the function that takes back the one edit made since, and leaves no trace of it in the history. */
  bookmark(): () => void;
}

export type Reading<Value> = { readonly value: Value } | { readonly fault: string };

export interface FieldProps<Value> {
  readonly label: string;
  /** None for an empty field. */
  readonly value: Value | undefined;
  readonly onChange: (value: Value) => void;
  /** With it, all that is typed at one go is one undo step. */
  readonly document?: Revisable;
  /** Why a value that reads well cannot stand with the others. */
  readonly fault?: string;
  readonly placeholder?: string;
}

interface Notation<Value> {
  readonly read: (text: string) => Reading<Value>;
  readonly write: (value: Value) => string;
  /** The text after an arrow key. */
  readonly step?: (text: string, by: 1 | -1) => string;
  readonly inputMode?: "numeric" | "decimal";
  readonly title?: string;
}

/** From the first key until Enter, Esc, the loss of the focus or another edit. */
interface Typing {
  /** What the field showed before. */
  readonly former: string;
  readonly takeBack: () => void;
  /** The document's, after the latest key. */
  revision?: unknown;
}

/** What the field shows in place of its value. */
interface Typed {
  readonly text: string;
  readonly former: string;
  readonly fault?: string;
}

/**
 * Every text and number field of the editors. Each key puts the value in place at once, instead of the one from the
 * key before. So nothing is ever waiting in a field: a save, a draft, a drag or a change of selection has nothing to
 * collect from it. A text that is refused puts back what there was, and stays in the field with its reason.
 *
 * Where one field stands for several things in turn, give it a `key` that names the thing.
 */
export function Field<Value>(props: FieldProps<Value> & Notation<Value>): JSX.Element {
  const { label, value, onChange, document, read, write, step } = props;
  const input = useRef<HTMLInputElement>(null);
  const faultId = useId();
  const typing = useRef<Typing>(undefined);
  const typed = useSignal<Typed | undefined>(undefined);
  const told = useSignal(false);
  const written = value === undefined ? "" : write(value);
  const fault = typed.value?.fault ?? props.fault;

  function type(text: string): void {
    if (!typing.current || typing.current.revision !== document?.revision.peek()) {
      typing.current = { former: written, takeBack: document?.bookmark() ?? (() => onChange(value as Value)) };
    }
    const current = typing.current;
    const reading = read(text);
    batch(() => {
      current.takeBack();
      if ("value" in reading && (write(reading.value) !== current.former || !text.trim())) onChange(reading.value);
      typed.value = { text, former: current.former, fault: "fault" in reading ? reading.fault : undefined };
    });
    current.revision = document?.revision.peek();
  }

  function finish(): void {
    typing.current = undefined;
    if (!typed.peek()?.fault) typed.value = undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, isComposing } = event;
    if (isComposing) return;
    if (key === "Enter") {
      told.value = fault !== undefined;
      finish();
    } else if (key === "Escape" && typed.peek()) {
      event.preventDefault();
      if (typing.current?.revision === document?.revision.peek()) typing.current?.takeBack();
      typing.current = undefined;
      typed.value = undefined;
    } else if (step && (key === "ArrowUp" || key === "ArrowDown")) {
      event.preventDefault();
      type(step(typed.peek()?.text ?? written, key === "ArrowUp" ? 1 : -1));
    }
  }

  // An undo, or an edit from elsewhere, ends the typing. A refused text gives way only to another value of its own.
  const revision = document?.revision.value;
  useLayoutEffect(() => {
    if (typing.current && typing.current.revision === document?.revision.peek()) return;
    finish();
    if (typed.peek()?.former !== written) typed.value = undefined;
  }, [revision, written]);

  // Where the field has gone, or another tab or a game hides it, the refusal is told over the screen.
  const refusal = useRef<string>(undefined);
  refusal.current = fault && document && words().field.unchanged(label, fault);
  const tellElsewhere = (): void => void (refusal.current && app.notify(refusal.current));
  useLayoutEffect(() => tellElsewhere, []);
  useLayoutEffect(() => input.current?.setCustomValidity(fault ?? ""), [fault]);
  useEffect(() => {
    if (!fault) {
      told.value = false;
      return undefined;
    }
    const timer = setTimeout(() => {
      told.value = true;
      if (!input.current?.offsetParent || input.current.closest("[inert]")) tellElsewhere();
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [fault, typed.value?.text]);

  const shown = told.value && fault !== undefined;
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <input
          ref={input}
          type="text"
          autocomplete="off"
          inputMode={props.inputMode}
          title={props.title}
          value={typed.value?.text ?? written}
          placeholder={props.placeholder}
          aria-invalid={shown}
          aria-describedby={shown ? faultId : undefined}
          data-in-history={document && !fault ? "" : undefined}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onKeyDown={onKeyDown}
          onBlur={finish}
          onInvalid={(event) => {
            event.preventDefault();
            told.value = true;
          }}
        />
      </label>
      {shown && (
        <p id={faultId} class="field-fault" role="alert">
          {words().field.fault(label, fault)}
        </p>
      )}
    </>
  );
}
