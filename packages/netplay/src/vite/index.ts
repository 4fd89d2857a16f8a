export { devHost } from "./dev-host.js";
