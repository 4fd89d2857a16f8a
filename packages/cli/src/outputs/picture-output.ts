import { chunk } from "../picture/png.js";
import type { Output } from "./guard.js";
import { notOurs, stampOf } from "./stamp.js";

const END = Buffer.concat(chunk("IEND", []));

/** What follows a picture's other chunks: its stamp, as a `tEXt` chunk, and the end. */
function endingOf(body: Uint8Array): Buffer {
  return Buffer.concat([...chunk("tEXt", [Buffer.from(`Software\0${stampOf(body)}`)]), END]);
}

export function pictureOutput(path: string, png: Uint8Array): Output {
  const body = png.subarray(0, -END.length);
  const ending = endingOf(body);
  const isStamped = (file: Uint8Array): boolean =>
    endingOf(file.subarray(0, -ending.length)).equals(file.subarray(-ending.length));
  return {
    path,
    data: Buffer.concat([body, ending]),
    lossOf: (old) => (isStamped(old) || Buffer.compare(old, png) === 0 ? undefined : notOurs("render")),
  };
}
