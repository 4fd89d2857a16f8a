export { pilot, pilotOf } from "./pilot.js";
