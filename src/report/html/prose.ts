// A document's Markdown as HTML that can do nothing: its tags stay text, and nothing in it is fetched.
import { posix } from "node:path";
import MarkdownIt, { type Token } from "markdown-it";
import { escapeHtml } from "./markup.ts";

const OUTWARD_LINK = /^(?:https?:\/\/|mailto:)/i;

/** `anchors` has the page's own name for each document in it, by path. */
export function proseRenderer(anchors: ReadonlyMap<string, string>): (markdown: string, path: string) => string {
  const parser = new MarkdownIt({ html: false, typographer: true }).disable("replacements");
  const { rules } = parser.renderer;
  rules.link_open = (tokens, index, _, { path } = {}) => {
    const target = `${tokens[index].attrGet("href")}`;
    if (OUTWARD_LINK.test(target)) return `<a href="${escapeHtml(target)}" rel="noopener noreferrer">`;
    const anchor = anchors.get(
      posix.join(posix.dirname(`${path}`), parser.normalizeLinkText(target.replace(/#.*/, ""))),
    );
    return anchor ? `<a href="#${anchor}">` : "<a>";
  };
  rules.image = (tokens, index) => `<span class="small">[image: ${escapeHtml(tokens[index].content)}]</span>`;
  rules.fence = (tokens: Token[], index) => `<pre><code>${escapeHtml(tokens[index].content)}</code></pre>\n`;
  rules.table_open = () => '<div class="table"><table>';
  rules.table_close = () => "</table></div>\n";
  return (markdown, path) => parser.render(markdown, { path });
}
