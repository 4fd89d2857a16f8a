import { forecastUnderWay, type SeatView, SHEPHERD } from "@gridcade/game-dungeon/rules";
import { IconButton } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { Icon } from "../../icon.js";
import { words } from "../../words/index.js";
import type { Board } from "../board.js";
import { DiceQueue } from "./dice-queue.js";

export function TopBar({ board, view }: { board: Board; view: SeatView }): JSX.Element {
  const t = words();
  const due = forecastUnderWay(view);
  return (
    <header class="top-bar">
      <h1 aria-label={t.floorOf(view.floor, view.floors)}>
        <Icon name={view.seat === SHEPHERD ? "icon-shepherd" : "icon-trapper"} />
        <span class="wide">{t.floor}</span> {view.floor}/{view.floors}
      </h1>
      <DiceQueue
        dice={view.dice}
        trapping={view.seat !== SHEPHERD}
        due={due?.on === "mushroom" ? undefined : due}
        swap={board.choices.isSwapping.value ? board.choices : undefined}
        taken={view.diceTaken}
        tray={(element) => {
          board.diceTray = element;
        }}
      />
      <IconButton glyph="menu" label={t.actions.pause} onClick={board.connection.pause} />
    </header>
  );
}
