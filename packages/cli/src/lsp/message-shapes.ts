import * as z from "zod";

const place = z.number().int().nonnegative();
const position = z.object({ line: place, character: place });
const range = z.object({ start: position, end: position });
const textDocument = z.object({ uri: z.string() });
const inDocument = z.object({ textDocument });
const atPosition = z.object({ textDocument, position });

/** What the server reads of each message's parameters. The library hands them over unchecked. */
const SHAPES = new Map<string, z.ZodType>([
  ["initialize", z.object({ capabilities: z.object({}) })],
  ["textDocument/didOpen", z.object({ textDocument: textDocument.extend({ text: z.string(), version: z.number() }) })],
  [
    "textDocument/didChange",
    z.object({
      textDocument: textDocument.extend({ version: z.number() }),
      contentChanges: z.array(z.object({ range: range.optional(), text: z.string() })),
    }),
  ],
  ["textDocument/didSave", inDocument],
  ["textDocument/didClose", inDocument],
  ["textDocument/completion", atPosition],
  ["textDocument/hover", atPosition],
  ["textDocument/formatting", inDocument],
  ["textDocument/documentSymbol", inDocument],
  [
    "textDocument/codeAction",
    z.object({ textDocument, range, context: z.object({ only: z.array(z.string()).nullish() }) }),
  ],
]);

export function faultOfParams(method: string, params: unknown): string | undefined {
  const issue = SHAPES.get(method)?.safeParse(params).error?.issues[0];
  return issue && `${method}: ${["params", ...issue.path].join(".")}: ${issue.message}`;
}
