import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { join, resolve } from "node:path";
import { repository } from "../checks/docs";
import { startKith, type Kith } from "./kith";

interface TestFixtures {
  /** Starts a Kith for this test alone. */
  start: (flags: string[], env?: NodeJS.ProcessEnv) => Promise<Kith>;
  /** A page in a second browser context, with cookies of its own. */
  otherPage: Page;
}

interface WorkerFixtures {
  binary: string;
  /** The demo site. Tests share it, so each makes the users and entities that it changes. */
  demo: Kith;
}

/** Runs a test in a context, and fails it on a console error, an exception or a request to another host. */
async function watched(context: BrowserContext, run: () => Promise<void>) {
  const faults: string[] = [];
  function checkHost(url: string) {
    if (!url.startsWith("data:") && new URL(url).hostname !== "127.0.0.1") faults.push(`request to ${url}`);
  }
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("request", (request) => checkHost(request.url()));
  context.on("page", (page) => page.on("websocket", (socket) => checkHost(socket.url())));
  await run();
  const seen = [...faults];
  await context.close();
  expect(seen).toEqual([]);
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  launchOptions: [
    async ({ launchOptions }, use) => {
      const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
      await use({ ...launchOptions, executablePath, args: ["--disable-gpu", "--disable-quic"] });
    },
    { scope: "worker" },
  ],
  binary: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const given = process.env.KITH_BINARY;
      const binary = resolve(given ?? join(project.outputDir, "kith"));
      if (!given) execFileSync("go", ["build", "-o", binary, "."], { cwd: repository });
      await use(binary);
    },
    { scope: "worker", timeout: 600_000 },
  ],
  demo: [
    async ({ binary }, use) => {
      const kith = await startKith(binary, ["--demo", "--captcha=off", "--rate-limits=off"]);
      await use(kith);
      await kith.stop();
    },
    { scope: "worker" },
  ],
  start: async ({ binary }, use) => {
    const started: Kith[] = [];
    await use(async (flags, env) => {
      const kith = await startKith(binary, flags, env);
      started.push(kith);
      return kith;
    });
    await Promise.all(started.map((kith) => kith.stop()));
  },
  // Depending on start makes pages close before their servers stop.
  context: async ({ context, start: _start }, use) => {
    await watched(context, () => use(context));
  },
  otherPage: async ({ browser, start: _start }, use) => {
    const context = await browser.newContext();
    await watched(context, async () => use(await context.newPage()));
  },
});

export const unique = (prefix: string) => `${prefix}${randomBytes(4).toString("hex")}`;

export const password = "correct horse battery";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

/** The number on one of a page's tiles. */
export const figure = (page: Page, label: string) =>
  page.locator(".stats > div", { has: page.getByText(label, { exact: true }) }).locator(".figure");

export async function register(page: Page, kith: Kith, username = unique("user")) {
  await page.goto(`${kith.url}/register`);
  await field(page, "Username").fill(username);
  await field(page, "Password").fill(password);
  await button(page, "Create account").click();
  await expect(page.getByRole("heading", { name: "Explore" })).toBeVisible();
  return username;
}

export async function submitSignIn(page: Page, identifier: string, secret = password) {
  await field(page, "Username, e-mail or phone").fill(identifier);
  await field(page, "Password").fill(secret);
  await button(page, "Sign in").click();
}

export async function signIn(page: Page, kith: Kith, identifier: string, secret = password) {
  await page.goto(`${kith.url}/sign-in`);
  await submitSignIn(page, identifier, secret);
  await expect(page.getByRole("heading", { name: "Explore" })).toBeVisible();
}
