import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, nextInt } from "@gridcade/random";
import { describe, expect, test } from "vitest";
import { corpusFolder } from "../../../../scripts/testing/samples.js";
import { drawings } from "../art/index.js";
import { buildMaps, mapSources } from "../maps/index.js";
import { NUMBERS } from "../rules/index.js";
import { fileOf, STILL } from "../testing/island.js";
import { expectWin, playFiles, playIsland, through } from "../testing/playtests.js";
import { anyMap, NAMES } from "../testing/random-maps.js";

describe("vehicles", () => {
  test.each([
    ["boat", "#@N.B~~~.e# #...~~~~.e#"],
    ["train", "#@N.RHHH=e# #...~~~~.e#"],
    ["ufo", "#@NU~~~~.e# #...~~~~.e#"],
  ])("fetches eggs by %s, there and back", (vehicle, picture) => {
    expect(expectWin(playIsland(picture, { quotas: [2] })).vehicles).toEqual([vehicle]);
  });

  test("takes a boat to a train to a UFO to the incubator", () => {
    const won = playIsland(
      `
      ######################
      #e@B~~~.RHHH=.U#~~#.N#
      #e.~~~~.#####..#~~#..#
      ######################`,
      { quotas: [2] },
    );
    expect(expectWin(won).vehicles).toEqual(["boat", "train", "ufo"]);
  });

  test("steers a train at junctions, and gets out where only the track is ground", () => {
    expectWin(
      playIsland(
        `
      ~~~~~~~~~~~
      ~N@RHHHHHH~
      ~.~~~H~~H~~
      ~~~~~H~~=O~
      ~~~~~HH~~~~
      ~e.O~~~~~~~
      ~~~~~~~~~~~`,
        { quotas: [1], passages: [through(9, 3, 2, 5), through(3, 5, 1, 2)] },
      ),
    );
  });

  test("lands on the one cell beside an incubator, and flies off to let the egg hatch", () => {
    expectWin(playIsland("~~~~~~~~ ~e@U~.N~ ~~~~~~~~", { quotas: [1] }));
  });

  test("gets past a UFO in a corridor by taking off and landing again", () => {
    const won = playIsland("~@UeN.~", { quotas: [1], timings: { hatch: 1 } });
    expect(expectWin(won).seconds).toBeLessThan(3);
  });

  test("does not leave its boat behind for a passage that is shorter", () => {
    const picture = `
      #############
      #N@B~~~~~~.e#
      #..~~~~~~~.O#
      #..~~~~~~~~~#
      ###~~~~~~~~~#
      ###~~~~~~~~e#
      #############`;
    const timings = { hatch: 1 };
    expectWin(playIsland(picture, { quotas: [2], timings, passages: [through(11, 2, 1, 2)] }));
  });
});

describe("passages", () => {
  test("goes there and back within a map", () => {
    const passages = [through(3, 1, 7, 1), through(6, 1, 2, 1)];
    const won = playIsland("~.~~~~~~~~ ~N@O~~O.e~ ~~~~~~~~~~", { quotas: [1], passages });
    expect(expectWin(won).passages).toBe(2);
  });

  test("gathers all that it needs before a one-way passage", () => {
    const won = playIsland("~~~~~~~~~~~~~~~~ ~e......e@O~..N~ ~~~~~~~~~~~~...~", {
      quotas: [2],
      passages: [through(10, 1, 12, 1)],
    });
    expect(expectWin(won).margins.oneWayPassages).toBe(1);
  });

  test("waits for eggs to be laid before a one-way passage", () => {
    const far = fileOf("~~~~~ ~..N~ ~...~", { timings: { layChance: 0, layChanceWhenScarce: 0, hatch: 1 } }, "far.ehm");
    const passages = [through(4, 1, 1, 1, "far.ehm")];
    const won = playIsland("~~~~~~ ~d.@O~ ~...~~", { quotas: [9], passages, others: [far] });
    expect(expectWin(won).maps).toEqual(["island.ehm", "far.ehm"]);
  });

  test("backs up from the passage that promised more", () => {
    // On the left, the three eggs are on branches that exclude each other.
    const picture = `
      ~~~~~~~~~~~~~~~~~~~~
      ~O@O~~.ee.N.~~~O.O~~
      ~~~~~~~~~~~~~~~~O~~~
      ~.eN.~.eN.~.eN.~~~~~`;
    const passages = [
      through(1, 1, 16, 1),
      through(3, 1, 6, 1),
      through(15, 1, 1, 3),
      through(17, 1, 6, 3),
      through(16, 2, 11, 3),
    ];
    expect(expectWin(playIsland(picture, { quotas: [2], passages, timings: STILL })).passages).toBe(1);
  });

  test("visits a map to start its ducks laying, and takes its boat", () => {
    const far = fileOf("######### #O.B~~.d# #..~~~..#", { passages: [through(1, 1, 2, 1, "island.ehm")] }, "far.ehm");
    const passages = [through(3, 1, 2, 1, "far.ehm")];
    const won = playIsland("~..~~ ~N@O~ ~~~~~", { quotas: [1], passages, others: [far] });
    expect(expectWin(won).vehicles).toEqual(["boat"]);
  });
});

