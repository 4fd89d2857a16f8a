import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { useWords } from "../app/context.js";
import { keepKeysOnGame } from "../ui/focus.js";
import { ViewCanvas } from "../ui/view-canvas.js";
import type { Played, Shell } from "./shell.js";
import { TouchButtons } from "./touch-buttons.js";

interface GameScreenProps<State, Action extends string, Setup, Event> {
  readonly shell: Shell<State, Action, Setup, Event>;
  readonly played: (Played<State> & { readonly state: State }) | undefined;
  readonly hasEnded?: boolean;
  /** The state of the game that is being raced. */
  readonly rival?: State;
  /** Beside the HUD. */
  readonly buttons: ComponentChildren;
  /** Dialogs. */
  readonly children: ComponentChildren;
}

/** The picture, the HUD and the touch buttons, of a game here or in a room. */
export function GameScreen<State, Action extends string, Setup, Event>(
  props: GameScreenProps<State, Action, Setup, Event>,
): JSX.Element {
  const { shell, played, hasEnded = false, rival, buttons, children } = props;
  const t = useWords();
  // The rules run on behind an ending, but the HUD stays as the game left it.
  const hud = useRef<{ readonly content: ComponentChildren; readonly isFinal: boolean }>(undefined);
  if (played && !(hasEnded && hud.current?.isFinal))
    hud.current = { content: shell.hud(played.state, Math.max(0, played.seat ?? 0)), isFinal: hasEnded };
  const isWatching = (played?.seat ?? 0) < 0;
  return (
    <main class="game-screen" onMouseDown={keepKeysOnGame}>
      <ViewCanvas view={played?.view} label={shell.title()} />
      {played && (
        <header>
          <div class="game-status">{hud.current?.content}</div>
          {buttons}
        </header>
      )}
      {rival && (
        <aside class="game-rival" inert>
          <b>{t.theirScore}</b> {shell.hud(rival)}
        </aside>
      )}
      {shell.hasTouchButtons && !isWatching && <TouchButtons controls={shell.controls} />}
      {children}
    </main>
  );
}
