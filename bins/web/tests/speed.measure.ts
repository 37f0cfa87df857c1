// Each module beside its command, at the same work on one thread. Run it on an idle machine, after
// `cargo build --release --no-default-features -p search-calendar-cli -p search-wordle-cli -p search-reversi-cli`.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { JSHandle, Page } from "@playwright/test";
import type * as Othello from "../generated/othello";
import type * as Planner from "../generated/planner";
import type * as Wordle from "../generated/wordle";
import { inRepository, programPath, test } from "./site";

const TURNS = 3;

/** Loads a tool's module into the page itself, where it runs as it does in a worker. */
async function load<Module>(page: Page, tool: string) {
  await page.route("**/generated/*", (route) =>
    route.fulfill({ path: inRepository(`bins/web${new URL(route.request().url()).pathname}`) }),
  );
  await page.goto("");
  return (await page.evaluateHandle(async (path) => {
    const module = (await import(path)) as { default: () => Promise<unknown> };
    await module.default();
    return module;
  }, `/generated/${tool}.js`)) as unknown as JSHandle<Module>;
}

async function milliseconds(work: () => unknown) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

/** The two take turns. The browser's first turn includes compiling. */
async function compare(inBrowser: () => Promise<unknown>, name: string, ...args: string[]) {
  const browser: number[] = [];
  const native: number[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    browser.push(await milliseconds(inBrowser));
    native.push(
      await milliseconds(() =>
        execFileSync(programPath("release", name), [...args, "--threads", "1", "--json"], { stdio: "pipe" }),
      ),
    );
  }
  const speed = (Math.min(...native) / Math.min(...browser)).toFixed(2);
  console.log(`${test.info().title}: ${browser.join(", ")} ms against ${native.join(", ")} ms; speed ${speed}`);
}

test.use({ serviceWorkers: "block" });

// One league for each of the two annealers.
for (const name of ["wishes.toml", "juniors.toml"]) {
  test(`annealing ${name}`, async ({ page }) => {
    const planner = await load<typeof Planner>(page, "planner");
    const path = inRepository(`fixtures/calendar/${name}`);
    const solve = (module: typeof Planner, text: string) => {
      const { settings } = module.open_league(new TextEncoder().encode(text), "toml", "");
      module.solve(settings, { seconds: 4, seed: 0, is_budget: true }, undefined, () => undefined);
    };
    await compare(
      () => planner.evaluate(solve, readFileSync(path, "utf8")),
      "calendar",
      "solve",
      path,
      "--budget",
      "4",
    );
  });
}

test("reviewing a Wordle game", async ({ page }) => {
  const wordle = await load<typeof Wordle>(page, "wordle");
  const words = ["xviii", "fuzzy", "crane", "moist", "pouty"];
  const review = (module: typeof Wordle, words: string[]) =>
    void module.review({ words, answer: "pouty", is_hard: false, share: null });
  await compare(() => wordle.evaluate(review, words), "wordle", "review", ...words);
});

test("reviewing an Othello game at depth 14", async ({ page }) => {
  const othello = await load<typeof Othello>(page, "othello");
  const path = inRepository("fixtures/reversi/game.ggf");
  const review = (module: typeof Othello, text: string) =>
    module.read(text).all.forEach((game) => module.review(game, 14, () => undefined));
  await compare(() => othello.evaluate(review, readFileSync(path, "utf8")), "reversi", "review", path, "--depth", "14");
});
