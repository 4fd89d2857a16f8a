import { Dialog, Glyph, Icon, IconButton, keepKeysOnGame, SettingsDialog, shellWords } from "@gridcade/app-shell";
import { type SeatView, SHEPHERD } from "@gridcade/game-dungeon/rules";
import type { ComponentChildren, JSX, Ref } from "preact";
import { useState } from "preact/hooks";
import { bindings, KEYS } from "../keys.js";
import { RulesDialog } from "../rules-dialog.js";
import { words } from "../words/index.js";
import type { Board } from "./board.js";
import { Advice, FloorName, LastCall, LastDie, LessonBar } from "./hud/captions.js";
import { FlockBar, Quarry } from "./hud/flock-bar.js";
import { HandBar } from "./hud/hand-bar.js";
import { TopBar } from "./hud/top-bar.js";

interface PlayScreenProps {
  readonly canvas: Ref<HTMLCanvasElement>;
  /** None until the canvas is in the page. */
  readonly board?: Board;
  /** Whether the match waits while the menu is open. */
  readonly pauses: boolean;
  readonly onLeave: () => void;
  /** What covers the board: an ending, or news of the link. */
  readonly children?: ComponentChildren;
}

export function PlayScreen({ canvas, board, pauses, onLeave, children }: PlayScreenProps): JSX.Element {
  const view = board?.view.value;
  const playing = view?.outcome === "playing";
  return (
    <main class="play" onMouseDown={keepKeysOnGame}>
      {board && view && <TopBar board={board} view={view} />}
      <div class="field" key="field">
        <canvas ref={canvas} role="img" aria-label={words().field} />
        {board && playing && <Overlays board={board} view={view} />}
      </div>
      {board && playing && <LessonBar board={board} />}
      {board && view && (
        <footer>
          {view.seat === SHEPHERD ? (
            <FlockBar board={board} view={view} />
          ) : (
            [<Quarry key="quarry" view={view} />, <HandBar key="hand" board={board} view={view} />]
          )}
        </footer>
      )}
      {board?.menuOpen.value && playing && <Menu board={board} pauses={pauses} onLeave={onLeave} />}
      {children}
    </main>
  );
}

function Overlays({ board, view }: { board: Board; view: SeatView }): JSX.Element {
  const t = words();
  const stairs = view.seat === SHEPHERD && view.things.find(({ kind }) => kind === "stairs");
  return (
    <>
      <div class="news">
        <LastDie board={board} view={view} />
        <LastCall view={view} />
      </div>
      <FloorName view={view} />
      <div class="shortcuts">
        <IconButton glyph="fit" label={t.actions.overview} onClick={() => board.stage.camera.toggleOverview()} />
        {stairs && (
          <button
            type="button"
            class="button icon"
            aria-label={t.toStairs}
            title={t.toStairs}
            onClick={() => board.crook.order(stairs)}
          >
            <Icon name="icon-stairs" />
          </button>
        )}
      </div>
      <Advice board={board} view={view} />
    </>
  );
}

function Menu({ board, pauses, onLeave }: { board: Board; pauses: boolean; onLeave: () => void }): JSX.Element {
  const t = words();
  const [inner, setInner] = useState<"rules" | "settings">();
  const close = (): void => {
    board.menuOpen.value = false;
  };
  if (inner === "rules") return <RulesDialog onClose={() => setInner(undefined)} />;
  if (inner === "settings") return <SettingsDialog keys={KEYS} onClose={() => setInner(undefined)} />;
  return (
    <Dialog title={pauses ? t.paused : t.matchGoesOn} class="menu" onClose={close} closeKeys={bindings().pause}>
      <button type="button" class="button primary" onClick={close}>
        <Glyph name="play" /> {t.resume}
      </button>
      <button type="button" class="button" onClick={() => setInner("rules")}>
        <Icon name="die-6" /> {t.howToPlay}
      </button>
      <button type="button" class="button" onClick={() => setInner("settings")}>
        <Glyph name="settings" /> {shellWords().settings}
      </button>
      <button type="button" class="button" onClick={onLeave}>
        <Glyph name="back" /> {t.giveUp}
      </button>
    </Dialog>
  );
}
