import { setImmediate } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { CodeActionKind, createConnection, TextDocumentSyncKind, TextDocuments } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { version } from "../../package.json";
import { Analyser } from "./analysis.ts";
import { deservesDiagnostic, diagnosticOf, diagnosticOfFault, hoverOn, quickFixesFor, touches } from "./translate.ts";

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
      ...claims.filter(({ claim }) => deservesDiagnostic(claim)).map(diagnosticOf),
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
    const range = { start: position, end: position };
    const under = claims.filter(({ claim }) => touches(claim, range));
    const chosen = under.find(({ claim }) => claim.finding) ?? under[0];
    return chosen ? hoverOn(chosen) : null;
  });

  connection.onCodeAction(async ({ textDocument: { uri }, range }) => {
    const document = documents.get(uri);
    if (!document) return [];
    const uriOf = (path: string): string => (path === analyserOf(document).path ? uri : pathToFileURL(path).href);
    const { claims } = await analyserOf(document).analyse(document.getText());
    return claims
      .filter(({ claim }) => deservesDiagnostic(claim) && touches(claim, range))
      .flatMap((located) => quickFixesFor(located, uriOf));
  });

  documents.listen(connection);
  connection.listen();
}
