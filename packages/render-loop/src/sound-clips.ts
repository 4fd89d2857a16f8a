/** Two copies of one passage come out of a lossy codec a little unlike, and a bare cut between them would click. */
const BLEND_SECONDS = 0.02;
/** 40 dB under a sound's peak. */
const SILENCE = 0.01;

/** The samples from `first` to before `end`; one at least. */
function slice(buffer: AudioBuffer, first: number, end: number): AudioBuffer {
  const { numberOfChannels, sampleRate } = buffer;
  const part = new AudioBuffer({ length: Math.max(1, end - first), numberOfChannels, sampleRate });
  for (let channel = 0; channel < numberOfChannels; channel++)
    part.getChannelData(channel).set(buffer.getChannelData(channel).subarray(first, end));
  return part;
}

/** Cut on whole samples. Its end fades into what led up to its start, so that it runs on into that start. */
export function cutLoop(buffer: AudioBuffer, { start, end }: { start: number; end: number }): AudioBuffer {
  const samples = (seconds: number): number => Math.round(seconds * buffer.sampleRate);
  const first = samples(start);
  const loop = slice(buffer, first, Math.min(buffer.length, first + samples(end - start)));
  const blend = Math.min(samples(BLEND_SECONDS), first, loop.length);
  for (let channel = 0; channel < loop.numberOfChannels; channel++) {
    const tail = loop.getChannelData(channel).subarray(loop.length - blend);
    const lead = buffer.getChannelData(channel).subarray(first - blend, first);
    tail.set(tail.map((sample, at) => sample + (((lead[at] ?? 0) - sample) * (at + 1)) / blend));
  }
  return loop;
}

export function fromFirstSound(buffer: AudioBuffer): AudioBuffer {
  const channels = Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel));
  const peak = Math.max(...channels.map((all) => all.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)));
  const onsets = channels.map((all) => all.findIndex((sample) => Math.abs(sample) >= SILENCE * peak));
  return slice(buffer, Math.min(buffer.length, ...onsets.filter((onset) => onset >= 0)), buffer.length);
}
