// Names of functions typed without their backslash, as in `log x`. Nobody means the product of those letters.
import type { Stream } from "./stream.ts";

const COMMON = "(?:arc)?(?:sin|cos|tan)h?|log|exp";
/** These also end longer words, such as `softmax`. */
const ENDING_WORDS = "abs|det|erf|sgn|sign|floor|ceil|max|min|var|cov";
const OPERAND = String.raw` ?(?:[\d|]|\\(?!cdot|times|text|q?quad|[lgn]eq?\b|approx|right)[a-zA-Z])| [a-zA-Z]|[xyz](?![a-zA-Z])`;
const BRACKET = String.raw` ?(?:[([]|\\\{|\\(?:left|[bB]ig))`;
/** The more a name looks like a product, the more must follow it. */
const BARE_NAME = new RegExp(
  [
    `^(?:${COMMON})(?=${BRACKET}|${OPERAND}|[_^{]|[xyz](?:${COMMON}))`,
    `^(?:l[ng]|sec|csc|cot)(?=${BRACKET}|${OPERAND})`,
    `^(?:sqrt|Var|Cov|${ENDING_WORDS})(?=${BRACKET})`,
    String.raw`^(?:sqrt(?=\{)|lim(?=_)|(?:sec|csc|cot)(?=\^\d))`,
  ].join("|"),
);
const OPENINGS: ReadonlySet<string> = new Set(
  "ar si co ta lo ex ln se cs sq ab de er sg ma mi Va va Co li lg fl ce".split(" "),
);
const LOOK_AHEAD = 10;

/** The name that `letter`, just taken, begins. Its other letters are taken too. */
export function takeBareName(letter: string, stream: Stream, followsLetter: boolean): string | undefined {
  if (!OPENINGS.has(letter + stream.peek()?.text)) return undefined;
  const [name] = BARE_NAME.exec(letter + stream.upcoming(LOOK_AHEAD)) ?? [];
  if (!name || (followsLetter && ENDING_WORDS.split("|").includes(name))) return undefined;
  for (let taken = 1; taken < name.length; taken++) stream.next();
  return name;
}
