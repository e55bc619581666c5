// What one link of a declared formula states, given the links around it.
import { allOf, anyOf, relation } from "../expr/build.ts";
import { sameTree } from "../expr/key.ts";
import { someNode } from "../expr/traverse.ts";
import type { Condition, Expr, RelationNode } from "../expr/tree.ts";
import { dependsOn, freeSymbols, freeSymbolsOfAll, isAntiderivative } from "../expr/variables.ts";
import type { Chain } from "../latex/formula.ts";
import { ifPossible } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";
import { spanOver } from "../support/source.ts";
import type { Part } from "./implication.ts";
import { integratedIn, type Link, linksOf, relationOf, runsOf } from "./link.ts";
import type { Reader } from "./reader.ts";

const CONSTANT_OF_INTEGRATION = /^[CcK](?:_.+|')?$/;

function hasAddedConstant(side: Expr): boolean {
  return (
    side.kind === "add" && side.terms.some((term) => term.kind === "symbol" && CONSTANT_OF_INTEGRATION.test(term.name))
  );
}

/** In `\int f dx = F + C = G + C`, the last two sides are still antiderivatives, and are compared by their slopes. */
function upToConstant(link: Link): RelationNode {
  const stated = relationOf(link);
  const sides = [stated.left, stated.right];
  if (stated.operator !== "=" || !hasAddedConstant(stated.right)) return stated;
  if (sides.some((side) => someNode(side, isAntiderivative))) return stated;
  const variables = integratedIn(link.chain);
  const [variable, ...others] = [...variables].filter((name) => sides.some((side) => dependsOn(side, name)));
  if (!variable || others.length > 0 || !sides.every((side) => dependsOn(side, variable))) return stated;
  const [left, right] = sides.map((body): Expr => ({ kind: "derivative", body, variable, order: 1 }));
  return { ...relation(left, "=", right), span: stated.span };
}

/** The symbol that `x > 0`, `|r| < 1`, `0 < p < 1`, `n \in \mathbb{N}` or `n = 0, 1, \ldots` confines. */
function confinedBy({ sides, signs }: Chain, isListed: boolean): string | undefined {
  if (signs.length === 0 || (!isListed && signs.some(({ operator }) => operator === "=" || operator === "approx")))
    return undefined;
  const side = sides[signs.length > 1 ? 1 : 0].expr;
  const bare = side?.kind === "call" && side.name === "abs" ? side.args[0] : side;
  const mentions = (name: string): number => sides.filter(({ expr }) => expr && dependsOn(expr, name)).length;
  return bare?.kind === "symbol" && mentions(bare.name) === 1 ? bare.name : undefined;
}

/** In `|x| = x, \quad x \ge 0`, the bounds at the end are provisos although no word says so. */
function withClosingProvisos(chains: readonly Chain[], { scope }: Reader): readonly Chain[] {
  const isBound = (index: number): boolean => {
    const name = confinedBy(chains[index], chains[index + 1]?.signs.length === 0);
    return name !== undefined && !scope.definitionOf(name);
  };
  const last = chains.findLastIndex((chain, index) => chain.signs.length > 0 && !isBound(index));
  const symbolsIn = (some: readonly Chain[]): Set<string> =>
    freeSymbolsOfAll(some.flatMap(({ sides }) => sides.flatMap(({ expr }) => expr ?? [])));
  const stated = symbolsIn(chains.slice(0, last + 1));
  const isClosed = [...symbolsIn(chains.slice(last + 1))].some((name) => stated.has(name));
  if (!isClosed || chains.slice(last + 1).some(({ joint }) => joint !== "beside")) return chains;
  return chains.map((chain, index) => (index > last ? { ...chain, joint: "proviso" } : chain));
}

/** Whether a chain gives one more value for what the chain before it is about, as in `x = 1, 2` or `x = 1, x = 2`. */
function isFurtherValue(chain: Chain, first: Chain, isImplied: boolean): boolean {
  const [name, value] = [first.sides[0].expr, chain.sides[0].expr];
  if (chain.joint !== "beside" || name?.kind !== "symbol" || !value || first.signs[0]?.operator !== "=") return false;
  if (chain.signs.length === 0) return freeSymbols(value).size === 0 && chain.sides[0].tokens[0].gap !== "wide";
  return isImplied && chain.signs[0].operator === "=" && sameTree(name, value);
}

/** The links of a formula as statements: with their alternatives, provisos and arrows. */
export class Statements {
  readonly links: readonly Link[];
  private readonly chains: readonly Chain[];
  /** For a chain among alternatives: all of those, each as the chains that hold together. */
  private readonly options = new Map<Chain, readonly (readonly Chain[])[]>();

  /** `isPlain`: nothing is given from which a closing bound could be claimed to follow. */
  constructor(
    private readonly reader: Reader,
    private readonly text: Excerpt,
    isPlain: boolean,
  ) {
    const chains = reader.formula(text);
    const hasArrow = chains.some(({ arrow }) => arrow);
    this.chains = isPlain && !hasArrow && chains.length > 1 ? withClosingProvisos(chains, reader) : chains;
    this.links = linksOf(this.chains);
    if (chains.length === 1) return;
    for (const run of runsOf(this.chains, ({ joint }) => joint !== "or" && joint !== "beside"))
      if (run[0].joint !== "proviso") this.findOptions(run, hasArrow || !isPlain);
  }

  /** Whether a link stands after "for", "if" or "where". */
  isProviso(index: number): boolean {
    return this.links[index].chain.joint === "proviso" && !this.links[index].chain.arrow && this.qualifies(index);
  }

  claimAt(index: number): Condition {
    const link = this.links[index];
    const options = this.options.get(link.chain);
    if (!options) return upToConstant(link);
    const opening = linksOf([options[0][0]])[0] ?? link;
    const linksIn = (chain: Chain): Link[] =>
      chain.signs.length > 0 ? linksOf([chain]) : [{ ...opening, right: chain.sides[0] }];
    return { ...anyOf(options.map((option) => allOf(option.flatMap(linksIn).map(relationOf)))), span: link.span };
  }

  /** The conditions that the formula puts on a link. */
  provisosAt(index: number): Condition[] {
    if (this.chains.length === 1 || this.isProviso(index)) return [];
    const { row } = this.links[index];
    const own = this.links.filter((link, other) => link.row === row && this.isProviso(other));
    const chains = new Set(own.map(({ chain }) => chain));
    const isProviso = (chain: Chain | undefined): boolean => chain?.joint === "proviso";
    return runsOf(this.chains, (chain, at) => !isProviso(chain) || !isProviso(this.chains[at - 1]))
      .filter((run) => run.some((chain) => chains.has(chain)))
      .flatMap((run) => this.listedIn(run) ?? linksOf(run.filter((chain) => chains.has(chain))).map(relationOf));
  }

  /** The links between arrows. Undefined where there is no arrow. */
  parts(): Part[] | undefined {
    const first = this.chains.findIndex(({ arrow }) => arrow);
    // In "if A then B", A is a proviso already.
    if (
      first < 0 ||
      (first === 1 && this.chains[0].joint === "proviso" && this.chains[0].signs.length > 0 && this.chains.length === 2)
    )
      return undefined;
    const opensImplication = (chain: Chain, index: number): boolean =>
      this.chains[index + 1]?.arrow?.opensRow === false &&
      (chain.joint === "row" || (chain.joint === "beside" && chain.sides[0].tokens[0]?.gap === "wide")) &&
      index > first;
    let position = 0;
    return runsOf(this.chains, (chain, index) => chain.arrow !== undefined || opensImplication(chain, index)).map(
      (run) => ({
        direction: run[0].arrow?.direction,
        members: run.flatMap(({ signs }) => signs.map(() => position++)).filter((index) => !this.isProviso(index)),
      }),
    );
  }

  /** In `\forall x > 0,\ x + 1/x \ge 2`, the provisos end before the last statement. */
  private qualifies(index: number): boolean {
    const last = this.links[this.links.length - 1];
    return this.links[index].chain !== last.chain || this.links.some(({ chain }) => chain.joint !== "proviso");
  }

  /** `a, b > 0` and `k = 1, \ldots, n` are cut into chains at their commas. */
  private listedIn(run: readonly Chain[]): Condition[] | undefined {
    if (run.every(({ signs }) => signs.length > 0) || this.links.every(({ chain }) => chain.joint === "proviso"))
      return undefined;
    const sides = run.flatMap((chain) => chain.sides);
    const span = spanOver(sides[0].span, sides[sides.length - 1].span);
    return ifPossible(() => this.reader.conditions(this.text.within(span)));
  }

  private findOptions(run: readonly Chain[], isImplied: boolean): void {
    // In "x = 1, y = 2 or x = 2, y = 1" the "or" joins pairs.
    const lists = runsOf(run, ({ joint }) => joint === "or");
    let first = run[0];
    const startsGroup = (chain: Chain): boolean => {
      const isNew = chain.joint !== "or" && !isFurtherValue(chain, first, isImplied);
      if (isNew) first = chain;
      return isNew;
    };
    const groups =
      lists.length > 1 && lists.every((list) => list.length === lists[0].length)
        ? [lists]
        : runsOf(run, startsGroup).map((group) => group.map((chain) => [chain]));
    for (const options of groups)
      if (options.length > 1) for (const chain of options.flat()) this.options.set(chain, options);
  }
}
