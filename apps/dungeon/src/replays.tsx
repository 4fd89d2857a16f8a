import {
  type Command,
  comparedNumbers,
  DICE_SHOWN,
  dungeon,
  type Setup,
  type State,
  TRAPPER,
  viewFor,
} from "@gridcade/game-dungeon/rules";
import { defineReplays, listenToGestures } from "@gridcade/game-kit";
import { createReplayLoop, type Replay } from "@gridcade/render-loop";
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
  numbers: comparedNumbers,
  caveats: ({ lesson, trapper }) => [lesson && words().replayOfLesson, !trapper && words().replayWithNoTrapper],
  summary: ({ floor, numbers, dice, creatures }) => (
    <>
      <span title={words().floorOf(floor.number, numbers.floors.length)}>
        <Icon name="icon-stairs" /> {floor.number}/{numbers.floors.length}
      </span>
      <Icon name="icon-flock" /> {creatures.length}
      <DiceQueue dice={dice.queue.slice(0, DICE_SHOWN)} taken={dice.taken} />
    </>
  ),
});

export function openReplay([file]: File[]): void {
  if (file) replays.open(file);
}

/** Opens a replay at a tick; or, if that is before it, on arrival at a floor. */
export function watchFrom(name: string, replay: Replay<Command, Setup>, floor: number, tick: number): void {
  const loop = createReplayLoop({ game: dungeon, replay });
  loop.seek(Math.max(0, tick));
  while (loop.tick < replay.ticks && (loop.state.floor.number < floor || loop.state.choice)) loop.seek(loop.tick + 1);
  replays.watch(name, replay, loop.tick);
}
