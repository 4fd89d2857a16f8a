export { checkMap, type LookUps } from "./check-map.js";
export { linkedMaps } from "./linked-maps.js";
export { countReachableOnFoot } from "./reach.js";
