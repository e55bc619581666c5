/** 32 well-mixed bits that depend on nothing but the text and the seed. */
export function hashOf(text: string, seed = 0): number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  for (let index = 0; index < text.length; index++)
    state = Math.imul(state ^ (state >>> 15) ^ text.charCodeAt(index), 0x85ebca6b);
  return Math.imul(state ^ (state >>> 13), 0xc2b2ae35) >>> 0;
}