describe("on foot", () => {
  test("crosses the edges of the map", () => {
    expectWin(playIsland("~.~~~~ .@~~e. ~~~~~~ ~N~~~~ ~.~~~~ ~.~~~~", { quotas: [1] }));
  });

  test("fishes eggs out of a pond", () => {
    expectWin(playIsland("~~~~~~ ~N@.E~ ~..Ew~ ~~~~~~", { quotas: [2] }));
  });

  test("walks round a duck that never moves", () => {
    expectWin(playIsland("~~~~~~~~ ~N@.d.e~ ~..###.~ ~~.....~ ~~~~~~~~", { quotas: [1], timings: STILL }));
  });

  test("lets a duck out of a dead end", () => {
    const timings = { ...STILL, duckStep: 0.2, layChance: 0, layChanceWhenScarce: 0, hatch: 1 };
    const won = playIsland("~~~~~~~~~~~ ~...~~~~~~~ ~.e@..d.N.~ ~...~~~~~~~", { quotas: [1], timings });
    expect(expectWin(won).seconds).toBeLessThan(120);
  });

  test("stands clear of the only cell that an egg can hatch on", () => {
    expectWin(playIsland("~~~~~~ ~e@.N~ ~~~~~~", { quotas: [1] }));
  });

  test("shares its eggs among incubators", () => {
    const picture = "~~~~~~~~~~~~ ~N........N~ ~..eee@eee.~ ~..........~ ~~~~~~~~~~~~";
    expect(expectWin(playIsland(picture, { quotas: [6] })).seconds).toBeLessThan(4.5 * NUMBERS.timings.hatch);
  });

  test("hatches its one egg, for the eggs of the hatchling", () => {
    const { collected } = expectWin(playIsland("~~~~~~~ ~@e..N~ ~.....~ ~~~~~~~", { quotas: [8] }));
    expect(collected).toBeGreaterThanOrEqual(8);
  });

  test("passes over the near incubator, whose hatchlings are out of reach", () => {
    expectWin(
      playIsland(
        `
      ~~~~~~~~~~~~~~~~
      ~~@e..........N~
      ~~N~~~~~~~~~...~
      ~~.~~~~~~~~~...~
      ~~.~~~~~~~~~~~~~`,
        { quotas: [4] },
      ),
    );
  });

  test("waits for an egg that is laid after half an hour", () => {
    const timings = { ...STILL, duckStep: 1800, layChanceWhenScarce: 1 };
    expect(expectWin(playIsland("~~~~~~ ~d.@N~ ~....~", { quotas: [1], timings })).seconds).toBeGreaterThan(1800);
  });

  test("leaves enough eggs for ducks that do not lay while eggs are scarce", () => {
    const timings = { layChanceWhenScarce: 0, layChance: 0.02, hatch: 1 };
    expectWin(
      playIsland("~~~~~~~~~~~~ ~EEEEEE~~~~~ ~.......d..~ ~@.......N.~ ~~~~~~~~~~~~", { quotas: [12], timings }),
    );
  });
});

test.each([223, 374])("random keys win the cramped map of seed %i, where no route does", (seed) => {
  const random = createRandom(seed);
  const [width, height] = [nextInt(random, 4, 9), nextInt(random, 1, 5)];
  const files = NAMES.map((name) => anyMap(random, name, width, height));
  expectWin(playFiles(files, { budget: 1_000_000 }));
});

