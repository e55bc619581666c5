import { drawingOf } from "./draw.ts";
import { FRAME, VIEW_BOX } from "./frame.ts";
import type { Figure } from "./model.ts";
import { pictureStyle } from "./style.ts";

/** An SVG file cannot typeset, so it shows only the letters of a symbol's name. */
function plainName(latex: string): string {
  return latex.replace(/[^\w*']/g, "");
}

/** The figure at its starting values: an SVG file, and the numbers of its legend. */
export function stillOf(figure: Figure): { readonly svg: string; readonly values: string[] } {
  const drawing = drawingOf(figure);
  const settings = figure.sliders.map(({ start }) => start);
  const [across, up] = figure.axes.map(({ name }) => plainName(name));
  const { left, top, width, height } = FRAME;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${VIEW_BOX}" width="560" height="400">
<style>${pictureStyle()}</style>
${drawing.picture(settings)}
<text class="black" x="${left + width + 8}" y="${top + height + 4}">${across}</text>
<text class="black" x="${left}" y="${top - 9}">${up}</text>
</svg>
`;
  return { svg, values: drawing.values(settings) };
}
