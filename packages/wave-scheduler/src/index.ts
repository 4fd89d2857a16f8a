export { advanceRamp, type Pace, paceAt, type Ramp, type RampState, startRamp } from "./endless-ramp.js";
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
