import type { Colour } from "./model.ts";

const SHADES: Record<Colour, readonly [light: string, dark: string]> = {
  blue: ["#2b6cb8", "#78aef0"],
  orange: ["#cf7412", "#f0a850"],
  green: ["#23855a", "#62c596"],
  purple: ["#8250b8", "#bd98ea"],
  red: ["#cc3328", "#f5796f"],
  grey: ["#85817a", "#96938d"],
  black: ["#1d1c1a", "#e9e6df"],
};

function colourRules(theme: 0 | 1): string {
  return Object.entries(SHADES)
    .map(([name, shades]) => `svg .${name}{color:${shades[theme]}}`)
    .join("");
}

/** How the classes in a picture look, on the page and in an SVG file alike. */
export function pictureStyle(): string {
  return `${colourRules(0)}
@media screen and (prefers-color-scheme:dark){${colourRules(1)}}
svg .region{fill:currentColor;fill-opacity:.27;fill-rule:evenodd}
svg .region.measured{fill-opacity:.5}
svg .line{fill:none;stroke:currentColor;stroke-width:2;stroke-linejoin:round;vector-effect:non-scaling-stroke}
svg .dashed{stroke-dasharray:6 4;stroke-width:1.5}
svg .frame{stroke-width:1}
svg .grid{stroke-width:1;stroke-opacity:.16}
svg .point{fill:currentColor}
svg text{fill:currentColor;font:14px KaTeX_Main,Georgia,serif}`;
}
