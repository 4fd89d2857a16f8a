import { Glyph } from "@gridcade/app-shell";
import { type Direction, type Level, layoutBoard, type Tile } from "@gridcade/tdl-parser";
import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Desk } from "../../format.js";
import { HeldBack } from "../held-back.js";
import type { LevelDocument } from "../model/level-document.js";
import { reversePath, STEPS } from "../model/trail.js";
import { Tool, ToolButton } from "../tools.js";
import { words } from "../words/index.js";
import { BoardView } from "./board-view.js";

const ARROWS: Record<string, Direction> = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };
const ZOOM_STEP = 1.3;
const PAN_STEP = 60;

interface BoardProps {
  readonly document: LevelDocument;
  readonly desk: Desk;
}

export function BoardPane({ document, desk }: BoardProps): JSX.Element {
  const level = document.reading.value.huge ? undefined : document.lastGood.value;
  return (
    <section class="level-board" aria-label={words().tabs.board}>
      {level && <Board document={document} desk={desk} level={level} />}
      <HeldBack document={document} />
    </section>
  );
}

function actionOf({ lens, pen }: BoardView, { key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  if (key === "Escape") return pen.stroke?.cancel;
  const direction = ARROWS[key];
  if (direction && !shiftKey) return () => pen.step(direction);
  if (direction) return () => lens.pan({ x: -STEPS[direction].x * PAN_STEP, y: -STEPS[direction].y * PAN_STEP });
  const actions: Record<string, () => void> = {
    Backspace: () => pen.backUp(),
    Delete: () => pen.cutSelection(),
    PageUp: () => pen.selectNext(-1),
    PageDown: () => pen.selectNext(1),
    "+": () => lens.zoom(ZOOM_STEP),
    "=": () => lens.zoom(ZOOM_STEP),
    "-": () => lens.zoom(1 / ZOOM_STEP),
    "0": () => lens.fit(),
  };
  return actions[key];
}

function Board({ document, desk, level }: BoardProps & { level: Level }): JSX.Element {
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
    const action = view.current && actionOf(view.current, event);
    if (!action || event.ctrlKey || event.metaKey || event.altKey || desk.covered.value) return;
    event.preventDefault();
    action();
  };
  const editable = document.reading.value.level !== undefined;
  const { width, height, steps } = layoutBoard(level);
  return (
    <>
      <canvas ref={canvas} tabIndex={0} aria-label={t.boardKeys} onKeyDown={onKeyDown} />
      <p class="level-size">
        {t.boardSize(width, height, steps)}
        <Pointed tile={pointed} />
      </p>
      <div class="level-board-tools">
        <ToolButton
          label={t.cut}
          disabled={!document.place.value?.segment}
          onClick={() => view.current?.pen.cutSelection()}
        >
          <Tool name="cut" />
        </ToolButton>
        <ToolButton label={t.reverse} disabled={!editable} onClick={() => document.edit(reversePath(level))}>
          <Tool name="reverse" />
        </ToolButton>
        <ToolButton label={t.zoomOut} onClick={() => view.current?.lens.zoom(1 / ZOOM_STEP)}>
          <Glyph name="minus" />
        </ToolButton>
        <ToolButton label={t.zoomIn} onClick={() => view.current?.lens.zoom(ZOOM_STEP)}>
          <Glyph name="plus" />
        </ToolButton>
        <ToolButton label={t.fit} onClick={() => view.current?.lens.fit()}>
          <Glyph name="fit" />
        </ToolButton>
      </div>
      {editable && <p class="level-hint">{t.boardHint}</p>}
    </>
  );
}

function Pointed({ tile }: { tile: ReadonlySignal<Tile | undefined> }): JSX.Element | null {
  return tile.value ? <span class="level-pointed">{`${tile.value.x}, ${tile.value.y}`}</span> : null;
}
