import { IconButton, keepKeysOnGame, notify, problems, RefusedSave } from "@gridcade/app-shell";
import type { Level } from "@gridcade/tdl-parser";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { playMusic } from "../music.js";
import { hasWonAny, readGame, savedGames } from "../progress.js";
import type { LevelEntry } from "../title/catalog.js";
import { levelTitle } from "../title/level-title.js";
import { words } from "../words/index.js";
import { BoardCamera } from "./board-camera.js";
import { connectControls, type Play, ZOOM_STEP } from "./controls.js";
import { BuildPanel } from "./hud/build-panel.js";
import { Coach } from "./hud/coach.js";
import { KeyLegend } from "./hud/key-legend.js";
import { GameMenu, OutcomeDialog } from "./hud/menus.js";
import { TopBar } from "./hud/top-bar.js";
import { TowerPanel, TreePanel } from "./hud/tower-panel.js";
import { WavePanel } from "./hud/wave-panel.js";
import { Lesson } from "./lesson.js";
import { Match } from "./match.js";
import { Selection } from "./selection.js";

interface PlayScreenProps {
  readonly entry: LevelEntry;
  readonly level: Level;
}

export function PlayScreen(props: PlayScreenProps): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} {...props} fresh={attempt > 0} onRestart={() => setAttempt(attempt + 1)} />;
}

function Attempt({
  entry,
  level,
  fresh,
  onRestart,
}: PlayScreenProps & { fresh: boolean; onRestart: () => void }): JSX.Element {
  const t = words();
  const canvas = useRef<HTMLCanvasElement>(null);
  const keep = useRef(true);
  const [play, setPlay] = useState<Play>();
  const [menu, setMenu] = useState<{ wasPaused: boolean }>();
  const [refused, setRefused] = useState<{ cause: string; replay: string }>();

  const openMenu = (match: Match): void => {
    setMenu({ wasPaused: match.paused });
    match.setPaused(true);
  };

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    let stop: (() => void) | undefined;
    let mounted = true;
    Promise.all([fresh ? undefined : savedGames.get(entry.hash), hasWonAny()]).then(([saved, seasoned]) => {
      if (!mounted) return;
      // A level that was opened plays just as its file says.
      const beginner = !seasoned && entry.shelf === "levels";
      let match: Match;
      try {
        match = new Match({
          canvas: element,
          level,
          hash: entry.hash,
          saved: saved && readGame(saved.replay),
          patient: beginner,
        });
      } catch (error) {
        if (!saved) throw error;
        setRefused({ cause: (error as Error).message, replay: saved.replay });
        return;
      }
      if (saved) notify(words().resumed);
      const camera = new BoardCamera(match.scene, match.state.world.board, element);
      const started = {
        match,
        camera,
        selection: new Selection(match),
        lesson: beginner ? new Lesson(match) : undefined,
      };
      const disconnect = connectControls(started, element, () => openMenu(match));
      setPlay(started);
      stop = () => {
        disconnect();
        match.close({ keep: keep.current });
      };
    });
    return () => {
      mounted = false;
      stop?.();
    };
  }, []);

  const playing = play?.match.state.outcome === "playing";
  // The track starts again when the level's own arrives by a later drop.
  const musicMissing = entry.diagnostics.some(({ code }) => code === "music-missing");
  useEffect(() => (playing ? playMusic(level.musicPath) : undefined), [playing, musicMissing]);
  const interrupted = problems.value.length > 0;
  useEffect(() => void (interrupted && play?.match.setPaused(true)), [interrupted, play]);

  const restart = (): void => {
    keep.current = false;
    onRestart();
  };
  const erase = (): void => {
    savedGames.delete(entry.hash);
    onRestart();
  };
  if (refused) return <RefusedSave {...refused} onErase={erase} />;
  return (
    <main class="play" onMouseDown={keepKeysOnGame}>
      {play && <TopBar match={play.match} title={levelTitle(entry.name)} onMenu={() => openMenu(play.match)} />}
      <div class="board">
        <canvas ref={canvas} role="img" aria-label={t.board} />
        {play && <Coach {...play} />}
        {play && (
          <div class="camera-tools">
            <IconButton glyph="plus" label={t.actions.zoomIn} onClick={() => play.camera.zoom(ZOOM_STEP)} />
            <IconButton glyph="minus" label={t.actions.zoomOut} onClick={() => play.camera.zoom(1 / ZOOM_STEP)} />
            <IconButton glyph="fit" label={t.actions.fit} onClick={() => play.camera.fit()} />
          </div>
        )}
      </div>
      {play && (
        <aside class="panel">
          <WavePanel match={play.match} />
          <BuildPanel {...play} />
          <TowerPanel {...play} />
          <TreePanel {...play} />
          <KeyLegend />
        </aside>
      )}
      {play && playing && menu && (
        <GameMenu
          entry={entry}
          match={play.match}
          onRestart={restart}
          onClose={() => {
            setMenu(undefined);
            play.match.setPaused(menu.wasPaused);
          }}
        />
      )}
      {play && !playing && <OutcomeDialog entry={entry} match={play.match} onRestart={restart} />}
    </main>
  );
}
