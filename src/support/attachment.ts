/** A value kept with each object for as long as that lives. */
export interface Attachment<Owner extends object, Value> {
  get(owner: Owner): Value | undefined;
  set(owner: Owner, value: Value): void;
}

/** A subclass of this puts its private fields on the object that it is given. */
class Host {
  constructor(owner: object) {
    // biome-ignore lint/correctness/noConstructorReturn: this is how the field reaches another object
    return owner;
  }
}

/**
 * A WeakMap for the millions of short-lived nodes, on which a real one makes garbage collection several times slower.
 * The value is a private field of its owner, so copies, comparisons and JSON never see it.
 */
export function attachment<Owner extends object, Value>(): Attachment<Owner, Value> {
  return class Field extends Host {
    #value: Value | undefined;

    static get(owner: Owner): Value | undefined {
      return #value in owner ? owner.#value : undefined;
    }

    static set(owner: Owner, value: Value): void {
      (#value in owner ? owner : new Field(owner)).#value = value;
    }
  };
}
