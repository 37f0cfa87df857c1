import { expect } from "@playwright/test";
import { button, command, field, inRepository, inspect, link, saved, test } from "./site";

test("Wordle suggests what the command does, and reviews the game", async ({ page }) => {
  await page.goto("wordle/");
  for (const word of ["crane", "MOIST"]) {
    await field(page, "Your guess").fill(word);
    await page.keyboard.press("Enter");
  }
  const row = page.getByRole("group", { name: "moist" });
  for (const tile of ["2, o, grey", "2, o, yellow", "5, t, grey"]) await button(row, `Letter ${tile}`).click();
  const { suggestions } = command("wordle", "suggest", "crane=BBBBB", "moist=BGBBY") as {
    suggestions: { word: string }[];
  };
  await expect(page.locator("button.word")).toHaveText(suggestions.map(({ word }) => word));
  await inspect(page, "wordle-help");

  await field(page, "Your guess").fill("crate");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert").filter({ hasText: /row/i })).toBeVisible();
  await button(page, "Undo").click();
  await page.reload();
  await expect(page.locator("button.word")).toHaveText(suggestions.map(({ word }) => word));

  await link(page, "Review a game").click();
  await page.getByLabel("Paste your shared result").fill("Wordle 1,234 3/6\n\n⬛⬛⬛⬛⬛\n⬛🟩⬛⬛🟨\n🟩🟩🟩🟩🟩");
  await field(page, "Your 3 guesses, in order").fill("crane hoist touch");
  await expect(page.getByRole("alert")).toBeVisible();
  await field(page, "Your 3 guesses, in order").fill("crane moist pouty");
  const { turns } = command("wordle", "review", "crane", "moist", "pouty") as { turns: { best_guesses: number }[] };
  await expect(page.getByText(`Best play needs ${turns[0]?.best_guesses.toFixed(2) ?? ""} guesses`)).toBeVisible();
  await inspect(page, "wordle-review");
});

test("Othello replies, hints and takes back, by touch or by keyboard", async ({ page }) => {
  await page.goto("othello/");
  await button(page, "f5, empty, legal").click();
  await expect(page.locator(".board .disc")).toHaveCount(6);
  await field(page, "Show hints").check();
  await expect(page.locator(".hint.best").first()).toBeVisible();
  await inspect(page, "othello-play");
  const { moves } = command("reversi", "review", await saved(page, "Save it")) as { moves: { move: string }[] };
  expect(moves).toMatchObject([{ move: "f5" }, {}]);

  await button(page, "Undo").click();
  await expect(page.locator(".board .disc")).toHaveCount(4);
  await button(page, /^d3, empty, legal/).focus();
  for (const key of ["ArrowLeft", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".board .disc")).toHaveCount(6);
  await page.reload();
  await expect(button(page, /^c4, (black|white)/)).toBeVisible();
});

test("Othello reviews a pasted game as the command does", async ({ page }) => {
  await page.goto("othello/#review");
  await field(page, "Paste a game").fill("f5d6a1");
  await button(page, "Review").click();
  await expect(page.getByRole("alert")).toContainText("a1");

  const game = "f5d6c5f4d3e3f2c6g5b5a5b4b3c4c3a6a7a3f3e6c7b6d7d8b8e7f7e8c8a8a4f8a2b7";
  await field(page, "Paste a game").fill(`[Black "<img src=x onerror=alert(1)>"]\n[White "Kim"]\n\n${game}`);
  await button(page, "Review").click();
  await expect(page.locator(".score").first()).toContainText("<img src=x onerror=alert(1)>");
  const { black_loss } = command("reversi", "review", game, "--threads", "1") as { black_loss: number };
  await expect(page.getByText(`Black lost ${black_loss.toFixed(1)} discs in all`)).toBeVisible();
  await page.locator(".moves .mistake").first().click();
  await expect(page.getByText(/which lost .* discs. Better was/)).toBeVisible();
  await expect(page.locator(".hint.best").first()).toBeVisible();
  await inspect(page, "othello-review");
});

test("the lab compares two searches on a maze that is drawn, generated or opened", async ({ page }) => {
  await page.goto("lab/");
  const [first, second] = [
    page.getByRole("region", { name: "First algorithm" }),
    page.getByRole("region", { name: "Second algorithm" }),
  ];
  await expect(second).toContainText("34 steps at a cost of 34: proved shortest.");
  await inspect(page, "lab");
  await button(page, "Step").click();
  await expect(second).toContainText("Expanding (6, 10): g = 0, h = 22, f = 22.");
  await expect(first).toContainText(/g = 0\..*Frontier4/);
  await field(page, "Steps a second").selectOption("3000");
  await button(page, "Play").click();
  await expect(first).toContainText("34 steps");

  // The keyboard walls the start in.
  await first.locator("canvas").focus();
  for (const keys of ["Up", "Down Right", "Down Left", "Left Up"]) {
    for (const key of keys.split(" ")) await page.keyboard.press(`Arrow${key}`);
    await page.keyboard.press("Space");
  }
  await expect(first).toContainText("No route exists: proved.");
  await page.getByRole("radio", { name: "Erase" }).check();
  const box = await first.locator("canvas").boundingBox();
  await first
    .locator("canvas")
    .click({ position: { x: ((box?.width ?? 0) * 6.5) / 31, y: ((box?.height ?? 0) * 9.5) / 21 } });
  await expect(first).toContainText("34 steps");

  await field(page, "With hills").check();
  await button(page, "Generate").click();
  await expect(first).not.toContainText("at a cost of 34:");
  const { cost } = command("maze", "solve", await saved(page, "Save this one")) as { cost: number };
  await expect(second).toContainText(`at a cost of ${cost}: proved shortest.`);

  const gapped = { name: "gapped.txt", mimeType: "text/plain", buffer: Buffer.from("# ###\n#   #\n### #\n") };
  await field(page, "Open a file").setInputFiles(gapped);
  await expect(page.getByText("The gaps in its border are taken for the start")).toBeVisible();

  const example = inRepository("crates/maze/data/example.txt");
  await field(page, "Open a file").setInputFiles(example);
  await expect(second).toContainText(`at a cost of ${(command("maze", "solve", example) as { cost: number }).cost}:`);
});
