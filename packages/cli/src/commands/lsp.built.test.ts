import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { answers, fixtureFolder } from "../../../../scripts/testing/samples.js";
import { applyEdits, Editor, frame } from "../lsp/testing/editor.js";
import { folderWith, gridcade } from "../testing/run-cli.js";

const LEVEL = "LIFE=20\nMONEY=100\nPATH=5D2L\nWAVES=[(1,0.5)_(5,2)];[(9,1)]\n";
const URI = "untitled:Untitled-1";
const RICH = {
  workspace: { workspaceEdit: { documentChanges: true } },
  textDocument: {
    completion: { completionItem: { snippetSupport: true } },
    hover: { contentFormat: ["markdown", "plaintext"] },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
  },
};

const at = (line, character) => ({ line, character });
const span = (line, from, to = from) => ({ start: at(line, from), end: at(line, to) });
const codes = (diagnostics) => diagnostics.map(({ code }) => code);
const uriOf = (...parts) => pathToFileURL(join(...parts)).href;
const actions = (editor, uri, range, only) =>
  editor.ask("codeAction", uri, { range, context: { diagnostics: [], only } });

function change(editor, version, ...contentChanges) {
  editor.notify("textDocument/didChange", { textDocument: { uri: URI, version }, contentChanges });
  return editor.diagnostics(URI, version);
}

test("a session: type a slip, take its fix, close, and leave", async () => {
  const editor = await Editor.start();
  expect(await editor.open(URI, LEVEL)).toEqual([]);
  const found = await change(editor, 2, { range: span(3, 11, 12), text: "" }, { range: span(3, 11), text: "," });
  expect(found).toEqual([
    {
      range: span(3, 10, 13),
      severity: 1,
      source: "gridcade",
      code: "decimal-comma",
      message: "a delay takes a point, not a comma\nwrite 0.5",
    },
  ]);
  expect(await actions(editor, URI, span(0, 0))).toEqual([]);
  const [fix] = await actions(editor, URI, span(3, 11));
  expect(fix).toMatchObject({ title: "Write 0.5", kind: "quickfix", diagnostics: found });
  const [{ range, newText }] = fix.edit.changes[URI];
  expect(await change(editor, 3, { range, text: newText })).toEqual([]);
  expect(codes(await change(editor, 4, { text: LEVEL.replace("(9", "(11") }))).toEqual(["unknown-monster"]);

  editor.notify("textDocument/didClose", { textDocument: { uri: URI } });
  expect(await editor.diagnostics(URI)).toEqual([]);
  expect(await editor.ask("hover", URI, { position: at(0, 0) })).toBeNull();
  expect(await editor.request("shutdown")).toMatchObject({ result: null });
  editor.notify("exit");
  expect(await editor.exited).toBe(0);
});

test("the diagnostics are those of validate", async () => {
  const editor = await Editor.start();
  const folder = fixtureFolder("tdl");
  const { files } = JSON.parse((await gridcade(folder, ["validate", ".", "--format", "json"])).stdout);
  expect(files.length).toBeGreaterThanOrEqual(answers(folder).length);
  for (const { path, diagnostics } of files) {
    const text = readFileSync(join(folder, path), "utf8");
    // An editor decodes other encodings before it sends the text.
    if (/[\0\ufeff\ufffd]/.test(text)) continue;
    const found = await editor.open(uriOf(folder, path), text);
    expect(found.map(({ code, range }) => [path, code, range.start])).toEqual(
      diagnostics.map(({ code, line, column }) => [path, code, at(line - 1, column - 1)]),
    );
  }
});

