// The page's script. It is bundled when stepcheck is built, and runs in the reader's browser.
import { startFigure } from "./figures.ts";
import { startPanels } from "./panels.ts";
import { typesetWithin } from "./typeset.ts";

typesetWithin(document);
startPanels();
document.querySelectorAll<HTMLElement>("figure").forEach(startFigure);

addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  typesetWithin(document, Number.POSITIVE_INFINITY);
});
