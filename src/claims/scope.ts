import { number, symbol } from "../expr/build.ts";
import { conjunctsOf, relationsIn } from "../expr/conditions.ts";
import type { Context, ExternalFunctions, Problem, SymbolType } from "../expr/problem.ts";
import { nodesOf } from "../expr/traverse.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { dependsOn, substitute } from "../expr/variables.ts";
import { entryOf, familyOf, linkEntries } from "../latex/entries.ts";
import { factorOf } from "../latex/grammar/properties.ts";
import type { Notation } from "../latex/notation.ts";
import { InputError, ifPossible } from "../support/errors.ts";
import { PersistentMap } from "../support/persistent-map.ts";
import { type Definition, type Definitions, Expansion, sequenceKey } from "./definitions.ts";
import { hasDoubleSign, withBothSigns } from "./double-signs.ts";
import { lowerCondition, withRealAxis } from "./lower.ts";
import { withRounding } from "./rounding.ts";
import { familyRuleOf, randomSequencesIn, ruleOf } from "./sequences.ts";
import { declaredType, definiteBy, integerAssumed, plainPartsOf, withHalfNamed } from "./types.ts";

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

/** A claim with its support, before definitions are expanded. */
export interface Draft extends Required<Support> {
  readonly claim: Condition;
}

/** A problem or context, with the definitions that went into it. */
export type Posed<T> = T & { readonly definitions: ReadonlySet<Definition> };

interface State {
  readonly definitions: Definitions;
  readonly assumptions: readonly Condition[];
  /** Arrays, random variables and complex numbers, which change how a formula is read. */
  readonly types: ReadonlyMap<string, SymbolType>;
  /** Names from `function` and `symbol`, which outlast `forget`. */
  readonly functions: ReadonlySet<string>;
  readonly symbols: ReadonlySet<string>;
  readonly conventions: Pick<
    Notation,
    "logBase" | "imaginaryUnit" | "increments" | "moments" | "ellipses" | "otherwise"
  >;
  readonly external?: ExternalFunctions;
  /** Why nothing can be checked here, such as an assumption that could not be read. */
  readonly flaw?: string;
}

const BUILT_IN_LETTERS = ["e", "\\pi", "\\Gamma", "\\Phi"];
const ANY_ARRAY: SymbolType = { kind: "array", shape: [] };

/** The assumptions, definitions and notation in force at one place. Immutable. */
export class Scope {
  readonly notation: Notation;

  private constructor(private readonly state: State) {
    const { definitions, functions, symbols, external } = state;
    const redefined = BUILT_IN_LETTERS.filter((name) => definitions.get(name) && !definitions.get(name)?.parameters);
    this.notation = {
      ...state.conventions,
      imaginaryUnit:
        state.conventions.imaginaryUnit ?? [...state.types.values()].some(({ kind }) => kind === "complex"),
      symbols: redefined.length > 0 ? new Set([...symbols, ...redefined]) : symbols,
      functions: {
        has: (name: string): boolean => {
          const definition = definitions.get(name);
          return definition ? definition.parameters !== undefined : functions.has(name) || Boolean(external?.has(name));
        },
      },
      parametersOf: (name) => (definitions.get(name) ? (definitions.get(name)?.parameters ?? []) : undefined),
      typeOf: (name) => this.typeOf(name),
      dependsOn: (name, variable) => dependsOn(this.expandedOr(name, [variable]), variable),
    };
  }

