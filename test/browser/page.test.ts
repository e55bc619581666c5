import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, it } from "vitest";
import { LESSON, MARKUP } from "../page/samples.ts";
import { launchChromium } from "./chromium.ts";

let browser: Browser;
let folder: string;
let page: Page;
/** Console errors, exceptions and requests for anything but the page itself. */
let complaints: string[];

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "stepcheck-page-"));
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

afterEach(async () => {
  await page.close();
  expect(complaints).toEqual([]);
});

async function visit(file, options = {}) {
  const url = pathToFileURL(file).href;
  complaints = [];
  page = await browser.newPage({ offline: true, ...options });
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url() === url || complaints.push(request.url()));
  await page.goto(url);
}

function visitReportOf(text, options) {
  writeFileSync(join(folder, "notes.md"), text);
  rmSync(join(folder, "notes.html"), { force: true });
  spawnSync(process.execPath, [resolve("dist/stepcheck.cjs"), "notes.md", "-o", "notes.html"], { cwd: folder });
  return visit(join(folder, "notes.html"), options);
}

it("steps through a proof, by pointer and by keyboard", async () => {
  await visitReportOf(LESSON);
  const verdict = page.locator(".equation .sign").getByRole("button", { name: "Proved" }).first();
  const panel = page.locator(`#${await verdict.getAttribute("aria-controls")}`);
  const shownMoves = () => panel.locator(".moves > li:visible").count();
  expect(await panel.isVisible()).toBe(false);

  await verdict.click();
  expect(await shownMoves()).toBe(1);
  expect(await panel.locator(".current .katex .changed").first().isVisible()).toBe(true);
  expect(await panel.locator("th").allTextContents()).toEqual(["at", "left", "right", "difference"]);
  await panel.getByRole("button", { name: "Next move" }).click();
  expect(await shownMoves()).toBe(2);

  await page.keyboard.press("ArrowLeft");
  expect(await shownMoves()).toBe(1);
  await page.keyboard.press("Escape");
  expect(await panel.isVisible()).toBe(false);
  await page.keyboard.press("Enter");
  expect(await panel.isVisible()).toBe(true);
});

it("shows a refuted step's culprit, counterexample and repair", async () => {
  await visitReportOf(LESSON);
  expect(await page.locator(".equation .culprit").textContent()).toMatch(/^[+−]$/);
  expect(await page.locator(".panel.refuted h4:visible").allTextContents()).toEqual(["Counterexample", "Repair"]);
});

it("redraws a figure and its area when a slider moves", async () => {
  await visitReportOf(LESSON);
  const width = () => page.locator(".plot .region").evaluate((path) => path.getBBox().width);
  const area = () => page.locator(".legend output").textContent();
  const before = await width();
  expect(await area()).toBe("3.142");
  await page.getByRole("slider").fill("1.5");
  await expect.poll(area, { timeout: 30_000 }).toBe((Math.PI * 1.5 ** 2).toFixed(3));
  expect((await width()) / before).toBeCloseTo(1.5, 1);
});

it("keeps markup and javascript: links inert", async () => {
  await visitReportOf(MARKUP);
  for (const verdict of await page.locator('button.mark[aria-expanded="false"]').elementHandles()) {
    await verdict.dispatchEvent("click");
  }
  await page.getByRole("slider").focus();
  expect(
    await page
      .locator(
        "main :is(script:not([type='application/json']), img, iframe, style, [onerror], [onfocus], .equation .changed)",
      )
      .count(),
  ).toBe(0);
  const targets = await page.locator("[href]").evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  expect(targets.filter((target) => !/^(?:#|https:|data:,$)/.test(target))).toEqual([]);
  expect(await page.locator("article").innerText()).toContain("<script>window.hit = 1</script>");
  expect(await page.evaluate(() => window.hit)).toBeUndefined();
});

it("typesets all of the derivations within a phone's width", async () => {
  await visit(resolve("reports/index.html"), { viewport: { width: 375, height: 700 }, colorScheme: "dark" });
  await page.evaluate(() => {
    for (const panel of document.querySelectorAll(".panel")) panel.hidden = false;
    dispatchEvent(new Event("beforeprint"));
  });
  expect(await page.locator(".math .katex").count()).toBeGreaterThan(1000);
  expect(await page.locator(".math.source, .math:not(.set)").allTextContents()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});
