import type { ActionCommand, Game } from "@gridcade/render-loop";
import type { ComponentChildren, JSX } from "preact";
import { useApp } from "../app/context.js";
import type { Replays } from "../replays/replays.js";
import { LinkQuality } from "../rooms/link-quality.js";
import type { MatchParts, MatchSession } from "../rooms/match-session.js";
import { RematchChoice } from "../rooms/rematch-choice.js";
import type { Rooms } from "../rooms/rooms.js";
import { GameMenu, WaysOut } from "../session/game-menu.js";
import type { ViewMaker } from "../session/picture.js";
import type { Keys } from "../settings/keys.js";
import { Dialog } from "../ui/dialog.js";
import { keepKeysOnGame } from "../ui/focus.js";
import { IconButton } from "../ui/glyph.js";
import { ViewCanvas } from "../ui/view-canvas.js";

interface MatchScreenProps<State, Action extends string, Setup, Event> {
  readonly game: Game<State, ActionCommand<Action>, Setup, Event>;
  readonly title: string;
  readonly rooms: Rooms<ActionCommand<Action>, Setup, Event, State>;
  readonly replays: Replays<ActionCommand<Action>, Setup>;
  readonly keys: Keys<Action | "pause">;
  readonly view: ViewMaker<State>;
  connect(session: MatchSession<State, ActionCommand<Action>, Setup>): MatchParts<State, ActionCommand<Action>, Event>;
  hud(state: State): ComponentChildren;
}

/** `startGame`'s screen for a match over a network. */
export function MatchScreen<State, Action extends string, Setup, Event>(
  props: MatchScreenProps<State, Action, Setup, Event>,
): JSX.Element {
  const { game, title, rooms, replays, keys, view, connect, hud } = props;
  const t = useApp().words();
  const session = rooms.useMatch({ view, connect });
  const replay = session?.replay;
  const outcome = replay && session.seat >= 0 ? game.outcome?.(session.state, session.seat) : undefined;
  return (
    <main class="game-screen" onMouseDown={keepKeysOnGame}>
      <ViewCanvas view={session?.view} label={title} />
      {session && (
        <header>
          <div class="game-status">{hud(session.state)}</div>
          <LinkQuality />
          <IconButton glyph="menu" label={t.menu} onClick={session.pause} />
        </header>
      )}
      {session?.paused && (
        <GameMenu
          title={t.matchGoesOn}
          keys={keys}
          closeKeys={keys.bindings().pause}
          leaveLabel={t.leaveMatch}
          onLeave={rooms.leave}
          onClose={session.resume}
        />
      )}
      {replay && (
        <Dialog title={t[outcome ?? "matchOver"]} onClose={rooms.leave}>
          <RematchChoice />
          <WaysOut onWatch={() => replays.watch(title, replay)} onLeave={rooms.leave} />
        </Dialog>
      )}
    </main>
  );
}
