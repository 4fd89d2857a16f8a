export { advanceRamp, type Pace, type Ramp, type RampState, startRamp } from "./endless-ramp.js";
export {
  advanceWaves,
  callNextWave,
  type Delayed,
  nextWave,
  startWaves,
  type UpcomingWave,
  type WaveEvent,
  type WaveScript,
  type WaveState,
} from "./scripted-waves.js";
