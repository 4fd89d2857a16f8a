import type { ActionCommand } from "@gridcade/render-loop";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../app/context.js";
import type { Shared } from "../links/open-link.js";
import { FileDrop } from "../ui/files.js";
import { ProblemsDialog } from "../ui/problems-dialog.js";
import { MatchScreen } from "./match-screen.js";
import { DAILY, dailyOuting, linkedOuting, listedOuting } from "./outings.js";
import { PlayScreen } from "./play-screen.js";
import type { Shell } from "./shell.js";
import { TitleScreen } from "./title-screen.js";

function LinkedScreen<State, Action extends string, Setup, Event>(props: {
  shell: Shell<State, Action, Setup, Event>;
  shared: Shared<ActionCommand<Action>, Setup>;
}): JSX.Element {
  const { shell, shared } = props;
  // Its level is found by a hash of the whole setup.
  const outing = useMemo(() => linkedOuting(shell, shared), [shared, shell.levels]);
  return <PlayScreen shell={shell} outing={outing} />;
}

/** The screen that the route names, under the replay viewer. */
export function Screens<State, Action extends string, Setup, Event>(props: {
  shell: Shell<State, Action, Setup, Event>;
}): JSX.Element {
  const { shell } = props;
  const { rooms, replays, links } = shell;
  const app = useApp();
  const t = app.words();
  const open = ([file]: File[]): void =>
    void (rooms?.isInMatch ? app.notify(t.notDuringMatch) : file && replays.open(file));
  const [screen, id] = app.route.value;
  const outing = screen === "play" ? listedOuting(shell, id) : screen === DAILY && shell.daily && dailyOuting(shell);
  return (
    <>
      <replays.Over>
        {rooms?.isOpen ? (
          <rooms.Screen>
            <MatchScreen shell={shell} rooms={rooms} />
          </rooms.Screen>
        ) : links.isOpen ? (
          <links.Screen>{(shared) => <LinkedScreen shell={shell} shared={shared} />}</links.Screen>
        ) : outing ? (
          <PlayScreen shell={shell} outing={outing} />
        ) : (
          <TitleScreen shell={shell} />
        )}
      </replays.Over>
      <FileDrop label={rooms?.isInMatch ? t.notDuringMatch : t.dropReplay} onFiles={open} />
      <ProblemsDialog />
    </>
  );
}
