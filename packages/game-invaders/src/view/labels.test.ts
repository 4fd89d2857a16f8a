import { expect, test } from "vitest";
import { createLabels } from "./labels.js";

test("points that would overlap are added up, and only the latest multiplier shows", () => {
  const labels = createLabels();
  labels.points({ x: 100, y: 400 }, 240);
  labels.multiplier({ x: 100, y: 400 }, 6);
  labels.points({ x: 125, y: 405 }, 280);
  labels.multiplier({ x: 125, y: 405 }, 7);
  labels.points({ x: 300, y: 400 }, 20);
  const texts = [];
  labels.draw({ time: 0, text: (text) => texts.push(text) });
  expect(texts).toEqual(["+520", "×7", "+20"]);
});
