// Results that are kept for a while, because neighbouring claims share their parts.
import { LRUCache } from "lru-cache";

/** A result costs the work that it took each time it is used, so that no verdict depends on what ran before. */
export interface Costed<T> {
  readonly outcome: T;
  readonly cost: number;
}

export function recentResults<T>(): LRUCache<string, Costed<T>> {
  return new LRUCache({ maxSize: 200_000, sizeCalculation: (_, key) => key.length + 400 });
}
