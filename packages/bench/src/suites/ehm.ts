import { decodeEggMap, encodeEggMap } from "@gridcade/eggmap";
import { largestMap } from "../largest-map.js";
import { medians, ms, type Suite } from "../measure.js";

export const run: Suite = async () => {
  const map = largestMap();
  const bytes = encodeEggMap(map);
  const time = await medians({ decode: () => decodeEggMap(bytes), encode: () => encodeEggMap(map) });
  return [{ work: "decode and encode a 1000 x 1000 map", result: `${ms(time.decode)} and ${ms(time.encode)}` }];
};
