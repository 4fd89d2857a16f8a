import { deepEqual, equal, ok } from "node:assert/strict";
import { networkDungeon } from "@gridcade/game-dungeon/protocol";
import {
  CARDS,
  eventsFor,
  type GameEvent,
  legalCells,
  type Seat,
  type SeatView,
  type State,
  viewFor,
} from "@gridcade/game-dungeon/rules";
import { createScene } from "@gridcade/game-dungeon/view";
import { patchBetween, patchView } from "@gridcade/netplay/internal";
import { chance, nextInt, pick } from "@gridcade/random";
import { createRun, hashState } from "@gridcade/render-loop";
import { readHostMessage } from "../../../../netplay/src/protocol/from-host.js";
import { encodeMessage, type HostMessage } from "../../../../netplay/src/protocol/messages.js";
import { commandsAt } from "../../../../render-loop/src/replay/replay.js";
import { DUNGEON } from "../games.js";
import { mutateJson, mutateJsonFile, wordsOf } from "../mutate/index.js";
import { countingSurface } from "../oracles.js";
import type { Target } from "../target.js";

interface Frame {
  readonly before?: SeatView;
  readonly view: SeatView;
  readonly events: GameEvent[];
}

/** The eventful ticks of the sample match, from each seat by turns. */
function framesOfSample(): Frame[] {
  const { game, sample } = DUNGEON;
  const run = createRun(game, { setup: sample.setup, seed: sample.seed });
  const state = run.state as State;
  const sent = (seat: Seat): SeatView => JSON.parse(JSON.stringify(viewFor(state, seat)));
  const frames: Frame[] = [{ view: sent(1), events: [] }];
  while (run.tick < sample.ticks) {
    const seat = (frames.length % 2) as Seat;
    const before = run.tick % 5 === 0 ? sent(seat) : undefined;
    const events = eventsFor(state, seat, run.step(commandsAt(sample, run.tick + 1)) as GameEvent[]);
    if (before && events.length > 0) frames.push({ before, view: sent(seat), events });
  }
  return frames;
}

const FRAMES = framesOfSample();
const code = "BCDFG";
const OTHERS: HostMessage[] = [
  { type: "welcome", token: "sample", visit: 1, speed: 1 },
  {
    type: "room",
    room: {
      code,
      seat: 0,
      match: 1,
      phase: "waiting",
      seats: [{ holder: "here" }, { holder: "away", returnSeconds: 3 }],
      spectators: 0,
      pageUrl: "http://localhost/",
    },
  },
  { type: "refused", reason: "too-fast" },
  { type: "ticks", tick: 3, changes: [[2, 0, [{ action: "left", pressed: true }]]], hash: "0" },
  { type: "replay", replay: "{}" },
];
const words = wordsOf([FRAMES.slice(0, 40), OTHERS]);

/** What the dungeon's page reads from a host, after a sound frame. */
export const target: Target<{ frame: number; message: Uint8Array }> = {
  runs: 15_000,

  generate(random) {
    const frame = nextInt(random, 0, FRAMES.length - 1);
    const { before, view, events } = FRAMES[frame] as Frame;
    if (chance(random, 0.15)) return { frame, message: mutateJsonFile(random, pick(random, OTHERS), words) };
    if (chance(random, 0.5))
      return {
        frame,
        message: mutateJsonFile(
          random,
          { type: "view", tick: view.tick, patch: patchBetween(before, view), events },
          words,
        ),
      };
    const patch = patchBetween(before, mutateJson(random, view, { words }));
    return { frame, message: encodeMessage({ type: "view", tick: view.tick, patch, events }) };
  },

  check({ frame, message: bytes }) {
    const { before, view: sound } = FRAMES[frame] as Frame;
    const message = readHostMessage(bytes);
    if (message?.type !== "view") return message?.type ?? "bad message";
    const hash = hashState(before);
    const view = patchView(networkDungeon, before, message)?.view;
    equal(hashState(before), hash, "a patch changed the view before");
    deepEqual(patchView(networkDungeon, before, { patch: patchBetween(before, sound) })?.view, sound);
    if (!view) return "bad view";
    ok(Object.getPrototypeOf(view) === Object.prototype);

    const scene = createScene();
    const camera = { x: view.width / 2, y: view.height / 2, zoom: 20 };
    if (before) scene.draw(countingSurface(0), before, 0, { camera });
    for (const event of message.events ?? []) scene.onEvent(event as GameEvent);
    const legal = CARDS.flatMap((card) => legalCells(view, card));
    scene.draw(countingSurface(0.1), view, 0.5, { camera, legal, selected: view.creatures.map(({ id }) => id) });
    return "drawn";
  },
};
