import { atan2, cos, hashState, sin } from "@gridcade/render-loop";

/** As text, since JSON would lose -0, NaN and the infinities. */
const exactly = (value) => (Object.is(value, -0) ? "-0" : String(value));

/** It runs in Node and in the page, on numbers that are given as text. */
export function resultsFor(pairs) {
  return pairs.map((pair) => {
    const [y, x] = pair.map(Number);
    const state = { y, list: [x, `é😀${x}`, null], bytes: Int16Array.of(x, y), 10: true, 9: {} };
    const hash = Number.isFinite(x) && Number.isFinite(y) ? hashState(state) : "";
    return [...pair, ...[sin(y), cos(y), atan2(y, x)].map(exactly), hash].join(" ");
  });
}
