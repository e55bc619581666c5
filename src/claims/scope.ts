import { allOf, relation, symbol, ZERO } from "../expr/build.ts";
import { conjunctsOf } from "../expr/conditions.ts";
import type { Context, ExternalFunctions, Problem, SymbolType } from "../expr/problem.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { dependsOn, substitute } from "../expr/variables.ts";
import type { Notation } from "../latex/notation.ts";
import { GaveUp, InputError } from "../support/errors.ts";
import { PersistentMap } from "../support/persistent-map.ts";
import { type Definition, type Definitions, Expansion, sequenceKey, splitEntryName } from "./definitions.ts";
import { lowerCondition } from "./lower.ts";
import { withRounding } from "./rounding.ts";

/** A cited or typed relation, with the substitutions of its `with`. */
export interface Premise {
  readonly condition: Condition;
  readonly values?: ReadonlyMap<string, Expr>;
}

/** What one claim adds to its scope. */
export interface Support {
  readonly premises?: readonly Premise[];
  readonly conditions?: readonly Condition[];
}

/** A problem or context, with the definitions that went into it. */
export type Posed<T> = T & { readonly definitions: ReadonlySet<Definition> };

interface State {
  readonly definitions: Definitions;
  readonly assumptions: readonly Condition[];
  /** Names from `function` and `symbol`, which outlast `forget`. */
  readonly functions: ReadonlySet<string>;
  readonly symbols: ReadonlySet<string>;
  readonly conventions: Pick<Notation, "logBase" | "imaginaryUnit">;
  readonly external?: ExternalFunctions;
  /** Why nothing can be checked here, such as an assumption that could not be read. */
  readonly flaw?: string;
}

const INDEX_LETTERS = /^[i-n]$/;

/** What an assumption such as `n \in \mathbb{N}` or `X \sim \mathcal{N}(0, 1)` says that a symbol is. */
function typeAssumed(condition: Condition): [string, SymbolType | undefined] | undefined {
  if (condition.kind !== "relation" || condition.left.kind !== "symbol") return undefined;
  const { operator, left, right } = condition;
  if (operator === "distributed" && right.kind === "distribution")
    return [left.name, { kind: "random", distribution: right }];
  if (operator !== "in" || right.kind !== "numberSet") return undefined;
  if (right.shape.length > 0)
    return right.name === "R" ? [left.name, { kind: "array", shape: right.shape }] : undefined;
  if (right.name === "N" || right.name === "Z") return [left.name, { kind: "integer" }];
  return [left.name, right.name === "C" ? { kind: "complex" } : undefined];
}

/** The assumptions, definitions and notation in force at one place. Immutable. */
export class Scope {
  readonly notation: Notation;

  private constructor(private readonly state: State) {
    const { definitions, functions, symbols, external } = state;
    this.notation = {
      ...state.conventions,
      symbols,
      functions: {
        has: (name: string): boolean => {
          const definition = definitions.get(name);
          return definition ? definition.parameters !== undefined : functions.has(name) || Boolean(external?.has(name));
        },
      },
      dependsOn: (name, variable) => this.mentions(name, variable),
    };
  }

  static initial(settings: Partial<Pick<State, "functions" | "symbols" | "conventions" | "external">> = {}): Scope {
    return new Scope({
      definitions: new PersistentMap(),
      assumptions: [],
      functions: settings.functions ?? new Set(),
      symbols: settings.symbols ?? new Set(),
      conventions: settings.conventions ?? {},
      external: settings.external,
    });
  }

  /** As typed, with those that give types. */
  get assumptions(): readonly Condition[] {
    return this.state.assumptions;
  }

  get external(): ExternalFunctions | undefined {
    return this.state.external;
  }

  definitionOf(name: string): Definition | undefined {
    return this.state.definitions.get(name);
  }

  assuming(conditions: readonly Condition[]): Scope {
    return new Scope({ ...this.state, assumptions: [...this.state.assumptions, ...conditions.flatMap(conjunctsOf)] });
  }

