/** Cuts a heading, caption or label at its `$...$`. */
export function splitMath(text: string): { readonly text: string; readonly isMath: boolean }[] {
  return text.split(/\$([^$]+)\$/).map((piece, index) => ({ text: piece, isMath: index % 2 === 1 }));
}
