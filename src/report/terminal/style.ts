const CODES = { bold: "1", dim: "2", red: "1;31", green: "1;32", yellow: "1;33", blue: "1;34", cyan: "1;36" };

export type Colour = keyof typeof CODES;
export type Paint = (colour: Colour, text: string) => string;

/** Control characters, and the marks that reorder a line. */
const ACTIVE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

/** Text from a document that cannot steer a terminal. Its length stays the same. */
export function inert(text: string): string {
  return text.replace(ACTIVE, (character) => (/[\t\n\r]/.test(character) ? " " : "\uFFFD"));
}

export function painter(coloured: boolean): Paint {
  return (colour, text) => (coloured && text !== "" ? `\u001B[${CODES[colour]}m${text}\u001B[0m` : text);
}
