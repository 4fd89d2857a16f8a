import type { JSX } from "preact";
import { useApp } from "../app/context.js";
import { FileDrop } from "../ui/files.js";
import { ProblemsDialog } from "../ui/problems-dialog.js";
import { MatchScreen } from "./match-screen.js";
import { DAILY, dailyOuting, linkedOuting, listedOuting } from "./outings.js";
import { PlayScreen } from "./play-screen.js";
import type { Shell } from "./shell.js";
import { TitleScreen } from "./title-screen.js";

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
          <links.Screen>{(shared) => <PlayScreen shell={shell} outing={linkedOuting(shell, shared)} />}</links.Screen>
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