describe("the rating", () => {
  const spareOf = (picture, meta) => playIsland(picture, { quotas: [2], timings: { hatch: 1 }, ...meta }).rating.spare;

  test("falls as the quota takes more of the eggs", () => {
    const spares = [1, 3, 6].map((quota) => spareOf("~~~~~~~~~~ ~eeeeee@N~ ~........~", { quotas: [quota] }));
    expect(spares).toEqual([0.8, 0.57, 0.4]);
  });

  test("is lower when the win takes a passage with no way back", () => {
    const picture = "~~~~~~~~~~~ ~ee@O~O..N~ ~~~~~~~...~";
    const [there, back] = [through(4, 1, 7, 1), through(6, 1, 3, 1)];
    expect(spareOf(picture, { passages: [there] })).toBeLessThan(spareOf(picture, { passages: [there, back] }));
  });
});

describe("with no win", () => {
  test("a proof makes a map unwinnable", () => {
    const { verdict, reason } = playIsland("~~~~~~ ~@e~N. ~~~~~~", { quotas: [1] });
    expect([verdict, reason]).toEqual(["unwinnable", "column 4, row 1: no way of travel reaches this incubator"]);
  });

  test("without one, it says how far it got and where it stuck", () => {
    const passages = [through(1, 1, 5, 1), through(3, 1, 10, 1)];
    const result = playIsland(
      "~~~~~~~~~~~~~~~ ~O@O~.eN.~.eN.~",
      { quotas: [2], passages, timings: STILL },
      { budget: 3e5 },
    );
    expect(result.verdict).toBe("no-win");
    expect(result.reason).toMatch(
      /^the best game hatched 1 of 2, with 1 egg collected, and stopped at column \d+, row 1 of island.ehm: no egg was left in reach$/,
    );
  });

  test("a hatch time of days is given up at once", () => {
    const result = playIsland("~~~~~~ ~e@.N~ ~....~", { quotas: [1], timings: { hatch: 3e5 } });
    expect([result.verdict, result.details.stuck.obstacle]).toEqual(["no-win", "too-long"]);
    expect(result.spent).toBeLessThan(result.budget / 2);
  });

  test("it keeps to its budget, and reports its progress", () => {
    const spent = [];
    const result = playIsland(
      "~~~~~~ ~e@.N~ ~....~",
      { quotas: [5] },
      { budget: 5000, onProgress: (progress) => spent.push(progress.spent) },
    );
    expect([result.verdict, result.spent, result.details.stuck.obstacle]).toEqual(["no-win", 5000, "budget"]);
    expect(result.ticks).toBeLessThan(5000);
    expect(spent.length).toBeGreaterThan(10);
    expect(spent).toEqual(spent.toSorted((a, b) => a - b));
  });
});

test("the same task gives the same attempt, whose details are JSON", () => {
  const [first, second] = [0, 1].map(() => playIsland("~~~~~~~ ~@d..N~ ~.....~", { quotas: [3] }));
  expect(second.replay()).toEqual(first.replay());
  expect(JSON.parse(JSON.stringify(first.details))).toStrictEqual(second.details);
});

describe("real maps", () => {
  const ours = buildMaps(mapSources, (drawing) => drawings[drawing].map(() => new Uint8Array(4 * 64 * 64)));
  const files = Object.entries(ours).map(([name, bytes]) => ({ name, bytes }));

  test("ours are won, and each has less to spare than the one before", () => {
    const results = files.map((file) => playFiles([file, ...files]));
    for (const result of results) expect(expectWin(result).seconds).toBeLessThan(300);
    const [first, second, third] = results.map(({ rating }) => rating.spare);
    expect(first).toBeGreaterThan(second);
    expect(second).toBeGreaterThan(third);
  }, 60_000);

  const intro = join(corpusFolder("ehm"), "Intro.ehm");
  test.skipIf(!existsSync(intro))(
    "the original game's Intro.ehm is won",
    () => {
      expect(expectWin(playFiles([{ name: "Intro.ehm", bytes: readFileSync(intro) }])).hatched).toBe(6);
    },
    60_000,
  );
});
