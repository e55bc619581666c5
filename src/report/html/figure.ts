import { classesOf, drawingOf } from "../../figure/draw.ts";
import { VIEW_BOX } from "../../figure/frame.ts";
import type { Figure, Layer, Slider } from "../../figure/model.ts";
import { roundStep, showNumber } from "../../figure/scale.ts";
import { listing, phraseOf } from "../account.ts";
import { type Content, html, Markup, math, phrase } from "./markup.ts";

const SLIDER_STOPS = 200;

function swatch(layer: Layer): Content {
  if (!layer.shape) return undefined;
  const classes = classesOf(layer);
  const outline = layer.shape.kind === "region" ? "M0,0H28V16H0Z" : "M0,8H28";
  const sample =
    layer.shape.kind === "point"
      ? html`<circle class="${classes}" cx="14" cy="8" r="5"/>`
      : html`<path class="${classes}" d="${outline}"/>`;
  return html`<svg class="swatch" viewBox="0 0 28 16" aria-hidden="true">${sample}</svg>`;
}

function legend(layers: readonly Layer[], values: string[]): Markup {
  const entries = layers
    .filter(({ label, value }) => label || value)
    .map((layer) => {
      const value = layer.value && html`${layer.shape ? ", area " : ": "}<output>${values.shift()}</output>`;
      return html`<li>${swatch(layer)}${phrase(phraseOf(layer.label))}${value}</li>`;
    });
  return html`<ul class="legend">${entries}</ul>`;
}

function slider({ name, label, from, to, start }: Slider, id: string): Markup {
  // The browser moves a slider to its nearest stop, so the start must be one.
  const step = roundStep(to - from, SLIDER_STOPS);
  const stops = (start - from) / step;
  const isOnStop = Math.abs(stops - Math.round(stops)) < 1e-9;
  return html`<label for="${id}">${phrase(phraseOf(label))}${label && ", "}${math(name)}</label>
    <input id="${id}" type="range" min="${from}" max="${to}" step="${isOnStop ? step : "any"}" value="${start}" autocomplete="off">
    <output for="${id}">${showNumber(start, 4)}</output>`;
}

/** Drawn at its starting values, with the data from which the page's script redraws it. */
export function figure(model: Figure, id: string, number: number): Markup {
  const { axes, sliders, layers, caption, fixed } = model;
  const drawing = drawingOf(model);
  const settings = sliders.map(({ start }) => start);
  const data =
    sliders.length > 0 &&
    html`<script type="application/json">${new Markup(JSON.stringify(model).replaceAll("<", "\\u003c"))}</script>`;
  return html`${"\n"}<figure id="${id}">${data}
    <div class="plot"><svg viewBox="${VIEW_BOX}" role="img" aria-labelledby="${id}-caption">${new Markup(drawing.picture(settings))}</svg>
    <span class="across">${math(axes[0].name)}</span><span class="up">${math(axes[1].name)}</span></div>
    ${legend(layers, drawing.values(settings))}
    <div class="sliders">${sliders.map((each, index) => slider(each, `${id}-slider-${index}`))}</div>
    <figcaption id="${id}-caption"><b>Figure ${number}.</b> ${phrase(phraseOf(caption))} ${listing("Drawn with", fixed).map(phrase)}</figcaption>
    </figure>`;
}
