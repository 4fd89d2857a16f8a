export { checkMap, type LookUps, type MapDiagnostic, surveyMap } from "./check-map.js";
export { linkedMaps } from "./linked-maps.js";
export { countReachableOnFoot, REACH } from "./reach.js";
