import { type Direction, type Level, layoutBoard, type Tile } from "@gridcade/tdl-parser";
import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { app } from "../../app.js";
import { ToolButton } from "../../icons.js";
import { type Action, actionOf, keyOf } from "../../keys.js";
import type { LevelDocument } from "../model/level-document.js";
import { reversePath, STEPS } from "../model/trail.js";
import { StaleNotice } from "../stale-notice.js";
import { words } from "../words/index.js";
import { BoardView } from "./board-view.js";

const HEADINGS: Partial<Record<Action, Direction>> = { up: "U", down: "D", left: "L", right: "R" };
const ZOOM_STEP = 1.3;
const PAN_STEP = 60;

interface BoardProps {
  readonly document: LevelDocument;
}

export function BoardPane({ document }: BoardProps): JSX.Element {
  const level = document.reading.value.huge ? undefined : document.lastGood.value;
  return (
    <section class="level-board" aria-label={words().tabs.board}>
      {level && <Board document={document} level={level} />}
      <StaleNotice document={document} />
    </section>
  );
}

function commandFor({ camera, pathTool }: BoardView, event: KeyboardEvent): (() => void) | undefined {
  if (event.key === "Escape") return pathTool.stroke?.cancel;
  const action = actionOf(event);
  if (!action) return undefined;
  const heading = HEADINGS[action];
  if (heading && !event.shiftKey) return () => pathTool.step(heading);
  if (heading) return () => camera.pan({ x: -STEPS[heading].x * PAN_STEP, y: -STEPS[heading].y * PAN_STEP });
  const commands: Partial<Record<Action, () => void>> = {
    backUp: () => pathTool.backUp(),
    remove: () => pathTool.cutSelection(),
    previousSegment: () => pathTool.selectNext(-1),
    nextSegment: () => pathTool.selectNext(1),
    zoomIn: () => camera.zoom(ZOOM_STEP),
    zoomOut: () => camera.zoom(1 / ZOOM_STEP),
    fit: () => camera.fit(),
  };
  return commands[action];
}

function Board({ document, level }: BoardProps & { level: Level }): JSX.Element {
  const t = words();
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<BoardView>(null);
  const pointed = useSignal<Tile | undefined>(undefined);
  useLayoutEffect(() => {
    const board = new BoardView(canvas.current as HTMLCanvasElement, document, pointed);
    view.current = board;
    return () => board.dispose();
  }, [document]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const command = view.current && commandFor(view.current, event);
    if (!command || app.covered.peek()) return;
    event.preventDefault();
    command();
  };
  const editable = document.reading.value.level !== undefined;
  const { width, height, steps } = layoutBoard(level);
  return (
    <>
      <canvas ref={canvas} tabIndex={0} aria-label={t.boardKeys(keyOf)} onKeyDown={onKeyDown} />
      <p class="level-size">
        {t.boardSize(width, height, steps)}
        <Pointed tile={pointed} />
      </p>
      <div class="level-board-tools">
        <ToolButton
          icon="cut"
          label={t.cut}
          shortcut={keyOf("remove")}
          disabled={!document.place.value?.segment}
          onClick={() => view.current?.pathTool.cutSelection()}
        />
        <ToolButton
          icon="reverse"
          label={t.reverse}
          disabled={!editable}
          onClick={() => document.edit(reversePath(level))}
        />
        <ToolButton
          icon="minus"
          label={t.zoomOut}
          shortcut={keyOf("zoomOut")}
          onClick={() => view.current?.camera.zoom(1 / ZOOM_STEP)}
        />
        <ToolButton
          icon="plus"
          label={t.zoomIn}
          shortcut={keyOf("zoomIn")}
          onClick={() => view.current?.camera.zoom(ZOOM_STEP)}
        />
        <ToolButton icon="fit" label={t.fit} shortcut={keyOf("fit")} onClick={() => view.current?.camera.fit()} />
      </div>
      {editable && <p class="level-hint">{t.boardHint}</p>}
    </>
  );
}

function Pointed({ tile }: { tile: ReadonlySignal<Tile | undefined> }): JSX.Element | null {
  return tile.value ? <span class="level-pointed">{`${tile.value.x}, ${tile.value.y}`}</span> : null;
}
