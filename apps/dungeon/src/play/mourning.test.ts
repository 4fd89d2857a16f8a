import { expect, test } from "vitest";
import { mournedIn } from "./mourning.js";

test("every recent death is counted, by its cause", () => {
  const fallen = [
    { name: "Gus", cause: "boulder", tick: 10 },
    { name: "Zig", cause: "pit", tick: 480 },
    ...["Nub", "Ugo", "Riri"].map((name) => ({ name, cause: "boulder", tick: 495 })),
  ];
  expect(mournedIn({ fallen, tick: 500 })).toMatchObject([
    { name: "Zig", count: 1 },
    { cause: "boulder", count: 3 },
  ]);
});
