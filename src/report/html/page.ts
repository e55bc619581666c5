import { createHash } from "node:crypto";
import { script, style } from "virtual:page-assets";
import { pictureStyle } from "../../figure/style.ts";
import { titleOf } from "../account.ts";
import type { Report } from "../model.ts";
import { article } from "./article.ts";
import { Chapter } from "./chapter.ts";
import { fontRulesFor } from "./fonts.ts";
import { html, Markup, phrase } from "./markup.ts";
import { overview } from "./overview.ts";
import { proseRenderer } from "./prose.ts";

function hashSource(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** Only the page's own script and style sheet apply, and nothing is fetched. KaTeX needs style attributes. */
function securityPolicy(styleSheet: string): string {
  return [
    "default-src 'none'",
    `script-src ${hashSource(script)}`,
    `style-src ${hashSource(styleSheet)}`,
    "style-src-attr 'unsafe-inline'",
    "font-src data:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

function contents(chapters: readonly Chapter[]): Markup {
  const links = chapters.map(({ id, file }) => html`<a href="#${id}">${phrase(titleOf(file))}</a>`);
  return html`<nav class="contents small" aria-label="Documents"><a href="#overview">Overview</a>${links}</nav>`;
}

/** One page that works offline. The report must have been made with `detail` and `outline`. */
export function htmlReport(report: Report): string {
  const { files } = report;
  const chapters = files.map((file, index) => new Chapter(file, index));
  const proseOf = proseRenderer(new Map(chapters.map(({ file, id }) => [file.path, id])));
  const articles = chapters.map((chapter) => article(chapter, proseOf(chapter.outline.markdown, chapter.file.path)));
  const body = html`${chapters.length > 1 && contents(chapters)}<main>${overview(report, chapters)}${articles}</main>`;
  const styleSheet = [fontRulesFor(body.text), style, pictureStyle()].join("\n");
  return html`<!doctype html><html lang="en"><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${securityPolicy(styleSheet)}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${files.length === 1 ? files[0].path : "Checked derivations"} · stepcheck</title>
    <link rel="icon" href="data:,">${"\n"}
    <style>${new Markup(styleSheet)}</style>${"\n"}
    <body>${body}${"\n"}
    <template id="stepper"><div class="stepper small">
      <button data-moves="-1">Back</button><button data-moves="1">Next move</button>
      <button data-moves="Infinity">Show all</button><span class="progress" aria-live="polite"></span>
    </div></template>${"\n"}
    <script>${new Markup(script)}</script></body></html>${"\n"}`.text;
}
