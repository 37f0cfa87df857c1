// The figures of docs/performance.md. Run it on an idle machine. `LEAGUE` names another team list or league file.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { button, field, inRepository, link, openLeague, test } from "./site";

/** Prints the time from the first click or key of `act` until `text` is on the page, by the page's own clock. */
async function time(page: Page, name: string, text: string, act: () => Promise<unknown>) {
  const watch = await page.evaluateHandle((wanted) => {
    let start: number | undefined;
    for (const type of ["click", "keydown", "input"]) addEventListener(type, () => (start ??= performance.now()), true);
    const taken = new Promise<number>((resolve) => {
      const look = () =>
        start !== undefined && document.body.textContent.includes(wanted) && resolve(performance.now() - start);
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    return { taken };
  }, text);
  await act();
  console.log(`${name}: ${Math.round(await watch.evaluate(({ taken }) => taken))} ms`);
}

test("sizes", () => {
  const dist = inRepository("bins/web/dist/");
  const files = readdirSync(dist, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("."));
  const megabytes = (names: string[]) =>
    (names.reduce((sum, name) => sum + gzipSync(readFileSync(dist + name)).length, 0) / 1e6).toFixed(2);
  console.log(`site: ${megabytes(files)} MB`);
  for (const tool of ["planner", "wordle", "othello", "lab"]) {
    console.log(`${tool}: ${megabytes(files.filter((name) => !name.endsWith(".wasm") || name.includes(tool)))} MB`);
  }
});

test("planner", async ({ page }) => {
  await openLeague(page, process.env.LEAGUE ?? inRepository("fixtures/calendar/county.csv"));
  await expect(page.getByText("There is room")).toBeVisible();
  const pauses = await page.evaluateHandle(() => {
    const seen = { longest: 0 };
    let before = performance.now();
    setInterval(() => {
      seen.longest = Math.max(seen.longest, performance.now() - before);
      before = performance.now();
    });
    return seen;
  });
  await time(page, "first valid season", "By round", () => button(page, "Make the season").click());
  const started = Date.now();
  await page.waitForFunction(() => document.body.textContent.includes("Checked against every rule"), null, {
    timeout: 60_000,
    polling: 200,
  });
  console.log(`search went on for: ${Date.now() - started} ms`);
  console.log(`longest pause: ${Math.round(await pauses.evaluate(({ longest }) => longest))} ms`);
  console.log(await page.locator(".note").first().innerText());
  await link(page, "Season").click();
  await button(page, /^Change /)
    .first()
    .click();
  await time(page, "checking a moved game", "This breaks nothing", () => field(page, "Time").fill("11:00"));
});

test("the README's picture", async ({ page }) => {
  await openLeague(page, inRepository("fixtures/calendar/sunday-league.toml"));
  await button(page, "Make the season").click();
  await expect(page.getByText("Checked against every rule")).toBeVisible();
  await page.screenshot({ path: "test-results/pictures/site.png" });
});

test("Wordle", async ({ page }) => {
  await page.goto("wordle/");
  await expect(page.getByText("Best openers")).toBeVisible();
  await field(page, "Your guess").fill("tarse");
  await time(page, "suggestion after tarse=BBBBB", "that are no likelier", () => page.keyboard.press("Enter"));
  await page.goto("wordle/#review");
  await time(page, "review of crane, moist, pouty", "Best play needs", () => button(page, "Try an example").click());
});

test("Othello", async ({ page }) => {
  await page.goto("othello/#review");
  await time(page, "review of the example at depth 10", "discs in all", () => button(page, "Try an example").click());
  await time(page, "at depth 14", "from depth 14", () => field(page, "Search").selectOption("14"));
});