  static initial(settings: Partial<Pick<State, "functions" | "symbols" | "conventions" | "external">> = {}): Scope {
    return new Scope({
      definitions: new PersistentMap(),
      assumptions: [],
      types: new Map(),
      functions: settings.functions ?? new Set(),
      symbols: settings.symbols ?? new Set(),
      conventions: settings.conventions ?? {},
      // The parser spells a name of several letters as \mathrm{name}, however it was typed.
      external:
        settings.external &&
        new Map([...settings.external].map(([name, value]) => [name.length > 1 ? `\\mathrm{${name}}` : name, value])),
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
    const added = conditions.flatMap(plainPartsOf);
    const declared = added
      .map(declaredType)
      .flatMap((entry) => (entry?.type ? [[entry.name, entry.type] as const] : []));
    const types = declared.length > 0 ? new Map([...this.state.types, ...declared]) : this.state.types;
    return new Scope({ ...this.state, types, assumptions: [...this.state.assumptions, ...added] });
  }

  /** Undefined drops the definition. `a_n` defines the whole sequence. */
  defining(name: string, definition: Definition | undefined): Scope {
    let definitions = this.state.definitions.with(name, definition);
    const entry = entryOf(name);
    if (entry?.indices.some((index) => index.kind === "symbol")) {
      const rule = definition && ruleOf(entry, definition);
      const family = definition && familyRuleOf(entry, definition);
      if (family || this.state.definitions.get(name)) definitions = definitions.with(familyOf(entry.name), family);
      // A label, as in a_{max}, leaves the rule for a_n alone.
      const isReplaced = rule || this.state.definitions.get(name);
      if (isReplaced) definitions = definitions.with(sequenceKey(entry.name), rule);
    } else if (entry && !definition?.parameters)
      definitions = definitions.with(sequenceKey(entry.name, entry.indices), definition);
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
  forgettingDownTo({ state: { definitions, assumptions, types, flaw } }: Scope): Scope {
    return new Scope({ ...this.state, definitions, assumptions, types, flaw });
  }

  /** Throws an InputError where a definition is circular or too large, and gives up on a failed `solve`. */
  expand<T extends Expr>(expr: T, hidden: readonly string[] = []): T {
    return new Expansion(this.state.definitions).expand(expr, hidden);
  }

  /** What the judge is asked of a claim as it was read. Throws as `expand` does, and where it cannot be lowered. */
  problemOf(claim: Condition, support: Support = {}): Posed<Problem> {
    const expansion = new Expansion(this.state.definitions);
    const expanded = expansion.expand(withRounding(claim));
    const context = this.contextWith(expansion, support);
    const { assumptions, premises, types, functions, definitions } = context;
    const isConclusion = (): boolean =>
      premises.length > 0 || assumptions.flatMap(relationsIn).some(({ operator }) => operator === "=");
    const goal = this.lowered(hasDoubleSign(expanded) && !isConclusion() ? withBothSigns(expanded) : expanded);
    const link = linkEntries([goal, ...premises, ...assumptions, ...randomSequencesIn(types)]);
    return {
      goal: link(goal),
      premises: premises.map(link),
      assumptions: assumptions.map(link),
      types,
      functions,
      definitions,
    };
  }

  contextOf(support: Support = {}): Posed<Context> {
    return this.contextWith(new Expansion(this.state.definitions), support);
  }

  /** A premise with its definitions expanded and its substitutions made. */
  conditionOf(
    { condition, values = new Map() }: Premise,
    expansion = new Expansion(this.state.definitions),
  ): Condition {
    const expandedValues = new Map([...values].map(([name, value]) => [name, expansion.expand(value)]));
    return this.lowered(substitute(expansion.expand(condition, [...values.keys()]), expandedValues));
  }

  private contextWith(expansion: Expansion, { premises: cited = [], conditions = [] }: Support): Posed<Context> {
    if (this.state.flaw) throw new InputError(this.state.flaw);
    const premises = cited.flatMap((premise) => conjunctsOf(this.conditionOf(premise, expansion)));
    const assumptions: Condition[] = [];
    const types = new Map<string, SymbolType>();
    const assume = (typed: Condition): void => {
      const condition = expansion.expand(typed);
      const declared = declaredType(condition);
      if (declared?.type) types.set(declared.name, declared.type);
      for (const part of declared ? [] : conjunctsOf(this.lowered(condition))) {
        const integer = integerAssumed(part);
        if (integer) types.set(integer, { kind: "integer" });
        else assumptions.push(withHalfNamed(part, types));
      }
      const matrix = definiteBy(typed);
      if (matrix) types.set(factorOf(matrix), this.sizeOf(matrix));
    };
    for (const condition of [...this.state.assumptions, ...conditions.flatMap(plainPartsOf)]) assume(condition);
    // A set visits what is added to it meanwhile, so conditions that use further names are taken along too.
    for (const definition of expansion.used) for (const condition of definition.conditions ?? []) assume(condition);
    return { assumptions, premises, types, functions: this.state.external, definitions: expansion.used };
  }

  private lowered(condition: Condition): Condition {
    const isComplex = (node: Expr): boolean =>
      node.kind === "constant"
        ? node.name === "i"
        : "name" in node && this.state.types.get(node.name)?.kind === "complex";
    return lowerCondition(this.notation.imaginaryUnit ? withRealAxis(condition, isComplex) : condition);
  }

  private sizeOf(matrix: string): SymbolType {
    const value = this.expandedOr(matrix);
    const type = this.state.types.get(matrix);
    if (value.kind === "matrix")
      return { kind: "array", shape: [value.rows, value.rows[0]].map(({ length }) => number(length)) };
    if (type?.kind !== "array") throw new InputError(`${matrix} is assumed definite, but its size is not declared`);
    return type;
  }

  private typeOf(name: string): SymbolType | undefined {
    const declared = this.state.types.get(name);
    const body = declared ? undefined : this.definitionOf(name)?.body;
    // The parser asks only whether it is an array or random, which a defined name takes from its parts.
    const parts =
      body && this.state.types.size + Number(body.kind === "matrix") > 0 ? nodesOf(this.expandedOr(name)) : [];
    const types = parts.map((part) =>
      part.kind === "matrix" ? ANY_ARRAY : part.kind === "symbol" ? this.state.types.get(part.name) : undefined,
    );
    return declared ?? types.find((type) => type !== undefined);
  }

  /** The name's expansion, or the name itself where that fails. */
  expandedOr(name: string, hidden: readonly string[] = []): Expr {
    return ifPossible(() => this.expand<Expr>(symbol(name), hidden)) ?? symbol(name);
  }
}
