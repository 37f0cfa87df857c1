import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  addRule,
  button,
  command,
  field,
  fixture,
  inspect,
  link,
  makeSeason,
  openLeague,
  saved,
  startLeague,
  test,
} from "./site";

const HOSTILE = "<img src=x onerror=alert(1)>";
const TEAMS = `Team\tGround\nAsh\tMill Lane\nBirch\tMill Lane\nCedar\tThe Rec\nDamson\tChurch Field\nElm\tElm Park\n${HOSTILE}\tQuayside`;

test("the first page leads to each tool", async ({ page, host }) => {
  await page.goto("");
  await inspect(page, "home");
  await page.getByRole("main").getByRole("link", { name: "Wordle" }).click();
  await expect(page.getByText("Best openers")).toBeVisible();
  const modules = host.requested.filter((path) => path.endsWith(".wasm"));
  expect(new Set(modules.map((path) => /(\w+)_bg/.exec(path)?.[1]))).toEqual(new Set(["wordle"]));
});

test("a pasted list becomes a season, which is kept to its table", async ({ page }) => {
  await page.goto("planner/");
  await inspect(page, "planner-start");
  await startLeague(page, TEAMS);
  await field(page, "League's name").fill("Riverside");
  await field(page, "First day").fill("2090-09-03");
  await expect(page.getByText("30 games in 10 rounds, ending by Sun, 5 Nov 2090")).toBeVisible();
  await inspect(page, "planner-setup");
  await makeSeason(page);
  await expect(page.locator(".fixtures li")).toHaveCount(30);
  await expect(page.locator(".sides", { hasText: HOSTILE })).toHaveCount(10);
  await expect(page.locator("main img")).toHaveCount(0);
  await inspect(page, "planner-season");

  // A game that is moved onto the next round's day clashes with it.
  await button(page, /^Change /)
    .first()
    .click();
  await field(page, "Date").fill("2090-09-10");
  await expect(page.getByText("This would go against:")).toBeVisible();
  await inspect(page, "planner-move");
  await field(page, "Date").fill("2090-09-06");
  await expect(page.getByText("This breaks nothing.")).toBeVisible();
  await button(page, "Save").click();
  await expect(page.locator(".fixtures").first()).toContainText("6 Sep");

  await link(page, "Fairness").click();
  await expect(page.getByRole("row", { name: /^Ash 5 5/ })).toBeVisible();
  await inspect(page, "planner-fairness");

  await link(page, "Results").click();
  const boxes = page.getByLabel(/^Score of/);
  const winner = (await boxes.first().getAttribute("aria-label"))?.replace("Score of ", "") ?? "";
  for (const [box, score] of ["4", "0", "1", "1", "2", "2"].entries()) await boxes.nth(box).fill(score);
  await expect(page.locator(".standings tbody tr").first()).toHaveText(`1 ${winner}11004043`);
  await inspect(page, "planner-results");

  await link(page, "Changes").click();
  await button(page, "Postpone its games").click();
  await expect(page.getByText("3 games wait for a date.")).toBeVisible();
  await button(page, "Find the smallest repair").click();
  await expect(page.getByRole("heading", { name: "3 games change Proved" })).toBeVisible();
  await inspect(page, "planner-repair");
  await button(page, "Accept the changes").click();
  await expect(page.getByRole("group", { name: "Message for Ash" })).toContainText("Riverside: 1 change for Ash");
  await expect(page.getByText("wait for a date")).toHaveCount(0);

  await field(page, "A team withdraws").selectOption("Elm");
  await field(page, "Its last day").fill("2090-10-20");
  await button(page, "Withdraw it").click();
  await button(page, "Find the smallest repair").click();
  await button(page, "Accept the changes").click();
  const forElm = page.getByRole("group", { name: "Message for Elm" });
  await expect(forElm).toContainText(/1 change for Elm[^]*Cancelled: .*Elm/);
  await button(forElm, "They have been told").click();
  await expect(forElm).toHaveCount(0);
  await link(page, "Season").click();
  await expect(page.getByRole("radio", { name: "By date" })).toBeChecked();
  await inspect(page, "planner-by-date");

  // The command finds the same in the files.
  await link(page, "Publish").click();
  const league = await saved(page, "League file");
  const backup = await saved(page, "Download a backup");
  await expect(page.getByText("All backed up")).toBeVisible();
  const breaks = parseInt(await page.getByRole("link", { name: /breaks?$/ }).innerText());
  for (const files of [[backup], [league, await saved(page, "Excel workbook")], [league, await saved(page, "CSV")]]) {
    expect(command("calendar", "check", ...files)).toMatchObject({ valid: true, breaks });
    expect(command("calendar", "table", ...files)).toMatchObject({
      tables: [{ rows: { 0: { team: winner, points: 3 } } }],
    });
  }
  for (const name of ["Web page", "Cards to print"])
    expect(readFileSync(await saved(page, name), "utf8")).toContain("&lt;img");
  for (const name of ["Calendar", "Its calendar", "Tables as CSV", "JSON", "Its import file"])
    expect(readFileSync(await saved(page, name), "utf8")).toContain("Ash");
  const fromOrganiser = readFileSync(await saved(page, "Its calendar"), "utf8");

  await button(page, "Make the link").click();
  const address = await field(page, "The link").inputValue();
  await inspect(page, "planner-publish");
  await page.goto(address);
  await field(page, "Your team").selectOption("Ash");
  await expect(page.locator(".fixtures li")).toHaveCount(10);
  await expect(page.locator(".standings")).toContainText(HOSTILE);
  await inspect(page, "players");
  const events = (calendar: string) => calendar.match(/^(UID|DTSTART|STATUS|SEQUENCE).*/gm);
  expect(events(readFileSync(await saved(page, "Add to my calendar"), "utf8"))).toEqual(events(fromOrganiser));
  await page.goto(address.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("damaged or cut short");
});

for (const kind of ["Home nights", "Courts and time slots", "Tournament in one day"]) {
  test(`${kind}: the example works as it stands`, async ({ page }) => {
    await page.goto("planner/");
    await page.getByRole("radio", { name: kind }).check();
    await button(page, "Try an example").click();
    await button(page, "Set up the season").click();
    await expect(page.getByText("There is room for the season.")).toBeVisible();
    await inspect(page, `planner-${kind.split(" ")[0] ?? ""}`);
    await makeSeason(page);
    await page.getByRole("radio", { name: "By team" }).check();
    await expect(page.locator(".fixtures")).toHaveCount(8);
  });
}

test("a fault stands beside its field, and an impossible league is explained", async ({ page }) => {
  await startLeague(page, TEAMS);
  await page.getByText("More about the format").click();
  await field(page, "Number of rounds").fill("many");
  await expect(field(page, "Number of rounds")).toHaveAccessibleDescription(
    /“many” is not a whole number, as “Number of rounds” must be/,
  );
  await expect(button(page, "Make the season")).toBeDisabled();
  await button(page, "Undo").click();

  await field(page, "Ground of Cedar").fill("Mill Lane");
  await expect(page.getByText("Mill Lane must hold 15 games, and has room for 10.")).toBeVisible();
  await button(page, "Undo").click();

  const rule = await addRule(page, "A home game on some dates");
  for (const team of ["Ash", "Birch"]) {
    await field(rule, "Add to Teams").selectOption(team);
    await button(rule, "Add").first().click();
  }
  await field(rule, "Or rounds").fill("3");
  await button(page, "Make the season").click();
  const explanation = page.getByRole("alert").filter({ hasText: "No season is possible: proved." });
  await expect(explanation).toContainText(/share Mill Lane.*must play at home in round 3/);
  await inspect(page, "planner-impossible");

  await field(rule, "Importance").selectOption("A wish");
  await makeSeason(page);
  await expect(page.getByText("1 wish is not met")).toBeVisible();
});

test("the command's files open, and a team keeps its games under a new name", async ({ page }) => {
  await openLeague(page, fixture("autumn.toml"));
  await link(page, "Publish").click();
  await field(page, "Open a schedule").setInputFiles(fixture("autumn.csv"));
  await link(page, "Results").click();
  const { tables } = command("calendar", "table", fixture("autumn.toml"), fixture("autumn.csv")) as {
    tables: { rows: { points: number }[] }[];
  };
  const points = tables[0]?.rows.map((row) => `${row.points}`) ?? [];
  await expect(page.locator("td.points")).toHaveText(points);

  await link(page, "Set-up").click();
  await field(page, "Name of Ash").fill("Yew");
  await page.reload();
  await link(page, "Results").click();
  await expect(page.locator(".standings")).toContainText("Yew");
  await expect(page.getByText("Checked against every rule.")).toBeVisible();

  await openLeague(page, await saved(page, "Download a backup"));
  await link(page, "Results").click();
  await expect(page.locator("td.points")).toHaveText(points);
});

test("a team takes another's place", async ({ page }) => {
  await startLeague(page, "Ash\nBirch\nCedar\nDamson\nElm");
  await field(page, "First day").fill("2090-09-03");
  await makeSeason(page);
  await expect(page.getByText("No game: Ash")).toHaveCount(2);
  await link(page, "Changes").click();
  await page.getByText("A team joins").click();
  await field(page, "Its name").fill("Yew");
  await field(page, "Its first day").fill("2090-10-05");
  await field(page, "In place of").selectOption("Elm");
  await button(page, "Add it").click();
  await inspect(page, "planner-arrival");
  await button(page, "Find the smallest repair").click();
  await button(page, "Accept the changes").click();
  await link(page, "Season").click();
  await expect(page.locator(".sides", { hasText: "Yew" })).toHaveCount(4);
});

test("a county's divisions are solved together", async ({ page }) => {
  await openLeague(page, fixture("county.csv"));
  await makeSeason(page);
  expect(command("calendar", "check", await saved(page, "Download a backup"))).toMatchObject({ valid: true });
});
