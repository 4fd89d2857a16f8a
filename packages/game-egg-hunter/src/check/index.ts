export { checkMap, type LookUps, type MapDiagnostic, surveyMap } from "./check-map.js";
export { linkedMaps } from "./linked-maps.js";
export { nameInPlay } from "./name-in-play.js";
export { countReachableOnFoot, REACH } from "./reach.js";
