export { serveOffline } from "./serve.js";
