// Real formulas and directives, damaged at random and read as a document of each format.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { Scope } from "../../src/claims/scope.ts";
import { walkDirectives } from "../../src/claims/walk.ts";
import { formatOf, sourceFileOf } from "../../src/document/formats.ts";
import { readDocument } from "../../src/document/read.ts";
import { nodesOf } from "../../src/expr/traverse.ts";
import { readFigures } from "../../src/figure/read.ts";
import { inferClaims } from "../../src/infer/infer.ts";
import { undecided } from "../../src/judge/judgement.ts";
import { NO_MACROS } from "../../src/latex/macros.ts";
import { OWN_FAULT } from "../../src/support/contain.ts";
import { withLibraries } from "../../src/support/on-demand.ts";

const PIECES =
  String.raw`{ } ( ) [ ] ^ _ & \\ = , | ! ' $ % # \left( \right) \frac \int \sum \lim \text{ \begin{cases} \end{cases}
  \{ \} \in \pm \infty \def\a{\a} \newcommand ( 1 ) 0 1e9 dx if and with from for as link -->`.split(/\s+/);

const WRAPPERS = {
  "a.md": (directives, formulas) =>
    `<!-- stepcheck\n${directives.join("\n")}\n-->\n${formulas.map((text, index) => `$$ ${text} $$ (${index + 1})`).join("\n\n")}`,
  "a.tex": (directives, formulas) =>
    [...directives.map((text) => `% stepcheck: ${text}`), ...formulas.map((text) => `\\[ ${text} \\]`)].join("\n"),
  "a.ipynb": (directives, formulas) =>
    JSON.stringify({ nbformat: 4, cells: [{ cell_type: "markdown", source: WRAPPERS["a.md"](directives, formulas) }] }),
};

function blocksUnder(folder) {
  const names = readdirSync(folder, { recursive: true })
    .filter((name) => formatOf(name))
    .sort();
  return names.flatMap((name) => readDocument(sourceFileOf(name, readFileSync(join(folder, name), "utf8"))).blocks);
}

function damaged(text, cuts) {
  return cuts.reduce((result, [place, length, piece]) => {
    const start = place % (result.length + 1);
    return result.slice(0, start) + (piece ?? "") + result.slice(start + length);
  }, text);
}

export function mutantsOf(folders) {
  const blocks = folders.flatMap(blocksUnder);
  const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.option(fc.constantFrom(...PIECES, " "))), { maxLength: 3 });
  const some = (texts) =>
    fc.array(
      fc.tuple(fc.nat(texts.length - 1), cuts).map(([index, made]) => damaged(texts[index], made)),
      { minLength: 1, maxLength: 4 },
    );
  const textsOf = (test) => blocks.filter(test).map(({ content }) => content.text);
  return fc
    .tuple(
      fc.constantFrom(...Object.keys(WRAPPERS)),
      some(textsOf(({ kind }) => kind === "directive")),
      some(textsOf(({ display }) => display)),
    )
    .map(([path, directives, formulas]) => ({ path, text: WRAPPERS[path](directives, formulas) }));
}

const noJudge = () => undecided("not judged");

/** Throws if reading breaks down, or gives a span outside the file. */
export function readMutant({ path, text }) {
  return withLibraries(() => {
    const document = readDocument(sourceFileOf(path, text));
    const { passages, claims: declared, errors } = walkDirectives(document.blocks, Scope.initial(), NO_MACROS, noJudge);
    const claims = [...declared, ...inferClaims(passages, noJudge)];
    const broken = claims.find(({ judgement }) => judgement.reason?.startsWith(OWN_FAULT));
    if (broken) throw new Error(broken.judgement.reason);
    const parts = claims.flatMap((claim) => (claim.reading ? nodesOf(claim.reading) : []));
    for (const { span } of [...document.errors, ...errors, ...readFigures(passages).errors, ...claims, ...parts]) {
      const isInside = !span || (span.start >= 0 && span.start <= span.end && span.end <= span.file.text.length);
      if (!isInside) throw new Error(`the span ${span.start}-${span.end} is outside its file`);
    }
  });
}