test("places hold with any line ending, a byte order mark and characters of two units", async () => {
  const editor = await Editor.start();
  for (const ending of ["\n", "\r\n", "\r"]) {
    for (const mark of ["", "\ufeff"]) {
      const uri = `untitled:${encodeURIComponent(ending + mark)}`;
      const lines = [`${mark}LIFE:20`, "MONEY=100", "PATH=5D # 🦆", "WAVES=[(1,1)]", "MUSIC_PATH=🦆🦆.wav", ""];
      const text = lines.join(ending);
      const found = await editor.open(uri, text);
      expect(found.map(({ range }) => range)).toEqual([span(0, 4 + mark.length, 5 + mark.length), span(4, 11, 19)]);
      const fixes = await actions(editor, uri, { start: at(0, 0), end: at(5, 0) }, ["quickfix"]);
      const edits = fixes.flatMap(({ edit }) => edit.changes[uri]);
      expect(applyEdits(text, edits)).toBe(text.replace(":", "=").replace("🦆🦆", "music/🦆🦆"));
      expect((await editor.ask("hover", uri, { position: at(0, 2) })).range).toEqual(
        span(0, mark.length, 4 + mark.length),
      );
    }
  }
});

test("fix-all mends how things are written, over several passes, and picks no value", async () => {
  const editor = await Editor.start(RICH);
  const fixed = async (uri, text) => {
    await editor.open(uri, text);
    const [action] = await actions(editor, uri, span(0, 0), ["source.fixAll"]);
    if (!action) return text;
    const [{ textDocument, edits }] = action.edit.documentChanges;
    expect(textDocument).toEqual({ uri, version: 1 });
    return applyEdits(text, edits);
  };
  const waves = (spawn) => `WAVES=[${Array(250).fill(spawn).join("_")}]\r\n`;
  expect(await fixed("untitled:a", `\ufeffCoast\r\nLIFE:20\r\nMONEY=100\r\nPATH=5D0L2R\r\n${waves("(12,0,5)")}`)).toBe(
    `\ufeff# Coast\r\nLIFE=20\r\nMONEY=100\r\nPATH=5D2R\r\n${waves("(12,0.5)")}`,
  );
  const doubtful = "LIFE=20\nPATH=5D2B\nWAVES=[]\nwhat is this\n";
  expect(await fixed("untitled:b", doubtful)).toBe(doubtful);
});