  /** Undefined drops the definition. `a_n`, with `n` in its body, defines the whole sequence. */
  defining(name: string, definition: Definition | undefined): Scope {
    let definitions = this.state.definitions.with(name, definition);
    const entry = definition?.parameters ? undefined : splitEntryName(name);
    if (entry?.index.kind === "symbol" && INDEX_LETTERS.test(entry.index.name)) {
      const index = entry.index.name;
      const isRule = definition?.body !== undefined && dependsOn(definition.body, index);
      definitions = definitions.with(
        sequenceKey(entry.sequence),
        isRule ? { ...definition, parameters: [index] } : undefined,
      );
    }
    return new Scope({ ...this.state, definitions });
  }

  withFunctions(names: readonly string[]): Scope {
    const functions = new Set([...this.state.functions, ...names]);
    return names.reduce<Scope>(
      (scope, name) => scope.defining(name, undefined),
      new Scope({ ...this.state, functions }),
    );
  }

  withSymbols(names: readonly string[]): Scope {
    const functions = new Set([...this.state.functions].filter((name) => !names.includes(name)));
    return new Scope({ ...this.state, functions, symbols: new Set([...this.state.symbols, ...names]) });
  }

  withConventions(conventions: State["conventions"]): Scope {
    return new Scope({ ...this.state, conventions: { ...this.state.conventions, ...conventions } });
  }

  /** No claim is judged in the result: it would be judged without something that its author said. */
  flawed(flaw: string): Scope {
    return new Scope({ ...this.state, flaw });
  }

  /** This notation, with only the assumptions and definitions of an outer scope. */
  forgettingDownTo({ state: { definitions, assumptions, flaw } }: Scope): Scope {
    return new Scope({ ...this.state, definitions, assumptions, flaw });
  }

  /** Throws an InputError where a definition is circular or too large, and gives up on a failed `solve`. */
  expand<T extends Expr>(expr: T, hidden: readonly string[] = []): T {
    return new Expansion(this.state.definitions).expand(expr, hidden);
  }

  /** What the judge is asked of a claim as it was read. Throws as `expand` does, and where it cannot be lowered. */
  problemOf(claim: Condition, support: Support = {}): Posed<Problem> {
    const expansion = new Expansion(this.state.definitions);
    const goal = lowerCondition(expansion.expand(withRounding(claim)));
    return { goal, ...this.contextWith(expansion, support) };
  }

  contextOf(support: Support = {}): Posed<Context> {
    return this.contextWith(new Expansion(this.state.definitions), support);
  }

  private contextWith(expansion: Expansion, { premises: cited = [], conditions = [] }: Support): Posed<Context> {
    if (this.state.flaw) throw new InputError(this.state.flaw);
    const premises = cited.flatMap(({ condition, values = new Map<string, Expr>() }) => {
      const expandedValues = new Map([...values].map(([name, value]) => [name, expansion.expand(value)]));
      return conjunctsOf(lowerCondition(substitute(expansion.expand(condition, [...values.keys()]), expandedValues)));
    });
    const assumptions: Condition[] = [];
    const types = new Map<string, SymbolType>();
    const assume = (typed: Condition): void => {
      const condition = expansion.expand(typed);
      const [name, type] = typeAssumed(condition) ?? [];
      if (name === undefined) assumptions.push(...conjunctsOf(lowerCondition(condition)));
      else if (type) types.set(name, type);
      const isNatural =
        name !== undefined &&
        condition.kind === "relation" &&
        condition.right.kind === "numberSet" &&
        condition.right.name === "N";
      if (isNatural) assumptions.push(relation(symbol(name), ">=", ZERO));
    };
    for (const condition of [...this.state.assumptions, ...conjunctsOf(allOf(conditions))]) assume(condition);
    // A set visits what is added to it meanwhile, so conditions that use further names are taken along too.
    for (const definition of expansion.used) for (const condition of definition.conditions ?? []) assume(condition);
    return { assumptions, premises, types, functions: this.state.external, definitions: expansion.used };
  }

  private mentions(name: string, variable: string): boolean {
    try {
      return dependsOn(this.expand(symbol(name), [variable]), variable);
    } catch (error) {
      if (error instanceof InputError || error instanceof GaveUp) return false;
      throw error;
    }
  }
}
