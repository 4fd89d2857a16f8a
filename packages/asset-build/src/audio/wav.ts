import { SAMPLE_RATE } from "./samples.js";

const SOFTWARE = "Gridcade asset-build";
const HEADER_BYTES = header(new Uint8Array()).length;

/** A mono 16-bit PCM file, signed so that `isBuiltWav` knows it. */
export function encodeWav(samples: Float32Array): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES + 2 * samples.length);
  const view = new DataView(bytes.buffer, HEADER_BYTES);
  for (let i = 0; i < samples.length; i++) {
    view.setInt16(2 * i, Math.round(Math.max(-1, Math.min(1, samples[i] as number)) * 32_767), true);
  }
  bytes.set(header(bytes.subarray(HEADER_BYTES)));
  return bytes;
}

/**
 * Whether these are the whole of a file that `encodeWav` wrote, untouched.
 * Audio editors keep a file's tags, so the signature alone would also claim a user's edit of one of our tracks.
 */
export function isBuiltWav(bytes: Uint8Array): boolean {
  if (bytes.length < HEADER_BYTES) return false;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  // The file's own rate, so that ours are still known after `SAMPLE_RATE` changes.
  return header(bytes.subarray(HEADER_BYTES), view.getUint32(24, true)).every((byte, i) => byte === bytes[i]);
}

function header(pcm: Uint8Array, sampleRate: number = SAMPLE_RATE): number[] {
  const [integerPcm, channels, bytesPerFrame, bitsPerSample] = [1, 1, 2, 16];
  const format = chunk("fmt ", [
    ...littleEndian(integerPcm, 2),
    ...littleEndian(channels, 2),
    ...littleEndian(sampleRate, 4),
    ...littleEndian(sampleRate * bytesPerFrame, 4),
    ...littleEndian(bytesPerFrame, 2),
    ...littleEndian(bitsPerSample, 2),
  ]);
  const tags = chunk("LIST", [
    ...ascii("INFO"),
    ...chunk("ISFT", ascii(`${SOFTWARE}\0`)),
    ...chunk("ICMT", ascii(`fnv1a ${checksum(pcm)}\0`)),
  ]);
  const body = [...ascii("WAVE"), ...format, ...tags, ...ascii("data"), ...littleEndian(pcm.length, 4)];
  return [...ascii("RIFF"), ...littleEndian(body.length + pcm.length, 4), ...body];
}

/** RIFF pads a chunk to an even length, and does not count the pad. */
function chunk(id: string, body: readonly number[]): number[] {
  return [...ascii(id), ...littleEndian(body.length, 4), ...body, ...(body.length % 2 === 1 ? [0] : [])];
}

function checksum(pcm: Uint8Array): string {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < pcm.length; i++) hash = Math.imul(hash ^ (pcm[i] as number), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

function ascii(text: string): number[] {
  return Array.from(text, (letter) => letter.charCodeAt(0));
}

function littleEndian(value: number, length: number): number[] {
  return Array.from({ length }, (_, i) => (value >>> (8 * i)) & 0xff);
}
