// What every test gets: the built site on a sub-path of a host of its own, and a page that is watched for faults.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";

const ROOT = resolve(import.meta.dirname, "../../..");
const SUB_PATH = "/some/club/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const inRepository = (path: string) => join(ROOT, path);

export const programPath = (profile: "debug" | "release", name: string) =>
  resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", profile, name);

/** Runs one of the commands, which `cargo test --workspace` or `cargo build` has built, and parses its JSON. */
export function command(name: string, ...args: string[]): Record<string, unknown> {
  const program = programPath("debug", name);
  return JSON.parse(execFileSync(program, [...args, "--json"], { encoding: "utf8", stdio: "pipe" })) as Record<
    string,
    unknown
  >;
}

export interface Host {
  /** What is served for a file of the build. A test replaces it, and throws for a file that is not to be had. */
  serve: (path: string, contents: Buffer) => Buffer | string;
  requested: string[];
  address: string;
}

export const test = base.extend<{ host: Host; watch: undefined }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
  host: async ({}, provide) => {
    const host: Host = { serve: (_, contents) => contents, requested: [], address: "" };
    const server = createServer(({ url = "" }, response) => {
      const path = url.slice(SUB_PATH.length).replace(/(^|\/)$/, "$1index.html");
      host.requested.push(path);
      try {
        if (!url.startsWith(SUB_PATH)) throw new Error("outside the site");
        const contents = host.serve(path, readFileSync(join(ROOT, "bins/web/dist", path)));
        response.writeHead(200, { "content-type": TYPES[extname(path)], "cache-control": "no-store" }).end(contents);
      } catch {
        response.writeHead(404).end();
      }
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    host.address = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`;
    await provide(host);
    server.closeAllConnections();
    server.close();
  },
  baseURL: ({ host }, provide) => provide(host.address),
  watch: [
    async ({ context, host }, provide) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on(
        "console",
        (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
      );
      context.on(
        "request",
        (request) =>
          request
            .url()
            .replace(/^blob:/, "")
            .startsWith(new URL(host.address).origin) || faults.push(request.url()),
      );
      await provide(undefined);
      expect(faults.filter((fault) => !fault.startsWith("data:"))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Checks the page as it stands, in light and dark, and keeps a picture of each in `test-results`. */
export async function inspect(page: Page, name: string) {
  await expect(page.locator("meta[http-equiv=Content-Security-Policy]")).toHaveAttribute(
    "content",
    /^default-src 'none'/,
  );
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({
      path: `test-results/pictures/${name}-${test.info().project.name}-${colorScheme}.png`,
      fullPage: true,
      caret: "initial",
    });
    const { violations } = await page.evaluate(() =>
      (window as unknown as { axe: typeof axe }).axe.run({ preload: false, resultTypes: ["violations"] }),
    );
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(
      serious.map(
        ({ id, nodes }) => `${name}, ${colorScheme}: ${id}: ${nodes[0]?.html ?? ""} ${nodes[0]?.failureSummary ?? ""}`,
      ),
    ).toEqual([]);
  }
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth),
    `${name} fits the screen`,
  ).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).first();
export const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true });

/** Presses a button, and returns the path of the file that it saves. */
export async function saved(page: Page, name: string) {
  // Chromium drops any downloads beyond ten a second.
  await page.waitForTimeout(120);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export async function startLeague(page: Page, teams: string, kind = "Home and away") {
  await page.goto("planner/");
  await page.getByRole("radio", { name: kind }).check();
  await field(page, "Your teams").fill(teams);
  await button(page, "Set up the season").click();
  await expect(page.getByText(/games in \d+ rounds/)).toBeVisible();
}

export async function openLeague(page: Page, path: string) {
  await page.goto("planner/");
  await field(page, "Open a list, league or backup").setInputFiles(path);
  await expect(link(page, "Set-up")).toBeVisible();
}

/** Makes a season, and settles for the first that is found. */
export async function makeSeason(page: Page) {
  await button(page, "Make the season").click();
  await expect(link(page, "Season")).toBeVisible();
  await page.evaluate(() => document.querySelector<HTMLElement>(".working button")?.click());
  await expect(page.getByText("Checked against every rule.")).toBeVisible();
}

export const fixture = (name: string) => inRepository(`fixtures/calendar/${name}`);

export async function addRule(page: Page, title: string) {
  await field(page, "Add a rule").selectOption({ label: title });
  await button(page, "Add to Rules and wishes").click();
  return page.getByRole("group", { name: title }).last();
}
