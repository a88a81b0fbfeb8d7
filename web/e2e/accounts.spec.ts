import { expect, type Page } from "@playwright/test";
import { button, field, password, register, signIn, submitSignIn, test, unique } from "./fixtures";
import type { Kith } from "./kith";

async function enterCode(page: Page, kith: Kith, contact: string) {
  await page.getByLabel("E-mail address").fill(contact);
  await button(page, "Send a code").click();
  await field(page, "Six-digit code").fill(await kith.takeCode(contact));
}

const signInLink = (page: Page) => page.getByRole("link", { name: "Sign in", exact: true });

test("register with a code, then sign in with one", async ({ page, demo }) => {
  const username = unique("ada");
  const email = `${username}@example.com`;
  await page.goto(`${demo.url}/register`);
  await field(page, "With a code").check();
  await enterCode(page, demo, email);

  await field(page, "Username").fill("admin");
  await button(page, "Create account").click();
  await expect(field(page, "Username")).toHaveAttribute("aria-invalid", "true");
  await field(page, "Username").fill(username);
  await button(page, "Create account").click();
  await page.getByRole("link", { name: "Account", exact: true }).click();
  await expect(page.getByText(`Verified: ${email}`)).toBeVisible();
  expect(await page.evaluate(() => document.cookie)).toBe("");

  await button(page, "Sign out").click();
  await signInLink(page).click();
  await field(page, "With a code").check();
  await enterCode(page, demo, email);
  await button(page, "Sign in").click();
  await expect(page.getByText(`Verified: ${email}`)).toBeVisible();
});

test("add a contact, then reset the password with it", async ({ page, demo }) => {
  const email = `${await register(page, demo)}@example.com`;
  await page.goto(`${demo.url}/account`);
  await enterCode(page, demo, email);
  await field(page, "Your password").fill(password);
  await button(page, "Save contact").click();
  await expect(page.getByText(`Verified: ${email}`)).toBeVisible();

  await button(page, "Sign out").click();
  await signInLink(page).click();
  await page.getByRole("link", { name: "Forgot your password?" }).click();
  await enterCode(page, demo, email);
  await field(page, "New password").fill("a different password");
  await button(page, "Set password").click();
  await submitSignIn(page, email, "a different password");
  await expect(page.getByText(`Verified: ${email}`)).toBeVisible();
});

test("ending a session signs the other browser out", async ({ page, otherPage, demo }) => {
  const username = await register(page, demo);
  await signIn(otherPage, demo, username);
  await page.goto(`${demo.url}/account`);
  await button(page, "End").click();
  await expect(button(page, "End")).toBeHidden();
  await expect(signInLink(otherPage)).toBeVisible();
});

test("change the password, then erase the account", async ({ page, demo }) => {
  const username = await register(page, demo);
  await page.goto(`${demo.url}/account`);
  await field(page, "Current password").fill(password);
  await field(page, "New password").fill("a different password");
  await button(page, "Change password").click();
  await expect(page.getByRole("log")).toContainText("Password changed");

  await button(page, "Erase account").click();
  await field(page, "Your password").fill("a different password");
  await page.keyboard.press("Enter");
  await expect(signInLink(page)).toBeVisible();
  await page.goto(`${demo.url}/users/${username}`);
  await expect(page.getByText("There is no such user")).toBeVisible();
});

test("a captcha appears on demand, and a wrong answer draws another", async ({ page, start }) => {
  const kith = await start(["--captcha=always"]);
  await page.goto(`${kith.url}/sign-in`);
  await submitSignIn(page, "nobody");
  const picture = page.getByRole("img", { name: "Captcha" });
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  const first = await picture.getAttribute("src");

  await field(page, "Digits in the picture").fill("1");
  const reply = page.waitForResponse((response) => response.request().postData()?.includes('"answer":"1"') ?? false);
  await page.keyboard.press("Enter");
  expect(await (await reply).text()).toContain("CAPTCHA_INVALID");
  await expect.poll(() => picture.getAttribute("src")).not.toBe(first);
  await expect(field(page, "Password")).toHaveValue(password);
});

test("signing in never leads away from the console", async ({ page, demo }) => {
  await register(page, demo);
  await page.goto(`${demo.url}/sign-in?next=${encodeURIComponent("//127.0.0.1:1/boards")}`);
  await expect(page).toHaveURL(`${demo.url}/boards`);
});
