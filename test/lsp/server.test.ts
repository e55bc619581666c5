import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { createProtocolConnection } from "vscode-languageserver-protocol/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { FALSE_STEP, MENDED_STEP, project } from "../cli/project.ts";

async function editor(files, name, text) {
  const { start, path, write } = project(files);
  const { child, exit } = start("lsp", "--stdio");
  const client = createProtocolConnection(child.stdout, child.stdin);
  onTestFinished(() => client.dispose());
  client.listen();
  await client.sendRequest("initialize", { processId: null, rootUri: null, capabilities: {} });
  const uri = pathToFileURL(path(name)).href;
  const diagnosticsAfter = (method, parameters) =>
    new Promise((resolve) => {
      client.onNotification("textDocument/publishDiagnostics", ({ diagnostics }) => resolve(diagnostics));
      client.sendNotification(`textDocument/${method}`, parameters);
    });
  const opened = await diagnosticsAfter("didOpen", { textDocument: { uri, languageId: "markdown", version: 1, text } });
  return { client, uri, diagnosticsAfter, opened, exit, write };
}

test("a slip is shown while typing, and its quick fix clears it", async () => {
  const { client, uri, diagnosticsAfter, opened, exit } = await editor({}, "a b.md", FALSE_STEP);
  const range = { start: { line: 1, character: 3 }, end: { line: 1, character: 29 } };
  expect(opened).toMatchObject([
    { range, severity: 1, code: "refuted", message: expect.stringContaining("counterexample") },
  ]);

  const textDocument = { uri };
  const [action] = await client.sendRequest("textDocument/codeAction", {
    textDocument,
    range,
    context: { diagnostics: opened },
  });
  const edits = action.edit.changes[uri];
  expect(TextDocument.applyEdits(TextDocument.create(uri, "", 1, FALSE_STEP), edits)).toBe(MENDED_STEP);
  const contentChanges = edits.map((edit) => ({ range: edit.range, text: edit.newText }));
  expect(await diagnosticsAfter("didChange", { textDocument: { uri, version: 2 }, contentChanges })).toEqual([]);

  const hover = await client.sendRequest("textDocument/hover", { textDocument, position: { line: 1, character: 8 } });
  expect(hover.contents.value).toMatch(/proved.*read as: .*7 ?y.*\n1\. /s);
  expect(
    await client.sendRequest("textDocument/hover", { textDocument, position: { line: 0, character: 0 } }),
  ).toBeNull();

  await client.sendRequest("shutdown");
  await client.sendNotification("exit");
  expect(await exit).toBe(0);
});

test("the settings file and the side file apply, and their faults are shown", async () => {
  const files = { "stepcheck.json": '{ "logBase": 2 }', "a.md.checks": "at (1)\nclaim" };
  const { uri, diagnosticsAfter, opened, write } = await editor(files, "a.md", "$$ \\log 8 = 3 \\tag{1} $$");
  expect(opened).toEqual([]);
  const saved = () => diagnosticsAfter("didSave", { textDocument: { uri } });
  write("stepcheck.json", "{}");
  expect(await saved()).toMatchObject([{ code: "refuted" }]);
  write("stepcheck.json", '{ "logBase": 0 }');
  expect(await saved()).toMatchObject([{ message: expect.stringMatching(/^stepcheck.json:1:14: logBase/) }]);
});

test("a finding that has its place in the side file is shown in the document", async () => {
  const { opened } = await editor({ "a.md.checks": "check 1 + 1 = 3" }, "a.md", "Words.");
  expect(opened).toMatchObject([
    { severity: 1, message: expect.stringMatching(/^a.md.checks:1:1: this step is false/) },
  ]);
});

test("a repair in another file is offered only while that file is as saved", async () => {
  const premise = "\\[ y = 2x - 1 \\label{one} \\]";
  const main = "\\input{b}\n% stepcheck: from (one)\n\\[ y^3 = 8x^3 + 12x^2 + 6x + 1 \\]";
  const { client, uri, diagnosticsAfter, opened } = await editor({ "b.tex": premise }, "a.tex", main);
  const other = uri.replace(/a.tex$/, "b.tex");
  const editedFiles = async () => {
    const request = { textDocument: { uri }, range: opened[0].range, context: { diagnostics: opened } };
    const actions = await client.sendRequest("textDocument/codeAction", request);
    return actions.flatMap(({ edit }) => Object.keys(edit.changes));
  };
  await diagnosticsAfter("didOpen", { textDocument: { uri: other, languageId: "latex", version: 1, text: premise } });
  expect(await editedFiles()).toContain(other);
  const contentChanges = [{ text: `New words. ${premise}` }];
  await diagnosticsAfter("didChange", { textDocument: { uri: other, version: 2 }, contentChanges });
  expect(await editedFiles()).not.toContain(other);
});