test("completion offers fields, values, monsters and tracks, with snippets only where they are taken", async () => {
  const folder = folderWith({ "music/boss/$1 war.wav": "", "music/notes.txt": "", "levels/a.tdl": "" });
  const uri = uriOf(folder, "levels/a.tdl");
  const text = "LIFE=20\nWATER=\nMUSIC_PATH=music\\b\nwa\n";
  const [plain, rich] = [await Editor.start(), await Editor.start(RICH)];
  const offered = async (editor, uri, position) =>
    Object.fromEntries((await editor.ask("completion", uri, { position })).map((item) => [item.label, item]));
  for (const editor of [plain, rich]) {
    await editor.open(uri, text);
    await editor.open(URI, "WAVES=[(nin");
  }

  const fields = await offered(plain, uri, at(3, 2));
  expect(Object.keys(fields)).toEqual(["MONEY", "PATH", "PADDING", "WAVES", "PLANTS"]);
  expect(fields.WAVES).toMatchObject({ insertTextFormat: 1, textEdit: { range: span(3, 0, 2), newText: "WAVES=" } });
  expect((await offered(rich, uri, at(3, 2))).WAVES.textEdit.newText).toMatch(/^WAVES=\[\(\$\{1:1\},/);
  expect(Object.keys(await offered(plain, uri, at(1, 6)))).toEqual(["0", "1"]);

  const tracks = await offered(rich, uri, at(2, 18));
  expect(Object.keys(tracks)).toEqual(["music/boss/$1 war.wav", "music/glorious.wav"]);
  expect(tracks["music/boss/$1 war.wav"]).toMatchObject({ insertTextFormat: 1, filterText: "music\\boss\\$1 war.wav" });

  const ninja = async (editor) => (await offered(editor, URI, at(0, 11)))["9 Ninja"];
  expect(await ninja(plain)).toMatchObject({
    filterText: "Ninja",
    textEdit: { range: span(0, 8, 11), newText: "9,1)" },
  });
  expect(await ninja(rich)).toMatchObject({ insertTextFormat: 2, textEdit: { newText: `9,\${1:1})` } });
});

test("hover and symbols take the form that the editor asks for", async () => {
  const [plain, rich] = [await Editor.start(), await Editor.start(RICH)];
  for (const editor of [plain, rich]) await editor.open(URI, LEVEL);
  const hover = async (editor, position) => (await editor.ask("hover", URI, { position }))?.contents;
  expect(await hover(plain, at(3, 16))).toEqual({
    kind: "plaintext",
    value: expect.stringMatching(/^Ogre knight\n\d+ health, .*\nAppears 2.5 s into its wave/),
  });
  expect(await hover(rich, at(3, 6))).toEqual({
    kind: "markdown",
    value: expect.stringMatching(/^\*\*Wave 1\*\*\n\n2 monsters in 2.5 s/),
  });
  expect((await hover(rich, at(3, 0))).value).toContain("split by \\_.");
  expect(await hover(rich, at(90, 0))).toBeUndefined();

  const names = (symbols) => symbols.map(({ name }) => name);
  expect(names(await plain.ask("documentSymbol", URI))).toEqual(["LIFE", "MONEY", "PATH", "WAVES", "Wave 1", "Wave 2"]);
  expect((await rich.ask("documentSymbol", URI))[3].children).toMatchObject([
    { name: "Wave 1", range: span(3, 6, 21) },
    { name: "Wave 2", range: span(3, 22, 29) },
  ]);
});

test("formatting gives what fmt gives, and leaves alone a clean file or one with errors", async () => {
  const editor = await Editor.start();
  const edits = async (uri, text) => {
    await editor.open(uri, text);
    return editor.ask("formatting", uri, { options: { tabSize: 2, insertSpaces: true } });
  };
  const untidy = "\ufeffCoast 🦆\r\nlife = 20 # few\r\nMONEY=100\r\npath=5d 2l\r\nWAVES=[(1,.5)\r\n_(2,1)];";
  const { stdout } = await gridcade(folderWith({ "a.tdl": untidy }), ["fmt", "a.tdl", "--stdout"]);
  expect(stdout).toContain("LIFE=20 # few\n");
  expect(applyEdits(untidy, await edits("untitled:a", untidy))).toBe(stdout);
  expect(await edits("untitled:b", LEVEL.replace("MONEY=", "money = "))).toEqual([
    { range: { start: at(1, 0), end: at(2, 0) }, newText: "MONEY=100\n" },
  ]);
  expect(await edits("untitled:c", LEVEL)).toEqual([]);
  expect(await edits("untitled:d", LEVEL.replace("LIFE=20", "life = 0"))).toEqual([]);
});

test("the project's music and config file apply, and a change to them is seen", async () => {
  const folder = folderWith({ "music/other.wav": "", "levels/côte #1.tdl": "" });
  const uri = uriOf(folder, "levels/côte #1.tdl");
  const editor = await Editor.start({ workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } });
  const { id } = await editor.next(({ method }) => method === "client/registerCapability");
  editor.send({ id, result: null });
  const afterWriting = async (name, content) => {
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
    editor.notify("workspace/didChangeWatchedFiles", { changes: [{ uri: uriOf(folder, name), type: 2 }] });
    return (await editor.diagnostics(uri, 1)).map(({ code, severity }) => `${code} ${severity}`);
  };
  const CONFIG = "gridcade.config.json";
  const text = `${LEVEL}music_path=music/war.wav\n`;
  expect(await editor.open(uri, text)).toMatchObject([{ code: "music-missing", severity: 2 }]);
  expect(await afterWriting(CONFIG, { severities: { "music-missing": "error" } })).toEqual(["music-missing 1"]);
  expect(await afterWriting(CONFIG, { ignore: ["levels/**"] })).toEqual([]);
  expect(await editor.ask("formatting", uri)).toEqual([]);
  expect(await afterWriting(CONFIG, "{ broken")).toEqual(["bad-config 1", "music-missing 2"]);
  expect(await afterWriting("music/war.wav", "")).toEqual(["bad-config 1"]);
  expect(await afterWriting(CONFIG, { portable: true })).toEqual(["portable-case 1"]);
});

test("formatting keeps a repeated field, and leaves a buffer that may be a misreading of its file", async () => {
  const editor = await Editor.start();
  const formatted = async (name, bytes, text) => {
    const uri = uriOf(folderWith({ [name]: bytes }), name);
    await editor.open(uri, text);
    return applyEdits(text, await editor.ask("formatting", uri));
  };
  const typed = (name) => `life=1\nMUSIC_PATH=music/${name}1.wav\n${LEVEL}`;
  const bytes = Buffer.from(typed("\x95\x5c"), "latin1");
  expect(await formatted("read.tdl", bytes, typed("表"))).toBe(typed("表").replace("life", "LIFE"));
  for (const misread of ["•\\", "\ufffd\\"])
    expect(await formatted("a.tdl", bytes, typed(misread))).toBe(typed(misread));
  expect(await formatted("utf8.tdl", typed("é\\a"), typed("é\\a"))).toContain("music/é/a1.wav");
});

test("a huge level is served, and one past the limit is refused", async () => {
  const editor = await Editor.start();
  const huge = `LIFE=1\nMONEY=50\nPATH=5D\nWAVES=[${"(1,0)_".repeat(200_000)}(12,1)]`;
  expect(await editor.open(URI, huge)).toMatchObject([{ code: "unknown-monster", range: { start: at(3, 1_200_007) } }]);
  expect((await editor.ask("hover", URI, { position: at(3, 6) })).contents.value).toContain("200001 monsters");
  expect(codes(await change(editor, 2, { range: span(0, 0), text: "#".repeat(8 << 20) }))).toEqual(["file-too-large"]);
  expect(await editor.ask("completion", URI, { position: at(0, 0) })).toBeNull();
});

describe("the protocol", () => {
  test("a message that is malformed or out of turn gets its error, and the server goes on", async () => {
    const editor = new Editor([]);
    const errorOf = async (method, params) => (await editor.request(method, params)).error?.code;
    expect(await errorOf("textDocument/hover", {})).toBe(-32002);
    expect(await errorOf("initialize", {})).toBe(-32602);
    expect(await errorOf("initialize", { capabilities: {} })).toBeUndefined();
    expect(await errorOf("initialize", { capabilities: {} })).toBe(-32600);
    expect(await errorOf("textDocument/rename", {})).toBe(-32601);
    expect(await errorOf("textDocument/hover", { textDocument: { uri: URI }, position: at(-1, "x") })).toBe(-32602);
    expect(await errorOf("textDocument/formatting")).toBe(-32602);
    editor.send("{ not JSON");
    expect((await editor.next(({ id }) => id === null)).error.code).toBe(-32700);
    editor.send("[]");
    expect((await editor.next(({ id }) => id === null)).error.code).toBe(-32600);
    editor.notify("textDocument/didOpen", { textDocument: { uri: URI } });
    expect(await editor.open(URI, LEVEL)).toEqual([]);
    editor.notify("textDocument/didChange", { textDocument: { uri: URI, version: 2 }, contentChanges: [{ text: 5 }] });
    expect(await editor.ask("formatting", URI)).toEqual([]);
    await editor.request("shutdown");
    expect(await errorOf("shutdown")).toBe(-32600);
  });

  test.each([
    ["exit with no shutdown", [{ method: "exit" }], 1],
    ["the end of input", [], 1],
    ["the end of input after shutdown", [{ id: 2, method: "shutdown" }], 0],
  ])("at %s, all that came before is answered, and the exit code tells", async (_, messages, code) => {
    const editor = new Editor();
    editor.server.stdin.end(
      [{ id: 1, method: "initialize", params: { capabilities: {} } }, ...messages].map(frame).join(""),
    );
    expect(await editor.exited).toBe(code);
    expect((await editor.next(({ id }) => id === 1)).result.serverInfo.name).toBe("gridcade");
  });

  test("it stops when the editor's process has gone", async () => {
    const client = spawn(process.execPath, ["-e", "process.stdin.resume()"]);
    const editor = new Editor(["--stdio", `--clientProcessId=${client.pid}`]);
    await editor.request("initialize", { capabilities: {} });
    client.stdin.end();
    expect(await editor.exited).toBe(1);
  });
});
