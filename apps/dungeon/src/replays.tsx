import { defineReplays, go, Icon, listenToGestures, problems, route } from "@gridcade/app-shell";
import { dungeon, type GameEvent, NUMBERS, type SeatView, type State, TRAPPER } from "@gridcade/game-dungeon/rules";
import type { View } from "@gridcade/render-loop";
import { signal } from "@preact/signals";
import { render } from "preact";
import { Chronicle } from "./play/chronicle.js";
import { DiceQueue } from "./play/hud/dice-queue.js";
import { ReplayHud } from "./play/hud/replay-hud.js";
import { Stage } from "./stage.js";
import { words } from "./words/index.js";

/** A match that is over has no secrets: it is watched from the trapper's seat. */
function mount(canvas: HTMLCanvasElement): { view: View<State>; onEvent(event: GameEvent): void } {
  const stage = new Stage(canvas);
  const { camera } = stage;
  const chronicle = new Chronicle();
  const shown = signal<SeatView | undefined>(undefined);
  const hud = Object.assign(document.createElement("div"), { className: "replay-hud" });
  canvas.after(hud);
  render(<ReplayHud shown={shown} chronicle={chronicle} onOverview={() => camera.toggleOverview()} />, hud);
  stage.showsWhole = false;
  const stopGestures = listenToGestures(canvas, {
    pan: (by) => camera.pan(by),
    zoom: (factor, about) => camera.zoom(factor, about),
    tap: () => camera.follow(),
    cancel: () => camera.follow(),
    hover() {},
  });
  // A press on the picture takes the focus away, and the viewer's keys with it.
  canvas.addEventListener("pointerup", () => canvas.closest("main")?.focus());
  const view = stage.viewOf(TRAPPER, (latest) => {
    chronicle.show(latest);
    shown.value = latest;
  });
  const dispose = (): void => {
    stopGestures();
    render(null, hud);
    view.dispose();
  };
  return {
    view: Object.create(view, { dispose: { value: dispose } }),
    onEvent(event) {
      stage.onEvent(event);
      chronicle.tell(event);
    },
  };
}

export const replays = defineReplays(
  {
    game: dungeon,
    mount,
    numbers: ({ numbers }) => [numbers, NUMBERS],
    options: ({ lesson, trapper }) => [lesson && words().replayOfLesson, !trapper && words().replayWithNoTrapper],
    summary: ({ floor, numbers, dice, creatures }) => (
      <>
        <span title={words().floorOf(floor.number, numbers.floors.length)}>
          <Icon name="icon-stairs" /> {floor.number}/{numbers.floors.length}
        </span>
        <Icon name="icon-flock" /> {creatures.length}
        <DiceQueue dice={[...dice.queue]} taken={dice.taken} />
      </>
    ),
  },
  () => go(...origin),
);

/** The screen from which the replay was opened. */
let origin: readonly string[] = [];

export async function openReplay([file]: File[]): Promise<void> {
  origin = route.peek();
  const fault = file && (await replays.open(file));
  problems.value = fault ? [fault] : [];
}
