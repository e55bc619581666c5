// Doubts that come of what a formula says in words, or over its sign.
import { freeSymbols } from "../expr/variables.ts";
import type { Doubt } from "./refutation.ts";

const PROPERTY_IN_WORDS =
  /\\exists|(?:(?:\\[ ,;]|~|quad)\s*\\(?:text[a-z]*|mbox)\s*\{|\\(?:text[a-z]*|mbox)\s*\{(?: |(?:for|if|when|where|with)\b))[^{}]*\b(?:some|even|odd|(?:non-?)?(?:positive|negative|zero)|integers?|whole|natural|prime|small|large|independent|iid|i\.i\.d|symmetric|orthogonal|equality|constant)\b/;
const TEXT = /\\(?:text[a-z]*|mbox|mathrm)\s*\{([^{}]*)\}/g;
/** Also "if" and "for" in some other languages, after which a condition is taken for a claim. */
const QUALIFIER =
  /\b(?:unless|except|only if|solutions?|(?:first|second|leading|lowest|higher)[- ]order|h\.o\.t)\b|^\s*(?:on|für|falls|wenn|si|pour|para|se|при|если)\s+$/;
const ANY_CONSTANT = /^\\(?:mathrm|text)\{const(?:ant|\.)?\}$/;
const ANNOTATION = /\\(?:overset|underset|stackrel|tag\*?)\s*\{((?:[^{}]|\{[^{}]*\})*)\}/g;
/** Equal in distribution, or up to a constant. */
const LOOSE_EQUALITY = /\\(?:overset|stackrel)\s*\{(?:\\[a-z]+\s*\{?)?[dDcC+]\}?\}\s*\{?=/;

const hasConditionInWords: Doubt = ({ source }) =>
  PROPERTY_IN_WORDS.test(source) || [...source.matchAll(TEXT)].some(([, words]) => QUALIFIER.test(words))
    ? "words in it may set a condition; state that with if"
    : undefined;

/** `\overset{x > 0}{=}`, but not `\overset{u = x^2}{=}` between integrals. */
const hasConditionOnSign: Doubt = ({ source, problem: { goal } }) => {
  const isCondition = ([, note]: RegExpMatchArray): boolean => {
    const [, name] = /(\\[a-z]+|[a-zA-Z])\s*(?:[<>=]|\\(?:[lgn]eq?|in)\b)/.exec(note) ?? [];
    return freeSymbols(goal).has(name);
  };
  return [...source.matchAll(ANNOTATION)].some(isCondition)
    ? "a note on it may set a condition; state that with if"
    : undefined;
};

const holdsUpToSomething: Doubt = ({ source, problem: { goal } }) =>
  LOOSE_EQUALITY.test(source) || [...freeSymbols(goal)].some((name) => ANY_CONSTANT.test(name))
    ? "it may mean equality up to a constant, or in distribution"
    : undefined;

export const WORD_DOUBTS: readonly Doubt[] = [hasConditionInWords, hasConditionOnSign, holdsUpToSomething];
