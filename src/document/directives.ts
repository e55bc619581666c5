import type { Excerpt } from "../support/excerpt.ts";
import { linesOf } from "./margins.ts";
import type { DirectiveBlock } from "./model.ts";

/** The directives in the body of a comment, one a line. */
export function directivesIn(body: Excerpt): DirectiveBlock[] {
  return linesOf(body).map((content) => ({ kind: "directive", content, place: content.span }));
}
