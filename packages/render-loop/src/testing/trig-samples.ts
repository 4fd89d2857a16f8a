/** All that `sin`, `cos` and `atan2` give on a fixed list of inputs. It stands alone, so that a page can run it too. */
export function trigSamples({ sin, cos, atan2 }) {
  const inputs = [];
  for (let step = -3000; step <= 3000; step++) inputs.push(step / 97, (step * Math.PI) / 4, step * 1234.567);
  for (let size = 5e-324; size < Infinity; size *= 3.7) inputs.push(size, -size);
  return inputs.flatMap((x, at) => [sin(x), cos(x), atan2(x, inputs[(at * 7) % inputs.length]), atan2(x, x * 0.7 - 3)]);
}
