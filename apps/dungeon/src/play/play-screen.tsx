import { Dialog, Glyph, Icon, IconButton, keepKeysOnGame, SettingsDialog, shellWords } from "@gridcade/app-shell";
import { type SeatView, SHEPHERD, TRAPPER } from "@gridcade/game-dungeon/rules";
import type { ComponentChildren, JSX, Ref } from "preact";
import { useState } from "preact/hooks";
import { RulesDialog } from "../help/rules-dialog.js";
import { bindings, KEYS } from "../keys.js";
import { words } from "../words/index.js";
import type { Board } from "./board.js";
import { Advice, FloorName, LessonBar } from "./hud/captions.js";
import { FlockBar, Quarry } from "./hud/flock-bar.js";
import { HandBar } from "./hud/hand-bar.js";
import { News } from "./hud/news.js";
import { TopBar } from "./hud/top-bar.js";

interface PlayScreenProps {
  readonly canvas: Ref<HTMLCanvasElement>;
  /** None until the canvas is in the page. */
  readonly board?: Board;
  /** Whether the match waits while the menu is open. */
  readonly pauses: boolean;
  readonly leaveLabel: string;
  readonly onLeave: () => void;
  /** What covers the board: an ending, or news of the link. */
  readonly children?: ComponentChildren;
}

export function PlayScreen({ canvas, board, children, ...menu }: PlayScreenProps): JSX.Element {
  const view = board?.view.value;
  const playing = view?.outcome === "playing";
  return (
    <main class={view?.seat === TRAPPER ? "play trapping" : "play"} onMouseDown={keepKeysOnGame}>
      {board && view && <TopBar board={board} view={view} />}
      <div class="field" key="field">
        <canvas ref={canvas} role="img" aria-label={words().field} />
        {board && playing && <Overlays board={board} view={view} />}
      </div>
      {board && playing && <LessonBar board={board} />}
      {/* The trapper plays on the whole picture, so nothing is written over it. */}
      {board && view?.seat === TRAPPER && (
        <div class={board.hand.card.value ? "ticker holding" : "ticker"}>
          <News acts={board.chronicle.acts.value.slice(-1)} view={view} />
          <Advice board={board} view={view} />
        </div>
      )}
      {board && view && (
        <footer>
          {view.seat === SHEPHERD ? (
            <FlockBar board={board} view={view} />
          ) : (
            [<Quarry key="quarry" view={view} />, <HandBar key="hand" board={board} view={view} />]
          )}
        </footer>
      )}
      {board?.menuOpen.value && playing && <Menu board={board} {...menu} />}
      {children}
    </main>
  );
}

function Overlays({ board, view }: { board: Board; view: SeatView }): JSX.Element {
  const t = words();
  const shepherds = view.seat === SHEPHERD;
  const stairs = view.things.find(({ kind }) => kind === "stairs");
  const stairsLabel = shepherds ? t.toStairs : t.showStairs;
  return (
    <>
      {shepherds && <News acts={board.chronicle.acts.value.slice(-1)} view={view} />}
      <FloorName view={view} />
      <div class="shortcuts">
        <IconButton glyph="fit" label={t.actions.overview} onClick={() => board.stage.camera.toggleOverview()} />
        {stairs && (
          <button
            type="button"
            class="button icon"
            aria-label={stairsLabel}
            title={stairsLabel}
            onClick={() => (shepherds ? board.crook.order(stairs) : board.stage.camera.glance(stairs))}
          >
            <Icon name="icon-stairs" />
          </button>
        )}
      </div>
      {shepherds && <Advice board={board} view={view} />}
    </>
  );
}

function Menu(props: { board: Board } & Pick<PlayScreenProps, "pauses" | "leaveLabel" | "onLeave">): JSX.Element {
  const { board, pauses, leaveLabel, onLeave } = props;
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
        <Glyph name="back" /> {leaveLabel}
      </button>
    </Dialog>
  );
}
