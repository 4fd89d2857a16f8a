import type { Finding } from "@gridcade/diagnostics";
import { type ParseError, printParseErrorCode } from "jsonc-parser";

export function jsonFault({ error, offset, length }: ParseError): Pick<Finding, "message" | "start" | "end"> {
  const cause = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  return { message: `this is not JSON: ${cause}`, start: offset, end: offset + length };
}
