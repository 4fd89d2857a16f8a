export { mutateBytes } from "./bytes.js";
export { mutateJson } from "./json.js";
export { mutateJsonFile, wordsOf } from "./json-file.js";
export { mutateNumber } from "./numbers.js";
export { mutateText } from "./text.js";
