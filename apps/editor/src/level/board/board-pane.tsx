import { type Direction, type Level, layoutBoard, type Tile } from "@gridcade/tdl-parser";
import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { app } from "../../app.js";
import { ToolButton } from "../../icons.js";
import { type Action, actionOf, keyOf } from "../../keys.js";
import { HeldBack } from "../held-back.js";
import type { LevelDocument } from "../model/level-document.js";
import { reversePath, STEPS } from "../model/trail.js";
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
      <HeldBack document={document} />
    </section>
  );
}

function commandFor({ lens, pen }: BoardView, event: KeyboardEvent): (() => void) | undefined {
  if (event.key === "Escape") return pen.stroke?.cancel;
  const action = actionOf(event);
  if (!action) return undefined;
  const heading = HEADINGS[action];
  if (heading && !event.shiftKey) return () => pen.step(heading);
  if (heading) return () => lens.pan({ x: -STEPS[heading].x * PAN_STEP, y: -STEPS[heading].y * PAN_STEP });
  const commands: Partial<Record<Action, () => void>> = {
    backUp: () => pen.backUp(),
    remove: () => pen.cutSelection(),
    previousSegment: () => pen.selectNext(-1),
    nextSegment: () => pen.selectNext(1),
    zoomIn: () => lens.zoom(ZOOM_STEP),
    zoomOut: () => lens.zoom(1 / ZOOM_STEP),
    fit: () => lens.fit(),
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
          onClick={() => view.current?.pen.cutSelection()}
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
          onClick={() => view.current?.lens.zoom(1 / ZOOM_STEP)}
        />
        <ToolButton
          icon="plus"
          label={t.zoomIn}
          shortcut={keyOf("zoomIn")}
          onClick={() => view.current?.lens.zoom(ZOOM_STEP)}
        />
        <ToolButton icon="fit" label={t.fit} shortcut={keyOf("fit")} onClick={() => view.current?.lens.fit()} />
      </div>
      {editable && <p class="level-hint">{t.boardHint}</p>}
    </>
  );
}

function Pointed({ tile }: { tile: ReadonlySignal<Tile | undefined> }): JSX.Element | null {
  return tile.value ? <span class="level-pointed">{`${tile.value.x}, ${tile.value.y}`}</span> : null;
}
