import { createLoop, defineGame, encodeReplay } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/canvas";
import { h, render } from "preact";
import { AppContext, createApp, defineReplays } from "../src/index.js";

/** Opens the replay of a game that counts to 20. When it is watched, the game fails at its start or at `failsAt`. */
export async function watch(failsAt) {
  const fail = () => {
    throw new Error("<b>the bridge</b> is out");
  };
  const game = defineGame({ name: "counting", init: () => ({ count: 0 }), step: (state) => void state.count++ });
  const loop = createLoop({ game, seed: 1, record: true });
  for (let tick = 0; tick < 20; tick++) loop.step();

  const app = createApp({ name: "counting" });
  const replays = defineReplays(app, {
    game: { ...game, step: (state) => (state.count === failsAt ? fail() : game.step(state)) },
    view: (draw) => createView({ canvas: document.createElement("canvas"), draw }),
    picture: () => (failsAt === "start" ? fail() : { draw() {} }),
    summary: ({ count }) => h("span", { title: "Count" }, count),
  });
  await replays.open(new File([encodeReplay(loop.replay())], "counting.replay.json"));
  render(h(AppContext.Provider, { value: app }, h(replays.Over)), document.body);
}
