import { createMp3Encoder } from "wasm-media-encoders";
import { SAMPLE_RATE, sampleCount } from "./samples.js";

/** Constant, since a decoder can only guess the length of a file of varying rate that has no table of its frames. */
const KILOBITS_PER_SECOND = 40;
/** Far more than the 35 ms by which one decoder's output may be shifted from another's. */
const MARGIN = sampleCount(0.25);

/** MP3 is the one compressed form that every browser's `decodeAudioData` takes. */
export async function encodeMp3(samples: Float32Array): Promise<Uint8Array> {
  const encoder = await createMp3Encoder();
  encoder.configure({
    channels: 1,
    sampleRate: SAMPLE_RATE,
    outputSampleRate: 32_000,
    bitrate: KILOBITS_PER_SECOND,
  });
  // The encoder writes its next answer over its last.
  return Buffer.concat([encoder.encode([samples]).slice(), encoder.finalize()]);
}

/** A loop with its own end before it and its own start after it: any stretch as long as the loop is then the loop. */
export function withMargins(loop: Float32Array): Float32Array {
  return Float32Array.from({ length: loop.length + 2 * MARGIN }, (_, at) => loop.at((at - MARGIN) % loop.length) ?? 0);
}

/** The seconds between which `withMargins` puts a loop of so many samples. */
export function loopWindow(length: number): { start: number; end: number } {
  return { start: MARGIN / SAMPLE_RATE, end: (MARGIN + length) / SAMPLE_RATE };
}
