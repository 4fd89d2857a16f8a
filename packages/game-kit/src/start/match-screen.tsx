import type { ActionCommand } from "@gridcade/render-loop";
import type { JSX } from "preact";
import { useApp } from "../app/context.js";
import { LinkQuality } from "../rooms/link-quality.js";
import { RematchChoice } from "../rooms/rematch-choice.js";
import type { Rooms } from "../rooms/rooms.js";
import { GameMenu, WaysOut } from "../session/game-menu.js";
import { Dialog } from "../ui/dialog.js";
import { IconButton } from "../ui/glyph.js";
import { GameScreen } from "./game-screen.js";
import type { Shell } from "./shell.js";

/** A match over a network. */
export function MatchScreen<State, Action extends string, Setup, Event>(props: {
  shell: Shell<State, Action, Setup, Event>;
  rooms: Rooms<ActionCommand<Action>, Setup, Event, State>;
}): JSX.Element {
  const { shell, rooms } = props;
  const { keys } = shell.controls;
  const t = useApp().words();
  const session = rooms.useMatch({ view: shell.scene("match"), connect: shell.connect });
  const replay = session?.replay;
  const outcome = replay && session.seat >= 0 ? shell.game.outcome?.(session.state, session.seat) : undefined;
  const buttons = session && (
    <>
      <LinkQuality />
      <IconButton glyph="menu" label={t.menu} onClick={session.pause} />
    </>
  );
  return (
    <GameScreen shell={shell} played={session} buttons={buttons}>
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
        <Dialog title={t[outcome ?? "matchOver"]} gameKeys={keys} onClose={rooms.leave}>
          <RematchChoice />
          <WaysOut onWatch={() => shell.replays.watch(shell.title(), replay)} onLeave={rooms.leave} />
        </Dialog>
      )}
    </GameScreen>
  );
}
