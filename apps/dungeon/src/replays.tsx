import { defineReplays, go, Icon, problems, route } from "@gridcade/app-shell";
import { dungeon, TRAPPER } from "@gridcade/game-dungeon/rules";
import { DiceQueue } from "./play/hud/dice-queue.js";
import { Stage } from "./stage.js";
import { words } from "./words/index.js";

/** A match that is over has no secrets: it is watched from the trapper's seat. */
export const replays = defineReplays(
  {
    game: dungeon,
    mount(canvas) {
      const stage = new Stage(canvas);
      return { view: stage.viewOf(TRAPPER), onEvent: (event) => stage.onEvent(event) };
    },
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
