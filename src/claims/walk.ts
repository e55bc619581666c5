// Goes through a document once, applying each directive where it stands.
import type { Block, DirectiveBlock, FormulaBlock, Heading } from "../document/model.ts";
import type { Judge } from "../judge/judgement.ts";
import { defineMacros, type Macros } from "../latex/macros.ts";
import { InputError } from "../support/errors.ts";
import type { Claim } from "./claim.ts";
import { checkClaims, expectingWrong, formulaClaims } from "./declared.ts";
import { type Directive, malformed, parseDirective } from "./directive.ts";
import { withDefinitions, withUnknownFunctions } from "./let.ts";
import type { Passage } from "./passage.ts";
import { Formulas } from "./premises.ts";
import type { Site } from "./question.ts";
import { Reader } from "./reader.ts";
import type { Scope } from "./scope.ts";
import { solveClaim } from "./solve.ts";

export interface Walked {
  readonly passages: readonly Passage[];
  readonly claims: readonly Claim[];
  readonly errors: readonly InputError[];
}

const NAME_DIRECTIVE = /^\s*name\s+\(?(.+?)\)?\s*$/;

/** Each formula's labels, found beforehand because a formula may be cited before it stands. */
function indexLabels(blocks: readonly Block[], formulas: Formulas): Map<Block, readonly string[]> {
  const labelsByBlock = new Map<Block, readonly string[]>();
  let names: string[] = [];
  blocks.forEach((block, position) => {
    if (block.kind === "directive") names.push(...(NAME_DIRECTIVE.exec(block.content.text)?.slice(1) ?? []));
    if (block.kind !== "formula" || names.length + block.labels.length === 0 || isMention(block)) return;
    const labels = [...names, ...block.labels];
    for (const label of labels) formulas.add(label, block, position);
    labelsByBlock.set(block, labels);
    names = [];
  });
  return labelsByBlock;
}

/** Inline maths such as `$x$` on the way to the formula that a directive means. */
function isMention({ display, content, labels }: FormulaBlock): boolean {
  return !display && labels.length === 0 && /^\s*(?:\\[A-Za-z]+|[A-Za-z])(?:_(?:\w|\{\w+\}))?\s*$/.test(content.text);
}

class Walker implements Walked {
  readonly passages: Passage[] = [];
  readonly claims: Claim[] = [];
  readonly errors: InputError[] = [];
  private readonly formulas = new Formulas();
  /** Open sections, each with the scope in which it began. */
  private readonly sections: { readonly level: number; readonly outer: Scope }[];
  /** Directives that wait for the next formula. */
  private pending: Directive[] = [];

  constructor(
    private scope: Scope,
    private macros: Macros,
    private readonly judge: Judge,
  ) {
    this.sections = [{ level: Number.NEGATIVE_INFINITY, outer: scope }];
  }

  walk(blocks: readonly Block[]): void {
    const labelsByBlock = indexLabels(blocks, this.formulas);
    for (const block of blocks) {
      const labels = labelsByBlock.get(block) ?? [];
      let declared = false;
      try {
        if (block.kind === "heading") this.enter(block);
        else if (block.kind === "directive") this.apply(parseDirective(block.content), block);
        else if (block.kind === "macros" || block.kind === "formula")
          this.macros = defineMacros(block.content, this.macros);
        if (block.kind === "formula") declared = this.declare(block, labels);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.errors.push(
          error.span || !("content" in block) ? error : new InputError(error.message, block.content.span),
        );
      }
      const { scope, macros, formulas } = this;
      this.passages.push({ block, position: this.passages.length, scope, macros, declared, labels, formulas });
    }
    for (const directive of this.pending) this.errors.push(malformed(directive, "no formula follows it"));
  }

  private site(): Site {
    const { formulas, judge } = this;
    return { reader: new Reader(this.scope, this.macros), formulas, position: this.passages.length, judge };
  }

  private enter({ level }: Heading): void {
    while (this.sections[this.sections.length - 1].level >= level)
      this.scope = this.sections.pop()?.outer ?? this.scope;
    this.sections.push({ level, outer: this.scope });
  }

  private declare(block: FormulaBlock, labels: readonly string[]): boolean {
    if (labels.length > 0) this.formulas.pass(block, this.macros);
    const directives = this.pending;
    if (directives.length === 0 || (isMention(block) && !directives.some(({ keyword }) => keyword === "value")))
      return false;
    this.pending = [];
    const declaring = directives.filter(({ keyword }) => keyword !== "name");
    if (declaring.length > 0) this.claims.push(...formulaClaims(block, labels, declaring, this.site()));
    return declaring.some(({ link }) => link === undefined);
  }

  private apply(directive: Directive, { place }: DirectiveBlock): void {
    const site = this.site();
    const { reader } = site;
    switch (directive.keyword) {
      case "assume":
        this.extend(directive, () => this.scope.assuming(reader.assumptions(directive.body)));
        break;
      case "let":
        this.extend(directive, () => withDefinitions(reader, directive.body));
        break;
      case "symbol":
        this.extend(directive, () => this.scope.withSymbols(reader.names(directive.body)));
        break;
      case "function":
        this.extend(directive, () => withUnknownFunctions(reader, directive.body));
        break;
      case "forget":
        this.extend(directive, () => this.scope.forgettingDownTo(this.sections[this.sections.length - 1].outer));
        break;
      case "solve":
        this.extend(directive, () => {
          const { claim, scope } = solveClaim(directive, place, site);
          this.state(() => [claim]);
          return scope;
        });
        break;
      case "check":
        reader.conditions(directive.clauses.if);
        this.state(() => checkClaims(directive, place, site));
        break;
      case "figure":
        break;
      default:
        this.pending.push(directive);
        // Read now only to report a malformed directive; its meaning depends on the scope at the formula.
        reader.conditions(directive.clauses.if);
        if (directive.keyword === "value") reader.expression(directive.body);
    }
  }

  private extend({ content }: Directive, change: () => Scope): void {
    try {
      this.scope = change();
    } catch (error) {
      this.scope = this.scope.flawed(`the directive "${content.text}" could not be read`);
      throw error;
    }
  }

  /** Adds claims that stand on their own; a waiting `wrong` is theirs. */
  private state(make: () => readonly Claim[]): void {
    const waiting = this.pending;
    this.pending = waiting.filter(({ keyword, link }) => keyword !== "wrong" || link !== undefined);
    this.claims.push(...(this.pending.length < waiting.length ? expectingWrong(make()) : make()));
  }
}

export function walkDirectives(blocks: readonly Block[], scope: Scope, macros: Macros, judge: Judge): Walked {
  const walker = new Walker(scope, macros, judge);
  walker.walk(blocks);
  return walker;
}
