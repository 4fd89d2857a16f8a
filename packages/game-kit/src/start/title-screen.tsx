import type { JSX } from "preact";
import { useApp } from "../app/context.js";
import { MenuButton } from "../session/game-menu.js";
import { useGamesInProgress } from "../session/use-games.js";
import { useDemo } from "../session/use-session.js";
import { focus } from "../ui/focus.js";
import { HomeNav } from "../ui/home-nav.js";
import { ViewCanvas } from "../ui/view-canvas.js";
import { LevelPicker } from "./level-picker.js";
import { DAILY } from "./outings.js";
import { offeredLevel, type Shell, slotOf } from "./shell.js";

export function TitleScreen<State, Action extends string, Setup, Event>(props: {
  shell: Shell<State, Action, Setup, Event>;
}): JSX.Element {
  const { shell } = props;
  const { game, saves, rooms, daily, size } = shell;
  const { keys } = shell.controls;
  const app = useApp();
  const t = app.words();
  const level = offeredLevel(shell);
  const saved = useGamesInProgress(saves)?.continues(slotOf(level));
  const demo = useDemo(
    () => ({
      game,
      view: shell.scene("title"),
      start: { setup: level ? level.setup : shell.setup },
      connect: () => ({ draw: shell.picture().draw }),
    }),
    level ?? shell.revision,
  );
  const play = (): void => (level ? app.go("play", level.id) : app.go("play"));
  const restart = (): void => {
    saves.startNew(slotOf(level).slot);
    play();
  };
  return (
    <main class="start-screen">
      <HomeNav keys={keys} help={shell.help()} />
      <h1>{shell.title()}</h1>
      <div class="start-picture" style={{ aspectRatio: size && `${size.width} / ${size.height}` }}>
        <ViewCanvas view={demo?.view} />
      </div>
      {shell.levels.length > 1 && (
        <LevelPicker
          shell={shell}
          ticksPerSecond={game.ticksPerSecond}
          offered={level}
          picksFirst={rooms !== undefined}
          onPlay={({ id }) => app.go("play", id)}
        />
      )}
      {saved !== undefined && shell.wins.all.value && (
        <button ref={focus} type="button" class="button primary" onClick={play}>
          {saved ? t.resume : t.start}
        </button>
      )}
      {saved && <MenuButton glyph="restart" label={t.restart} onClick={restart} />}
      {daily && <daily.Card onPlay={() => app.go(DAILY)} />}
      {rooms && (
        <div class="start-rooms">
          <rooms.ReturnButtons />
          <rooms.Entry />
        </div>
      )}
      <ul>
        {shell.controls.listed().map(({ triggers, label }) => (
          <li key={label}>
            {triggers.map((trigger) => (
              <kbd key={trigger}>{trigger}</kbd>
            ))}{" "}
            {label}
          </li>
        ))}
      </ul>
    </main>
  );
}
