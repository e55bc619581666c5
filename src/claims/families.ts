// `assume x_i > 0` may speak of one symbol, or of `x_1`, `x_2` and all the rest.
import { symbol } from "../expr/build.ts";
import type { Condition } from "../expr/tree.ts";
import { freeSymbols, substitute } from "../expr/variables.ts";

const GENERIC = /^(.+)_([i-kn])$/;
const NUMBERED = /^(.+)_(\d)$/;

/** Each assumption about a generic entry, said of the numbered entries that the claim has. */
export function assumedOfEntries(claim: Condition, assumptions: readonly Condition[]): Condition[] {
  const entries = [...freeSymbols(claim)].flatMap((name) => {
    const [, stem, place] = NUMBERED.exec(name) ?? [];
    return stem ? [{ stem, place }] : [];
  });
  return (entries.length > 0 ? assumptions : []).flatMap((assumption) => {
    const names = [...freeSymbols(assumption)];
    const generics = names.map((name) => GENERIC.exec(name)).filter((match) => match !== null);
    const indices = new Set(generics.map(([, , index]) => index));
    // `x_i < x_j` and `x_i = i` say more than a renaming can carry over.
    if (
      indices.size !== 1 ||
      (assumption.kind === "relation" && assumption.operator !== "in" && names.some((name) => indices.has(name)))
    )
      return [];
    const places = entries.filter(({ stem }) => generics.some(([, own]) => own === stem)).map(({ place }) => place);
    return [...new Set(places)].map((place) =>
      substitute(assumption, new Map(generics.map(([name, stem]) => [name, symbol(`${stem}_${place}`)]))),
    );
  });
}
