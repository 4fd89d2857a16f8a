export { checkMap, type MapDiagnostic, surveyMap } from "./check-map.js";
export type { LookUps } from "./check-play.js";
export { REACH } from "./layout.js";
export { linkedMaps } from "./linked-maps.js";
export { nameInPlay } from "./name-in-play.js";
export { countReachableOnFoot } from "./on-foot.js";
export { isSameGame, mapsInPlay, setupOfMap } from "./setup-of-map.js";
export { withProof } from "./with-proof.js";
