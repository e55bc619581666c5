import { setImmediate } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { CodeActionKind, createConnection, TextDocumentSyncKind, TextDocuments } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { version } from "../../package.json";
import { readText } from "../library/disk.ts";
import { touches } from "../report/findings.ts";
import { ifPossible } from "../support/errors.ts";
import { Analyser } from "./analysis.ts";
import { deservesDiagnostic, diagnosticOf, diagnosticOfFault, hoverOn, placeOf, quickFixesFor } from "./translate.ts";

function pathOf({ uri, languageId }: TextDocument): string {
  if (uri.startsWith("file:///")) return fileURLToPath(uri);
  return /tex/.test(languageId) ? "untitled.tex" : "untitled.md";
}

const analysers = new WeakMap<TextDocument, Analyser>();

function analyserOf(document: TextDocument): Analyser {
  const analyser = analysers.get(document) ?? new Analyser(pathOf(document));
  analysers.set(document, analyser);
  return analyser;
}

function uriFor(document: TextDocument, path: string): string {
  return path === analyserOf(document).path ? document.uri : pathToFileURL(path).href;
}

function hasUnsavedEdits(document: TextDocument): boolean {
  // Editors may drop a byte order mark, and even out line ends.
  const plain = (text = ""): string => text.replace(/^\uFEFF|\r/g, "");
  return plain(document.getText()) !== plain(ifPossible(() => readText(analyserOf(document).path)));
}

/** Runs the language server on standard input and output. */
export function serve(): void {
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);

  async function publish(document: TextDocument): Promise<void> {
    const { uri, version } = document;
    const isCurrent = (): boolean => documents.get(uri)?.version === version;
    // Keystrokes that arrived during the last check are taken first, and only the newest text is checked.
    await setImmediate();
    await setImmediate();
    if (!isCurrent()) return;
    const { claims, faults } = await analyserOf(document).analyse(document.getText());
    const diagnostics = [
      ...faults.map(diagnosticOfFault),
      ...claims
        .filter(({ claim }) => deservesDiagnostic(claim))
        .map((located) => diagnosticOf(located, (path) => uriFor(document, path))),
    ];
    if (isCurrent()) await connection.sendDiagnostics({ uri, version, diagnostics });
  }

  /** A saved file may be another document's side file, macros or settings. */
  function publishAll(): void {
    for (const document of documents.all()) void publish(document);
  }

  connection.onInitialize(() => ({
    serverInfo: { name: "stepcheck", version },
    capabilities: {
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
      hoverProvider: true,
      codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
    },
  }));
  documents.onDidChangeContent(({ document }) => void publish(document));
  documents.onDidSave(publishAll);
  connection.onDidChangeWatchedFiles(publishAll);
  documents.onDidClose(({ document }) => {
    void connection.sendDiagnostics({ uri: document.uri, diagnostics: [] });
  });

  connection.onHover(async ({ textDocument, position }) => {
    const document = documents.get(textDocument.uri);
    if (!document) return null;
    const { claims } = await analyserOf(document).analyse(document.getText(), position.line + 1);
    const under = claims.filter(({ claim }) => touches(claim, placeOf({ start: position, end: position })));
    const chosen = under.find(({ claim }) => claim.finding) ?? under[0];
    return chosen ? hoverOn(chosen) : null;
  });

  connection.onCodeAction(async ({ textDocument: { uri }, range }) => {
    const document = documents.get(uri);
    if (!document) return [];
    // Other files are checked as saved, so a repair's place means nothing in one that has been edited since.
    const isAsChecked = (path: string): boolean =>
      !documents.all().some((other) => analyserOf(other).path === path && hasUnsavedEdits(other));
    const { claims } = await analyserOf(document).analyse(document.getText());
    return claims
      .filter(({ claim }) => deservesDiagnostic(claim) && touches(claim, placeOf(range)))
      .flatMap((located) => quickFixesFor(located, (path) => uriFor(document, path), isAsChecked));
  });

  documents.listen(connection);
  connection.listen();
}
