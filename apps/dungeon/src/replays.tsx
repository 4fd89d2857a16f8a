import { dungeon, NUMBERS, type State, TRAPPER, viewFor } from "@gridcade/game-dungeon/rules";
import { defineReplays, listenToGestures } from "@gridcade/game-kit";
import { signal } from "@preact/signals";
import { app, stage } from "./app.js";
import { Icon } from "./icon.js";
import { FloorPicture } from "./picture.js";
import { DiceLog } from "./play/dice-log.js";
import { DiceQueue } from "./play/hud/dice-queue.js";
import { ReplayHud } from "./play/hud/replay-hud.js";
import { words } from "./words/index.js";

/** A match that is over has no secrets: it is watched from the trapper's seat. */
export const replays = defineReplays(app, {
  game: dungeon,
  view: stage.scene<State>("replay"),
  picture({ view, state: first }) {
    const [picture, diceLog, shown] = [new FloorPicture(view), new DiceLog(), signal(viewFor(first, TRAPPER))];
    const { pan, zoom, followAgain, toggleOverview } = picture.camera;
    return {
      draw: (surface, _, fraction) => picture.draw(surface, shown.peek(), fraction),
      onEvent(event) {
        picture.onEvent(event);
        diceLog.tell(event);
      },
      onFrame(state) {
        if (state.tick === shown.peek().tick) return;
        shown.value = viewFor(state, TRAPPER);
        diceLog.show(shown.peek());
      },
      hud: () => <ReplayHud view={shown.value} acts={diceLog.acts.value} onOverview={toggleOverview} />,
      dispose: listenToGestures(view, { pan, zoom, tap: followAgain, cancel: followAgain }),
    };
  },
  numbers: ({ numbers }) => [numbers, NUMBERS],
  caveats: ({ lesson, trapper }) => [lesson && words().replayOfLesson, !trapper && words().replayWithNoTrapper],
  summary: ({ floor, numbers, dice, creatures }) => (
    <>
      <span title={words().floorOf(floor.number, numbers.floors.length)}>
        <Icon name="icon-stairs" /> {floor.number}/{numbers.floors.length}
      </span>
      <Icon name="icon-flock" /> {creatures.length}
      <DiceQueue dice={[...dice.queue]} taken={dice.taken} />
    </>
  ),
});

export function openReplay([file]: File[]): void {
  if (file) replays.open(file);
}
