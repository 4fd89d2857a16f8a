import { defineReplays, go, leave, problems } from "@gridcade/app-shell";
import { dungeon, TRAPPER } from "@gridcade/game-dungeon/rules";
import { DiceQueue } from "./play/hud/dice-queue.js";
import { visit } from "./room/visit.js";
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
    summary: ({ floor, numbers, dice }) => (
      <>
        {words().floorOf(floor.number, numbers.floors.length)}
        <DiceQueue dice={[...dice.queue]} taken={dice.taken} />
      </>
    ),
  },
  backToRoom,
);

function backToRoom(): void {
  const code = visit.peek()?.code;
  if (code) go("join", code);
  else leave();
}

export async function openReplay([file]: File[]): Promise<void> {
  const fault = file && (await replays.open(file));
  problems.value = fault ? [fault] : [];
}
