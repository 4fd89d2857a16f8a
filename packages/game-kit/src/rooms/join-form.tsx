import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../app/context.js";
import { Glyph } from "../ui/glyph.js";

interface JoinFormProps {
  readonly typed?: string;
  readonly readCode: (typed: string) => string | undefined;
  readonly onJoin: (code: string) => void;
}

export function JoinForm({ typed: first = "", readCode, onJoin }: JoinFormProps): JSX.Element {
  const t = useWords();
  const [typed, setTyped] = useState(first);
  const [refused, setRefused] = useState(false);
  const join = (event: SubmitEvent): void => {
    event.preventDefault();
    // A whole link, pasted, ends with the code.
    const code = readCode(typed.split("/").findLast((part) => part.trim()) ?? "");
    setRefused(!code);
    if (code) onJoin(code);
  };
  return (
    <>
      <form class="room-form" onSubmit={join}>
        <input
          required
          value={typed}
          aria-label={t.roomCode}
          placeholder={t.roomCode}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="button">
          <Glyph name="forward" /> {t.join}
        </button>
      </form>
      {refused && <p role="alert">{t.notACode}</p>}
    </>
  );
}
