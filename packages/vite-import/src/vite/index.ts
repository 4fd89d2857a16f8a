export { type Format, type Imported, importPlugin } from "./import-plugin.js";
export { jsonExpression } from "./json-expression.js";
export { sharedModule } from "./shared-module.js";
