import { expect, test } from "vitest";
import { buildMaps, mapSources } from "../maps/index.js";
import { eggHunter, setupFor } from "../rules/index.js";
import { effects, tracks } from "../sound/index.js";
import { island } from "../testing/island.js";
import { soundOf, trackOf } from "./sounds.js";

test.each([
  ["on foot", "@..............", "", ["other-step", "step"]],
  ["by boat", "@B~~~~~~~~~~~~~", ">", ["sail"]],
  ["by train", "@R=========================", ">", ["roll"]],
  ["by UFO", "@U~~~~~~~~~~~~~", ">!", ["fly"]],
])("travel %s is heard", (_, text, boarding, sounds) => {
  const { run, state } = island(text).press(boarding);
  const heard = new Set();
  for (let tick = 0; tick < 60; tick++) {
    for (const event of run.step([{ seat: 0, action: "right", pressed: tick === 0 }]))
      heard.add(soundOf(event, state, true));
  }
  expect([...heard].filter(Boolean).sort()).toEqual(sounds);
  expect(effects.map(({ name }) => name)).toEqual(expect.arrayContaining(sounds));
});

test("each of our maps has a tune of its own, and another sheet's takes the first", () => {
  const files = Object.entries(buildMaps(mapSources, () => [new Uint8Array(4 * 64 * 64)]));
  const played = files.map(([name, bytes]) => trackOf(eggHunter.init(setupFor([{ name, bytes }]), 1)));
  expect(played).toEqual(tracks.map(({ name }) => name));
  expect(trackOf(island("@.").state)).toBe("pasture");
});
