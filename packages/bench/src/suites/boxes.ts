import { PerformanceObserver } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import { createPairFinder } from "@gridcade/grid-collision";
import { createRandom, nextInt } from "@gridcade/random";
import { medians, ms, type Suite } from "../measure.js";

const BOXES = 10_000;
const FRAMES = 2000;

async function collectionsDuring(work: () => void): Promise<number> {
  let collections = 0;
  const observer = new PerformanceObserver((list) => {
    collections += list.getEntries().length;
  });
  observer.observe({ entryTypes: ["gc"] });
  work();
  await setTimeout(50);
  observer.disconnect();
  return collections;
}

export const run: Suite = async () => {
  const random = createRandom(1);
  const places = Float64Array.from({ length: 2 * BOXES }, () => nextInt(random, 0, 3000) + 0.5);
  const finder = createPairFinder();
  const visit = (): void => {};
  const frame = (): void => {
    finder.clear();
    for (let at = 0; at < places.length; at += 2) {
      places[at] = ((places[at] as number) + (at % 7)) % 3000;
      finder.add(places[at] as number, places[at + 1] as number, 12, 12);
    }
    finder.forEachPair(visit);
  };
  const time = await medians({ frame });
  const collections = await collectionsDuring(() => {
    for (let done = 0; done < FRAMES; done++) frame();
  });
  return [
    {
      work: "pairs among 10,000 moving boxes",
      result: `${ms(time.frame)}; ${collections} garbage collections in 2,000 frames`,
    },
  ];
};
