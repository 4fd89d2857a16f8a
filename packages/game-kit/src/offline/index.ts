export { registerOffline } from "./register.js";
export { type OfflineStatus, watchOffline } from "./status.js";
