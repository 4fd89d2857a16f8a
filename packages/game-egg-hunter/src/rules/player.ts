import { cellIndex } from "@gridcade/grid-collision";
import { type Command, DIRECTIONS } from "./commands.js";
import type { Emit } from "./events.js";
import { landOf } from "./queries.js";
import { abandonRoute, followRoute, PLANS_PER_TAP } from "./route.js";
import { NONE, type State } from "./state.js";
import { driveTrain } from "./train.js";
import { Traveller } from "./travel.js";

/** Takes a tick's commands, and starts the next step once the one under way is done. */
export function movePlayer(state: State, commands: readonly Command[], emit: Emit): void {
  const { player } = state;
  const traveller = new Traveller(state, emit);
  const held: number[] = [];
  for (const command of commands) {
    if (command.action === "decline") {
      state.question = null;
    } else if (command.action === "go-to") {
      const goal = cellIndex(landOf(state).place.shape, command.x, command.y);
      Object.assign(player, { goal, route: [], plansLeft: PLANS_PER_TAP, bumped: NONE, heading: NONE, queued: NONE });
      state.question = null;
    } else if (command.action === "act") {
      if (!command.pressed) continue;
      traveller.act();
      abandonRoute(state);
    } else {
      const direction = DIRECTIONS.indexOf(command.action);
      held.push(direction);
      if (!command.pressed) continue;
      Object.assign(player, { wish: direction, queued: direction, bumped: NONE });
      state.question = null;
      abandonRoute(state);
    }
  }

  if (player.stepLeft > 0 && --player.stepLeft > 0) return;
  const pressed = player.queued;
  const holding = held.includes(player.wish) ? player.wish : (held[0] ?? NONE);
  player.queued = NONE;
  if (player.goal !== NONE) followRoute(state, traveller);
  else if (landOf(state).vehicle?.type === "train") driveTrain(state, traveller, pressed, holding);
  else if (pressed !== NONE || holding !== NONE) traveller.step(pressed === NONE ? holding : pressed);
}
