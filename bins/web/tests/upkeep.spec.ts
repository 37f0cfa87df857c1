// The rarer events of a season, which are the same at any size of screen.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { addRule, button, field, fixture, link, makeSeason, openLeague, saved, startLeague, test } from "./site";

const TEAMS = "Team\tGround\nAsh\tMill Lane\nBirch\tMill Lane\nCedar\tThe Rec\nDamson\tQuay\nElm\tElm Park\nFir\tHill";

test("a renamed ground takes its games along, and fixes none of them", async ({ page }) => {
  await startLeague(page, TEAMS);
  await makeSeason(page);
  await link(page, "Set-up").click();
  await field(page, "Say more about").selectOption("Mill Lane");
  await button(page, "Add to Grounds").click();
  await field(page.getByRole("group", { name: "Mill Lane" }), "Name").fill("Jubilee Park");
  await page.keyboard.press("Enter");
  await link(page, "Season").click();
  await expect(page.locator(".fixtures li", { hasText: "Jubilee Park" })).toHaveCount(10);
  await expect(page.getByText("Checked against every rule.")).toBeVisible();
  await link(page, "Publish").click();
  expect(readFileSync(await saved(page, "CSV"), "utf8")).not.toMatch(/Mill Lane|v1H/);
});

test("a published season is replaced only when asked, and its calendars are updated", async ({ page }) => {
  const sequences = async () => readFileSync(await saved(page, "Calendar"), "utf8").match(/(?<=SEQUENCE:)\d+/g);
  await startLeague(page, "Ash\nBirch\nCedar\nDamson");
  await makeSeason(page);
  await link(page, "Publish").click();
  expect(new Set(await sequences())).toEqual(new Set(["0"]));

  await saved(page, "Download a backup");
  await link(page, "Set-up").click();
  const questions: string[] = [];
  page.on("dialog", (dialog) => void (questions.push(dialog.message()) > 1 ? dialog.accept() : dialog.dismiss()));
  await button(page, "Make a new season").click();
  await expect(link(page, "Set-up")).toHaveAttribute("aria-current", "page");
  await button(page, "Make a new season").click();
  await expect(page.getByText("Checked against every rule.")).toBeVisible();
  expect(questions).toHaveLength(2);
  await link(page, "Publish").click();
  expect(await sequences()).not.toContain("0");
});

test("a league without dates moves a game for good, and loses a team", async ({ page }) => {
  await page.goto("planner/");
  const league = "team = [{ name = 'Ash' }, { name = 'Birch' }, { name = 'Cedar' }, { name = 'Damson' }]";
  const file = { name: "undated.toml", mimeType: "text/plain", buffer: Buffer.from(league) };
  await field(page, "Open a list, league or backup").setInputFiles(file);
  await makeSeason(page);
  await link(page, "Changes").click();
  await field(page, "Its last round").fill("4");
  await button(page, "Withdraw it").click();
  await link(page, "Season").click();
  await expect(page.locator(".sides.off", { hasText: "Ash" })).toHaveCount(2);
  await expect(page.getByText("Checked against every rule.")).toBeVisible();

  await button(page, /^Change /)
    .first()
    .click();
  await field(page, "Round").fill("2");
  await expect(field(page, "Status")).toHaveValue("fixed");
});

test("a repair that is stopped leaves its best", async ({ page }) => {
  await openLeague(page, fixture("wishes.toml"));
  await makeSeason(page);
  await expect(page.locator(".fixtures")).toHaveCount(34);
  const [home = ""] = ((await page.locator(".fixtures").last().locator(".sides").first().textContent()) ?? "").split(
    " v ",
  );
  await link(page, "Set-up").click();
  const rule = await addRule(page, "No home game on some dates");
  await field(rule, "Add to Teams").selectOption(home);
  await button(rule, "Add").first().click();
  await field(rule, "Or rounds").fill("34");
  await link(page, "Changes").click();
  await field(page, "Search for at most").selectOption("600");
  await button(page, "Find the smallest repair").click();
  await button(page, "Stop, and see this one").click();
  await expect(page.getByText("Not proved the fewest.")).toBeVisible();
  await button(page, "Accept the changes").click();
  await expect(page.getByText("Checked against every rule.")).toBeVisible();
});

test("a printed season has every game, and no control", async ({ page }) => {
  await startLeague(page, TEAMS);
  await makeSeason(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".fixtures li:visible")).toHaveCount(30);
  await expect(page.locator(":is(button, select, nav, a):visible")).toHaveCount(0);
  await page.pdf({ path: "test-results/pictures/season.pdf", format: "A4" });
});
