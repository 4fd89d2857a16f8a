import { connect } from "../lsp/connection.js";
import { serve } from "../lsp/server.js";

/** Returns at once. The process ends with the session: 0 after `shutdown`, and 1 without it. */
export function lsp(version: string | undefined): void {
  const connection = connect(process.stdin, process.stdout);
  serve(connection, version);
  connection.listen();
}
