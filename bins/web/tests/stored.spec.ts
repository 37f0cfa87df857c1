// What a release stored, in `tools/compatibility/stored`, still opens.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, field, inRepository, link, openLeague, test } from "./site";

const stored = (name: string) => inRepository(`tools/compatibility/stored/${name}`);

test("each tool opens its saved state", async ({ page }) => {
  const saved = JSON.parse(readFileSync(stored("web/local-storage-1.json"), "utf8")) as Record<string, unknown>;
  await page.goto("");
  await page.evaluate((all) => {
    for (const [key, value] of Object.entries(all)) localStorage.setItem(key, JSON.stringify(value));
  }, saved);

  await page.goto("planner/");
  await expect(field(page, "Your teams")).toHaveValue("Yew\nOak");
  await link(page, "Riverside").click();
  await expect(page.getByText("Checked against every rule. 12 games")).toBeVisible();
  await link(page, "Results").click();
  await expect(page.locator("td.points")).toHaveText(["3", "0", "0", "0"]);
  await link(page, "Changes").click();
  await expect(page.getByRole("group", { name: /^Message for/ })).toHaveCount(4);

  await page.goto("wordle/");
  await expect(page.getByRole("group", { name: "moist" })).toBeVisible();
  await link(page, "Review a game").click();
  await expect(page.getByText("Best play needs").first()).toBeVisible();

  await page.goto("othello/");
  await expect(page.locator(".board .disc")).toHaveCount(6);
  await page.goto("othello/#review");
  await expect(page.getByText(/Black lost .* discs in all/)).toBeVisible();

  await page.goto("lab/");
  await expect(field(page, "First algorithm").and(page.locator("select"))).toHaveValue("greedy");
  await expect(page.getByRole("region", { name: "Second algorithm" })).toContainText("10 steps");
});

test("a backup opens", async ({ page }) => {
  await openLeague(page, stored("calendar/backup-1.json"));
  await link(page, "Results").click();
  await expect(page.locator("td.points")).toHaveText(["3", "0", "0", "0"]);
});

test("a players' link opens", async ({ page }) => {
  await page.goto(`season/#${readFileSync(stored("web/link-1.txt"), "utf8").trim()}`);
  await field(page, "Your team").selectOption("Ash");
  await expect(page.locator(".fixtures li")).toHaveCount(6);
  await expect(page.locator("td.points")).toHaveText(["3", "0", "0", "0"]);
  await expect(button(page, "Add to my calendar")).toBeVisible();
});
