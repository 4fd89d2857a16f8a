export { mutateBytes } from "./bytes.js";
export { type JsonOptions, mutateJson } from "./json.js";
export { mutateJsonFile, wordsOf } from "./json-file.js";
export { mutateNumber } from "./numbers.js";
export { mutateText, ODD_TEXTS } from "./text.js";
