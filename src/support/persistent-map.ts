import { hashOf } from "./hash.ts";

interface Branch<Value> {
  readonly hash: number;
  readonly key: string;
  readonly value: Value;
  readonly lower?: Branch<Value>;
  readonly higher?: Branch<Value>;
}

function inserted<Value>(branch: Branch<Value> | undefined, entry: Branch<Value>): Branch<Value> {
  if (!branch || branch.key === entry.key) return { ...branch, ...entry };
  const side = entry.hash < branch.hash ? "lower" : "higher";
  return { ...branch, [side]: inserted(branch[side], entry) };
}

/** An immutable map whose versions share their storage, so that every formula can keep its own scope cheaply. */
export class PersistentMap<Value> {
  constructor(private readonly root?: Branch<Value>) {}

  get isEmpty(): boolean {
    return !this.root;
  }

  get(key: string): Value | undefined {
    if (!this.root) return undefined;
    const hash = hashOf(key);
    let branch: Branch<Value> | undefined = this.root;
    while (branch && branch.key !== key) branch = hash < branch.hash ? branch.lower : branch.higher;
    return branch?.value;
  }

  with(key: string, value: Value): PersistentMap<Value> {
    return new PersistentMap(inserted(this.root, { hash: hashOf(key), key, value }));
  }
}
