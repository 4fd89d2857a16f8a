export {
  advanceWaves,
  callNextWave,
  nextWave,
  startWaves,
  type UpcomingWave,
  type WaveEvent,
  type WaveScript,
  type WaveState,
} from "./scripted-waves.js";
