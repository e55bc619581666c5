import { typesetWithin } from "./typeset.ts";

function verdictButtonOf(panel: HTMLElement): HTMLElement | null {
  return document.querySelector(`[aria-controls="${panel.id}"]`);
}

/** Shows the first `count` moves of a proof. */
function showMoves(panel: HTMLElement, count: number): void {
  const moves = [...panel.querySelectorAll<HTMLElement>(".moves > li")];
  const shown = Math.min(Math.max(count, 1), moves.length);
  moves.forEach((move, index) => {
    move.classList.toggle("later", index >= shown);
    move.classList.toggle("current", index === shown - 1);
  });
  for (const button of panel.querySelectorAll<HTMLElement>("[data-moves]")) {
    const atEnd = Number(button.dataset.moves) < 0 ? shown === 1 : shown === moves.length;
    // Not `disabled`, which would drop the keyboard's focus.
    button.setAttribute("aria-disabled", `${atEnd}`);
  }
  panel.querySelector(".progress")?.replaceChildren(`Move ${shown} of ${moves.length}`);
}

function step(panel: HTMLElement, by: number): void {
  showMoves(panel, panel.querySelectorAll(".moves > li:not(.later)").length + by);
}

function addStepper(panel: HTMLElement): void {
  const template = document.querySelector<HTMLTemplateElement>("#stepper");
  if (!template || panel.querySelector(".stepper") || !panel.querySelector(".moves > li + li")) return;
  panel.querySelector(".moves")?.before(template.content.cloneNode(true));
  showMoves(panel, 1);
}

function setOpen(panel: HTMLElement, open: boolean): void {
  panel.hidden = !open;
  verdictButtonOf(panel)?.setAttribute("aria-expanded", `${open}`);
  if (!open) return;
  typesetWithin(panel);
  addStepper(panel);
}

function close(panel: HTMLElement): void {
  setOpen(panel, false);
  verdictButtonOf(panel)?.focus();
}

function onClick({ target }: Event): void {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button) return;
  const controlled = document.getElementById(button.getAttribute("aria-controls") ?? "");
  const around = button.closest<HTMLElement>(".panel");
  if (controlled) {
    setOpen(controlled, Boolean(controlled.hidden));
    if (!controlled.hidden) controlled.focus();
  } else if (around && button.dataset.moves) step(around, Number(button.dataset.moves));
  else if (around) close(around);
}

const KEYS: Record<string, (panel: HTMLElement) => void> = {
  ArrowRight: (panel) => step(panel, 1),
  ArrowLeft: (panel) => step(panel, -1),
  Escape: close,
};

function onKey(event: KeyboardEvent): void {
  const panel = event.target instanceof Element ? event.target.closest<HTMLElement>(".panel") : null;
  if (panel && !event.altKey && !event.metaKey) KEYS[event.key]?.(panel);
}

/** A link to a claim opens it, with whatever it is folded into. */
function revealLinked(): void {
  const panel = document.getElementById(location.hash.slice(1));
  if (!panel?.matches(".panel")) return;
  const fold = panel.closest("details");
  if (fold) {
    fold.open = true;
    typesetWithin(fold);
  }
  setOpen(panel, true);
  panel.focus({ preventScroll: true });
  panel.scrollIntoView();
}

export function startPanels(): void {
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  document.addEventListener("toggle", ({ target }) => target instanceof Element && typesetWithin(target), true);
  addEventListener("hashchange", revealLinked);
  revealLinked();
}
