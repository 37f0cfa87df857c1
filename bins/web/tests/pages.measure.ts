// The figures of docs/performance.md. Run it on an idle machine. `LEAGUE` names another team list or league file.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { button, field, inRepository, openLeague, test } from "./site";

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

/** Starts a search, and prints the longest time for which the page could not have answered a click until it ends. */
async function search(page: Page, path: string) {
  await openLeague(page, path);
  await expect(page.getByText("There is room")).toBeVisible();
  await field(page, "Search for at most").selectOption("10");
  // Playwright's own ways to click and to wait search the whole page, which would count as its pauses.
  const figures = await button(page, "Make the season").evaluate(
    (launcher: HTMLElement) =>
      new Promise((resolve) => {
        const start = performance.now();
        const seen = { firstSeason: 0, end: 0, longestPause: 0 };
        const ticks = setInterval(() => {
          const now = Math.round(performance.now() - start);
          seen.longestPause = Math.max(seen.longestPause, now - seen.end);
          seen.end = now;
          if (!document.querySelector(".fixtures")) return;
          seen.firstSeason ||= now;
          if (document.querySelector(".working") || !document.querySelector(".note.good")) return;
          clearInterval(ticks);
          resolve(seen);
        });
        launcher.click();
      }),
  );
  console.log(figures, await page.locator(".note.good").innerText());
}

test("a search that takes all its time", ({ page }) => search(page, inRepository("fixtures/calendar/wishes.toml")));

test("a county", async ({ page }) => {
  await search(page, process.env.LEAGUE ?? inRepository("fixtures/calendar/county.csv"));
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
