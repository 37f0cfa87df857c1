// Nothing is lost, whatever happens to the page.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button, field, inRepository, link, makeSeason, openLeague, saved, startLeague, test } from "./site";

const TEAMS = "Ash\nBirch\nCedar\nDamson";
const nameField = (page: Page) => field(page, "League's name");
const hasModule = (page: Page) =>
  page.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return kept.length > 0 && kept.every((requests) => requests.some(({ url }) => url.endsWith(".wasm")));
  });

test("a closed tab keeps the season that its search had found", async ({ page, context }) => {
  await openLeague(page, inRepository("fixtures/calendar/wishes.toml"));
  await button(page, "Make the season").click();
  await expect(page.getByText("Improving the season")).toBeVisible();
  const address = page.url();
  await page.close();
  const next = await context.newPage();
  await next.goto(address);
  await expect(next.getByText(/Checked against every rule.*stopped early/)).toBeVisible();
});

test("two tabs keep each other's changes", async ({ page, context }) => {
  await startLeague(page, TEAMS);
  const other = await context.newPage();
  await other.goto(page.url());
  await nameField(other).fill("From the second");
  await expect(nameField(page)).toHaveValue("From the second");
  await field(page, "Ground of Ash").fill("From the first");
  await other.reload();
  await expect(field(other, "Ground of Ash")).toHaveValue("From the first");
  await expect(nameField(other)).toHaveValue("From the second");
});

test("full storage is reported, and leaves the page and its backup whole", async ({ page }) => {
  await startLeague(page, TEAMS);
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // The next is smaller.
      }
    }
  });
  await makeSeason(page);
  await expect(page.getByText("storage is full")).toBeVisible();
  const backup = await saved(page, "Download a backup");
  expect((JSON.parse(readFileSync(backup, "utf8")) as { games: unknown[] }).games).toHaveLength(12);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await link(page, "Set-up").click();
  await nameField(page).fill("Saved again");
  await page.reload();
  await link(page, "Season").click();
  await expect(page.locator(".fixtures li")).toHaveCount(12);
});

test.describe("without the offline copy", () => {
  test.use({ serviceWorkers: "block" });

  for (const lost of [".wasm", "assets/worker"]) {
    test(`a worker that fails for want of ${lost} says so, and can be tried again`, async ({ page, host }) => {
      await startLeague(page, TEAMS);
      await nameField(page).fill("Still here");
      host.serve = (path, contents) => {
        if (path.includes(lost)) throw new Error("lost");
        return contents;
      };
      await button(page, "Make the season").click();
      await expect(page.getByRole("alert")).toContainText("Nothing of yours is lost");
      await expect(nameField(page)).toHaveValue("Still here");
      host.serve = (_, contents) => contents;
      await makeSeason(page);
    });
  }
});

test("a new version of the site leaves an open page working, and then works offline itself", async ({
  page,
  context,
  host,
}) => {
  await startLeague(page, TEAMS);
  await expect.poll(() => hasModule(page)).toBe(true);
  host.serve = (path, contents) => {
    if (path === "service-worker.js") return contents.toString().replace('"id":"', '"id":"next');
    return path.endsWith(".html") ? contents.toString().replace("<title>", "<title>New ") : contents;
  };
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null)).toBe(true);
  host.serve = () => {
    throw new Error("offline");
  };
  await makeSeason(page);

  const address = page.url();
  await page.close();
  await expect(async () => {
    const next = await context.newPage();
    await next.goto(address);
    const title = await next.title();
    await expect(next.getByText("Checked against every rule.")).toBeVisible();
    await next.close();
    expect(title).toMatch(/^New /);
  }).toPass({ intervals: [500] });
});

test("a tool whose module the host has replaced opens after a reload", async ({ page, host }) => {
  await page.goto("");
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  // The next build is the same but for its id, and its module is to be had once it has taken over.
  let isReplaced = true;
  host.serve = (path, contents) => {
    if (isReplaced && path.endsWith(".wasm")) throw new Error("replaced");
    return path === "service-worker.js" ? contents.toString().replace('"id":"', '"id":"next') : contents;
  };
  await page.goto("wordle/");
  await expect(page.getByText("or reload the page")).toBeVisible();
  const builds = () => page.evaluate(async () => (await caches.keys()).map((name) => name.includes(" next")));
  await expect.poll(builds).toEqual([true]);
  isReplaced = false;
  await page.reload();
  await expect(page.getByText("Best openers")).toBeVisible();
});

test("what a later version has saved is left as it is", async ({ page }) => {
  await page.goto("");
  const later = JSON.stringify({ version: 2, state: { guesses: [] } });
  await page.evaluate((text) => localStorage.setItem("searchlight.wordle", text), later);
  await page.goto("wordle/");
  await button(page, "Try an example").click();
  await expect(page.getByText("from a newer version")).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("searchlight.wordle"))).toBe(later);
});
