import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { NameFault } from "../file-names.js";
import { words } from "../words/index.js";

export function NameField(props: { value: string; fault?: NameFault; onInput: (typed: string) => void }): JSX.Element {
  const t = words();
  const input = useRef<HTMLInputElement>(null);
  // After the dialog has opened, which moves the focus.
  useLayoutEffect(() => {
    queueMicrotask(() => {
      input.current?.focus();
      input.current?.select();
    });
  }, []);
  return (
    <div class="field">
      <label class="field">
        {t.name}
        <input
          ref={input}
          type="text"
          value={props.value}
          aria-invalid={props.fault !== undefined}
          autocomplete="off"
          onInput={({ currentTarget }) => props.onInput(currentTarget.value)}
        />
      </label>
      <span class="faulty" role="alert">
        {props.fault && t.nameFaults[props.fault]}
      </span>
    </div>
  );
}
