import {
  type ClientCapabilities,
  CodeActionKind,
  type Connection,
  DidChangeWatchedFilesNotification,
  type TextDocumentIdentifier,
  TextDocumentSyncKind,
  TextDocuments,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { CONFIG_FILE } from "../config/index.js";
import { codeActions, FIX_ALL } from "./code-actions.js";
import { completions } from "./completion.js";
import { Checker } from "./diagnostics.js";
import { formatting } from "./formatting.js";
import { hover } from "./hover.js";
import { LevelText } from "./level-text.js";
import { symbols } from "./symbols.js";

/** Every buffer that the editor opens with this server is taken for a `.tdl` level. */
export function serve(connection: Connection, version: string | undefined): void {
  const documents = new TextDocuments(TextDocument);
  const checker = new Checker(connection);
  let client: ClientCapabilities = {};

  connection.onInitialize(({ capabilities }) => {
    client = capabilities;
    return {
      serverInfo: { name: "gridcade", version },
      capabilities: {
        positionEncoding: "utf-16",
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] },
        completionProvider: { triggerCharacters: ["=", "(", "/"] },
        hoverProvider: true,
        documentFormattingProvider: true,
        documentSymbolProvider: true,
      },
    };
  });

  connection.onInitialized(() => {
    if (!client.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    const watchers = [`**/${CONFIG_FILE}`, "**/music", "**/music/**"].map((globPattern) => ({ globPattern }));
    // Not awaited, since the answer queues behind this message. If it is refused, the next edit or save sees a change.
    connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(() => undefined);
  });
  connection.onShutdown(() => checker.stop());

  documents.onDidChangeContent(({ document }) => checker.schedule(document));
  documents.onDidSave(({ document }) => checker.schedule(document));
  documents.onDidClose(({ document }) => checker.close(document.uri));
  connection.onDidChangeWatchedFiles(() => {
    for (const document of documents.all()) checker.schedule(document);
  });

  /** Null for a buffer that is not open, or is too large to be a level. */
  function answer<Params extends { textDocument: TextDocumentIdentifier }, Result>(
    work: (level: LevelText, params: Params) => Result,
  ): (params: Params) => Result | null {
    return (params) => {
      const document = documents.get(params.textDocument.uri);
      const level = document && new LevelText(document);
      return level && !level.tooLarge ? work(level, params) : null;
    };
  }

  connection.onCompletion(answer((level, { position }) => completions(level, position, client)));
  connection.onHover(answer((level, { position }) => hover(level, position, client)));
  connection.onDocumentSymbol(answer((level) => symbols(level, client)));
  connection.onDocumentFormatting(answer(formatting));
  connection.onCodeAction(
    answer(async ({ document }, params) => codeActions(await checker.findingsOf(document), params, client)),
  );
  documents.listen(connection);
}
