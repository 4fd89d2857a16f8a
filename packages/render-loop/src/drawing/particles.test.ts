import { expect, test } from "vitest";
import { createParticles } from "./particles.js";

test("a text floats up, and is gone at the end of its life, or after a rewind", () => {
  const drawnAt = (...times) => {
    const [particles, drawn] = [createParticles(), []];
    particles.burst({ x: 5, y: 20, text: "-3", size: 8, gravity: -80, life: 1 });
    for (const time of times) particles.draw({ time, text: (text, x, y, { size }) => drawn.push([text, x, y, size]) });
    return drawn;
  };
  expect(drawnAt(2, 2.5, 3)).toEqual([
    ["-3", 5, 20, 8],
    ["-3", 5, 10, 8],
  ]);
  expect(drawnAt(2, 1, 2.5)).toHaveLength(1);
});

test("a colour tints a sprite, which has no tint without one", () => {
  const [particles, tints] = [createParticles(), []];
  for (const color of ["red", undefined]) particles.burst({ x: 0, y: 0, sprite: "spark", color });
  particles.draw({ time: 0, sprite: (_name, _x, _y, { tint }) => tints.push(tint) });
  expect(tints).toEqual(["red", undefined]);
});
