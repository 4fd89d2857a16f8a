import { printable } from "@gridcade/diagnostics";
import type { ComponentChildren, JSX } from "preact";
import { useApp } from "../app/context.js";
import { WaysOut } from "../session/game-menu.js";
import { focus } from "../ui/focus.js";
import { Glyph } from "../ui/glyph.js";
import type { LinkError } from "./link-format.js";

interface InvitationProps {
  readonly title: string;
  /** What the sender asks. */
  readonly challenge: ComponentChildren;
  readonly preview: ComponentChildren;
  readonly goal?: string;
  /** How many of its numbers are not the game's. A score means little if its sender had fifty lives. */
  readonly changed: number;
  /** Its game is under way. */
  readonly resumes?: boolean;
  readonly onPlay: () => void;
  readonly onWatch?: () => void;
}

/** What a link opens on, so that no game starts before its player is ready. */
export function Invitation(props: InvitationProps): JSX.Element {
  const { title, challenge, preview, goal, changed, resumes, onPlay, onWatch } = props;
  const t = useApp().words();
  return (
    <main class="invitation">
      <p class="invitation-note">{document.title}</p>
      <h1>{title}</h1>
      {preview && <div class="invitation-preview">{preview}</div>}
      {goal && <p class="invitation-note">{goal}</p>}
      <p>{challenge}</p>
      {changed > 0 && (
        <p class="standing">
          <Glyph name="warning" /> {t.linkNumbers(changed)}
        </p>
      )}
      <button ref={focus} type="button" class="button primary" onClick={onPlay}>
        <Glyph name="play" /> {resumes ? t.resume : t.start}
      </button>
      <WaysOut onWatch={onWatch} />
    </main>
  );
}

export function LinkRefusal({ error }: { error: LinkError }): JSX.Element {
  const t = useApp().words();
  return (
    <main class="invitation">
      <h1>{t.linkRefused}</h1>
      <p role="alert">{t.linkFaults[error.fault]}</p>
      <p class="invitation-note" lang="en">
        {printable(error.message.slice(0, 300))}
      </p>
      <WaysOut />
    </main>
  );
}
