import { createHash } from "node:crypto";
import { jsonExpression } from "./json-expression.js";

export const SHARED_PREFIX = "virtual:gridcade-shared/";

export interface SharedModule {
  readonly specifier: string;
  readonly code: string;
}

/** A module whose default export is this data. It is named by its content, so a page holds it once, whoever imports it. */
export function sharedModule(data: unknown): SharedModule {
  const code = `export default ${jsonExpression(data)};`;
  return { specifier: SHARED_PREFIX + createHash("sha256").update(code).digest("hex").slice(0, 24), code };
}
