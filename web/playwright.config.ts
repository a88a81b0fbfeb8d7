import { defineConfig } from "@playwright/test";

export default defineConfig({
  forbidOnly: true,
  workers: 1,
  reporter: "list",
  // Generous, because the limits only matter when something is broken or the machine is busy.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: "checks", testDir: "checks" },
    { name: "e2e", testDir: "e2e", use: { actionTimeout: 30_000, screenshot: "only-on-failure" } },
  ],
});
