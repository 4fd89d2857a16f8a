import { type SeatView, SHEPHERD, TRAPPER } from "@gridcade/game-dungeon/rules";
import { GameMenu, type GameMenuProps, IconButton, keepKeysOnGame, ViewCanvas } from "@gridcade/game-kit";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { assets } from "../app.js";
import { help } from "../help/help.js";
import { Icon } from "../icon.js";
import { keys } from "../keys.js";
import { words } from "../words/index.js";
import type { Board } from "./board.js";
import { ChoicePanel } from "./choice.js";
import { Advice, FloorName, LessonBar } from "./hud/captions.js";
import { FlockBar, FlockList } from "./hud/flock-bar.js";
import { HandBar } from "./hud/hand-bar.js";
import { News } from "./hud/news.js";
import { OrderBar, RelicList } from "./hud/order-bar.js";
import { TopBar } from "./hud/top-bar.js";
import { listenToInput } from "./input.js";

interface PlayScreenProps<Details> {
  readonly board: Board;
  readonly menu: Omit<GameMenuProps<Details>, "onClose">;
  /** In a match over a network, its quality. */
  readonly link?: ComponentChildren;
  /** A row under the dice: in a race, how the rival stands. */
  readonly status?: ComponentChildren;
  /** What lies over the field: a count-in. */
  readonly over?: ComponentChildren;
  /** What covers the board: an ending. */
  readonly children?: ComponentChildren;
}

export function PlayScreen<Details>({
  board,
  menu,
  link,
  status,
  over,
  children,
}: PlayScreenProps<Details>): JSX.Element {
  const t = words();
  const { connection, music } = board;
  const view = board.view.value;
  const playing = view.outcome === "playing";
  useLayoutEffect(() => listenToInput(board), [board]);
  useLayoutEffect(() => {
    assets.music(music);
    return () => void assets.music();
  }, [music]);
  return (
    <main class={view.seat === TRAPPER ? "play trapping" : "play"} data-tick={view.tick} onMouseDown={keepKeysOnGame}>
      <TopBar board={board} view={view} />
      {status}
      <div class="field">
        <ViewCanvas view={connection.view} label={t.field} />
        {playing && <Overlays board={board} view={view} link={link} />}
        {over}
      </div>
      {playing && <LessonBar board={board} />}
      {/* The trapper plays on the whole picture, so nothing is written over it. */}
      {view.seat === TRAPPER && (
        <div class={board.trapper.isHolding.value ? "ticker holding" : "ticker"}>
          <News acts={board.diceLog.acts.value.slice(-1)} remark={board.remark.value} view={view} />
          <Advice board={board} view={view} />
        </div>
      )}
      <footer>
        {board.shepherds ? <FlockBar board={board} view={view} /> : <FlockList view={view} />}
        {!board.shepherds && <RelicList view={view} />}
        {view.seat === TRAPPER && <HandBar board={board} view={view} />}
      </footer>
      {connection.paused && playing && (
        <GameMenu {...menu} keys={keys} help={help()} closeKeys={keys.bindings().pause} onClose={connection.resume} />
      )}
      {children}
    </main>
  );
}

function Overlays({ board, view, link }: { board: Board; view: SeatView; link: ComponentChildren }): JSX.Element {
  const t = words();
  const { shepherds } = board;
  const stairs = board.shepherd.stairs.value;
  return (
    <>
      {view.seat === SHEPHERD && (
        <News acts={board.diceLog.acts.value.slice(-1)} remark={board.remark.value} view={view} />
      )}
      {view.choice ? <ChoicePanel board={board} view={view} choice={view.choice} /> : <FloorName view={view} />}
      <div class="shortcuts">
        {link}
        <IconButton glyph="fit" label={t.actions.overview} onClick={board.picture.camera.toggleOverview} />
        {stairs && !shepherds && (
          <button
            type="button"
            class="button icon"
            aria-label={t.showStairs}
            title={t.showStairs}
            onClick={() => board.picture.camera.glance(stairs)}
          >
            <Icon name="icon-stairs" />
          </button>
        )}
      </div>
      {shepherds && !view.choice && (
        <div class="underfoot">
          <Advice board={board} view={view} />
          <OrderBar board={board} view={view} />
        </div>
      )}
    </>
  );
}
