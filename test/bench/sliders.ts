// npm run bench:sliders: the script time of one move of each slider on the page of derivations/, in Chromium.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../browser/chromium.ts";
import { report } from "./timing.ts";

/** Runs in the page. The picture is drawn in a frame's callback, and the areas in a timer after it. */
const MOVES = `async (slider) => {
  const times = { picture: [], areas: [] };
  const { requestAnimationFrame, setTimeout } = window;
  const timed = (list, work) => () => {
    const start = performance.now();
    work();
    list.push(performance.now() - start);
  };
  window.requestAnimationFrame = (work) => requestAnimationFrame(timed(times.picture, work));
  window.setTimeout = (work) => setTimeout(timed(times.areas, work));
  slider.scrollIntoView();
  for (let move = 1; move <= 15; move++) {
    slider.value = Number(slider.min) + ((slider.max - slider.min) * move) / 16;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    while (times.areas.length < move) await new Promise((resolve) => setTimeout(resolve, 20));
  }
  Object.assign(window, { requestAnimationFrame, setTimeout });
  return Object.values(times).map((list) => list.sort((a, b) => a - b)[list.length >> 1]);
}`;

const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(pathToFileURL(resolve("reports/index.html")).href);
const count = await page.locator("input[type=range]").count();
for (let index = 0; index < count; index++) {
  const [picture, areas] = await page.evaluate(`(${MOVES})(document.querySelectorAll("input[type=range]")[${index}])`);
  report(
    `slider ${index + 1}`,
    `median ${picture.toFixed(0)} ms for the picture, ${areas.toFixed(0)} ms for its areas`,
  );
}
await browser.close();
