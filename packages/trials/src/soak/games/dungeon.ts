import { isDeepStrictEqual } from "node:util";
import { createBot, STRENGTHS } from "@gridcade/game-dungeon/bot";
import { applyPatch, patchBetween } from "@gridcade/game-dungeon/protocol";
import {
  CARDS,
  type Command,
  dungeon,
  eventsFor,
  type GameEvent,
  indexOf,
  isLit,
  isTrap,
  MOST_CREATURES,
  NUMBERS,
  type Seat,
  type SeatView,
  type Setup,
  SHEPHERD,
  type State,
  TRAPPER,
  viewFor,
} from "@gridcade/game-dungeon/rules";
import { createScene } from "@gridcade/game-dungeon/view";
import { chance, createRandom, nextInt, pick, type Random } from "@gridcade/random";
import type { Seated } from "@gridcade/render-loop";
import { ensure, ensureEqual } from "../checks.js";
import type { SoakPlan } from "../soak-plan.js";

const SEATS: readonly Seat[] = [SHEPHERD, TRAPPER];

/** Any command that the schema lets through, from either seat. */
function whim(random: Random, { ground }: State): Seated<Command> {
  const at = { x: nextInt(random, 0, ground.width + 1), y: nextInt(random, 0, ground.height + 1) };
  const creatures = Array.from({ length: nextInt(random, 1, MOST_CREATURES) }, () => nextInt(random, 1, 9));
  const command = pick<Command>(random, [
    { type: "order", creatures, ...at },
    { type: "order", creatures, monster: nextInt(random, 1, 20), ...at },
    { type: "place", card: pick(random, CARDS), ...at },
    { type: "discard", card: pick(random, CARDS) },
  ]);
  return { seat: pick(random, SEATS), ...command };
}

/** `sighted` is the soak's own record of the cells that have been in sight on this floor. */
function auditSecrets(view: SeatView, { floor, ground, dice }: State, sighted: Uint8Array): void {
  const known = Array.from(ground.cells, (cell, at) => (sighted[at] ? cell : " ")).join("");
  ensure(view.cells === known, "the shepherd is shown the cells that have been in sight, and no others");
  for (const body of [...view.monsters, ...view.boulders])
    ensure(isLit(floor, indexOf(ground, body)), "the shepherd is shown nothing that moves in the dark");
  for (const cell of view.gas) ensure(isLit(floor, cell), "the shepherd is shown no gas in the dark");
  for (const { kind, x, y, hidden } of view.things) {
    const spotted = floor.things.some((thing) => thing.x === x && thing.y === y && thing.kind === kind && thing.seen);
    const fair = isTrap(kind) ? spotted && !hidden : sighted[indexOf(ground, { x, y })];
    ensure(fair, `the shepherd has seen the ${kind} that is shown`);
  }
  ensureEqual(String(view.dice), String(dice.queue.slice(0, 5)), "the dice shown");
  ensure(!(view.hand ?? view.nextCard ?? view.sites), "the shepherd is told nothing of the cards");
}

/** No long run: hunger ends every match. */
export const plan: SoakPlan<State, Command, Setup, GameEvent> = {
  game: dungeon,
  run: (number, seed) => ({
    name: `match ${number}`,
    setup: { numbers: NUMBERS, trapper: number % 5 !== 4, lesson: number % 4 === 3 },
    begin(state) {
      const random = createRandom(seed, "soak");
      const whimsPerTick = number % 2 === 0 ? 0.05 : 0;
      const seats = SEATS.map((seat) => {
        const view = viewFor(state, seat);
        const bot = createBot(seat, pick(random, STRENGTHS), seed);
        // What a page across the network holds: the first view, and each tick's patch.
        return { seat, view, bot, scene: createScene(), patched: JSON.parse(JSON.stringify(view)) as SeatView };
      });
      let [floor, sighted, lit] = [0, new Uint8Array(), [] as readonly number[]];
      let diceTaken = 0;

      function noteSight(): void {
        if (floor !== state.floor.number)
          [floor, sighted] = [state.floor.number, new Uint8Array(state.ground.cells.length)];
        if (lit === state.floor.lit) return;
        lit = state.floor.lit;
        for (let cell = 0; cell < sighted.length; cell++) if (isLit(state.floor, cell)) sighted[cell] = 1;
      }

      noteSight();
      return {
        commands: () => [
          ...seats.flatMap(({ seat, bot, patched }) =>
            bot.sample(patched, patched.tick).map((command) => ({ seat, ...command })),
          ),
          ...(chance(random, whimsPerTick) ? [whim(random, state)] : []),
        ],
        follow(events) {
          noteSight();
          diceTaken += events.filter(({ type }) => type === "die").length;
          for (const player of seats) {
            const view = viewFor(state, player.seat);
            const patch = JSON.stringify(patchBetween(player.view, view));
            player.patched = applyPatch(player.patched, JSON.parse(patch)) as SeatView;
            player.view = view;
            for (const event of eventsFor(state, player.seat, events)) {
              ensure(player.seat === TRAPPER || !("card" in event), "the shepherd hears of no card");
              player.scene.onEvent(event);
            }
          }
        },
        audit() {
          ensureEqual(state.dice.taken, diceTaken, "dice taken");
          dungeon.invariant?.(state);
          for (const { seat, view, patched } of seats) {
            ensure(isDeepStrictEqual(patched, view), "the patches add up to the view");
            if (seat === SHEPHERD) auditSecrets(patched, state, sighted);
          }
        },
        compareScratch(loaded) {
          for (const { seat, view } of seats)
            ensure(isDeepStrictEqual(viewFor(loaded, seat), view), "a loaded game gives the same views");
        },
        draw(surface) {
          for (const { scene, patched } of seats) {
            const camera = { x: patched.width / 2, y: patched.height / 2, zoom: 32 };
            scene.draw(surface, patched, 0.5, { camera });
          }
        },
        isOver: () => state.outcome !== "playing",
      };
    },
  }),
};
