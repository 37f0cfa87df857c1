import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The one in `CHROMIUM`, or else on the PATH, or else Playwright's own. */
const chromium =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "google-chrome"].map((name) => join(folder, name)))
    .find(existsSync);

export default defineConfig({
  testDir: "tests",
  timeout: 90_000,
  expect: { timeout: 30_000 },
  workers: 2,
  reporter: "list",
  use: {
    locale: "en-GB",
    timezoneId: "Europe/London",
    actionTimeout: 30_000,
    launchOptions: { executablePath: chromium },
  },
  projects: [
    { name: "measure", testMatch: "*.measure.ts" },
    { name: "desktop", use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      testIgnore: ["keeping.spec.ts", "stored.spec.ts", "upkeep.spec.ts"],
      use: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
    },
  ],
});
