export { pilot } from "./pilot.js";
