export type { Diagnostic } from "@gridcade/diagnostics";
export type { Seed } from "@gridcade/random";
export { animationFrame, lerp } from "./drawing/animation.js";
export type { Atlas, ExportedAtlas, Frame } from "./drawing/atlas.js";
export { type Burst, createParticles, type Particles } from "./drawing/particles.js";
export type {
  Bounds,
  Camera,
  ShapeOptions,
  SpriteOptions,
  Surface,
  TextOptions,
  TextSize,
  TileOptions,
} from "./drawing/surface.js";
export { forEachVisibleCell, type TileGrid } from "./drawing/tiles.js";
export type { Art, Draw, View, ViewOptions } from "./drawing/view.js";
export {
  type ActionCommand,
  defineGame,
  type Emit,
  type Game,
  type Outcome,
  type Schema,
  type Seated,
} from "./game.js";
export { type ActionInput, type Bindings, createInput, type InputOptions } from "./input/action-input.js";
export { isBinding } from "./input/binding-names.js";
export { type Buttons, buttonsOf, type Commands, combinations } from "./input/buttons.js";
export { type Clock, createManualClock, type ManualClock } from "./loop/clock.js";
export { type Bot, type Input, sampleInputs } from "./loop/inputs.js";
export { createLoop, type Loop, type LoopOptions } from "./loop/loop.js";
export { showOverlay } from "./loop/overlay.js";
export type { Transport } from "./loop/transport.js";
export { atan2 } from "./math/atan2.js";
export { clamp, distance } from "./math/measures.js";
export { cos, sin } from "./math/sine.js";
export { type ChangedNumber, changedNumbers } from "./replay/changed-numbers.js";
export { type Divergence, findDivergence } from "./replay/divergence.js";
export { encodeReplay, MAX_REPLAY_BYTES, type ParseResult, parseReplay } from "./replay/file.js";
export type { CommandRun, Replay } from "./replay/replay.js";
export { createReplayLoop, type ReplayLoop, type ReplayLoopOptions } from "./replay/replay-loop.js";
export { createRun, type Run } from "./replay/run.js";
export type { RunOptions } from "./replay/run-start.js";
export type { Snapshot } from "./replay/snapshot.js";
export { type Verdict, verifyReplay } from "./replay/verify.js";
export { createSound, type PlayOptions, type Sound, type SoundOptions } from "./sound.js";
export { hashState } from "./state/hash.js";
