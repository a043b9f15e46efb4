import { defineConfig } from "@playwright/test";
import { launchOptions, VIEWPORT } from "./tests/browser/support/chromium.ts";

export default defineConfig<{ generation: 13 | 14 }>({
  testDir: "tests/browser",
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: { launchOptions, viewport: VIEWPORT, actionTimeout: 15_000 },
  projects: [
    { name: "v13", use: { generation: 13 } },
    { name: "v14", use: { generation: 14 } },
  ],
});
