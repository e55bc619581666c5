import { GaveUp } from "../../../support/errors.ts";

/** An expression is defined at no point where the facts hold. */
export class NoValue extends GaveUp {}
