export { HostError } from "./host-error.js";
export type { Flag } from "./read-flags.js";
export { type CommandOptions, runHost } from "./run-host.js";
export type { HostedGame, RoomOptions } from "./settings.js";
export { type Host, type HostOptions, startHost } from "./start-host.js";
