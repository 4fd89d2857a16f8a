import { CODE_LENGTH, readRoomCode } from "@gridcade/game-dungeon/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { app } from "../app.js";
import { Icon } from "../icon.js";
import { words } from "../words/index.js";
import { startVisit } from "./visit.js";

export function JoinForm({ typed: first = "" }: { typed?: string }): JSX.Element {
  const t = words();
  const [typed, setTyped] = useState(first);
  const [refused, setRefused] = useState(false);
  const join = (event: SubmitEvent): void => {
    event.preventDefault();
    // A whole link, pasted, ends with the code.
    const code = readRoomCode(typed.split("/").findLast((part) => part.trim()) ?? "");
    setRefused(!code);
    if (!code) return;
    startVisit(code);
    app.go("join", code);
  };
  return (
    <>
      <form class="join" onSubmit={join}>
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
          <Icon name="icon-trapper" /> {t.join}
        </button>
      </form>
      {refused && <p role="alert">{t.notACode(CODE_LENGTH)}</p>}
    </>
  );
}
