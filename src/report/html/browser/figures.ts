import { type Drawing, drawingOf } from "../../../figure/draw.ts";
import type { Figure } from "../../../figure/model.ts";
import { showNumber } from "../../../figure/scale.ts";

/** The page comes with each figure drawn at its starting values; this redraws it when a slider moves. */
export function startFigure(element: HTMLElement): void {
  const inputs = [...element.querySelectorAll("input")];
  let drawing: Drawing | undefined;
  let frame = 0;
  let measuring: ReturnType<typeof setTimeout> | undefined;

  const show = (selector: string, texts: readonly string[]): void => {
    element.querySelectorAll(selector).forEach((output, index) => {
      output.textContent = texts[index];
    });
  };

  const redraw = (): void => {
    drawing ??= drawingOf(JSON.parse(element.querySelector("script")?.textContent ?? "") as Figure);
    const { picture, values } = drawing;
    const settings = inputs.map((input) => input.valueAsNumber);
    show(
      ".sliders output",
      settings.map((setting) => showNumber(setting, 6)),
    );
    const canvas = element.querySelector(".plot > svg");
    if (canvas) canvas.innerHTML = picture(settings);
    // An area takes longer than a picture, so it waits until the picture is on the screen.
    clearTimeout(measuring);
    measuring = setTimeout(() => show(".legend output", values(settings)));
  };

  // Compiling the formulas takes longer than a frame, so it is done as the reader comes near.
  if (inputs.length > 0) element.addEventListener("pointerenter", redraw, { once: true });
  element.addEventListener("input", () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(redraw);
  });
}
