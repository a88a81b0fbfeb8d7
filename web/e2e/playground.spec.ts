import { expect, type Page } from "@playwright/test";
import { test } from "./fixtures";
import type { Kith } from "./kith";

/** Each tab in order, with something that its reply holds. */
const replies = {
  Register: '"username": "guest_',
  CreateEntity: '"title": "My first post"',
  Like: '"viewerHasLiked": true',
  Follow: '"viewerIsFollowing": true',
  Followers: '"followedAt"',
  Statistics: '"newUsers"',
  Boards: '"topEntities"',
  CheckIn: '"streak": 1',
  Views: '"viewCount"',
  Retention: '"cohorts"',
  Offer: '"quantity": 1',
  Live: '"likeCount"',
};

// The editor draws only the lines in sight, so its text comes from the editor itself.
const editorText = (page: Page, editor: string) =>
  page
    .locator(`${editor} .CodeMirror`)
    .evaluate((element: Element & { CodeMirror?: { getValue: () => string } }) => element.CodeMirror?.getValue() ?? "");

async function runTour(page: Page, kith: Kith, earlierGuest = "") {
  let guest = "";
  for (const [name, expected] of Object.entries(replies)) {
    await page.locator(".graphiql-tab-button").getByText(name, { exact: true }).click();
    await expect.poll(() => editorText(page, ".graphiql-query-editor")).toContain(` ${name} {`);
    const answered =
      name !== "Live" &&
      page.waitForResponse((response) => response.request().postData()?.includes(`"operationName":"${name}"`) ?? false);
    await page.getByRole("button", { name: "Execute query" }).click();
    const response = await answered;
    if (response) expect(await response.json(), name).not.toHaveProperty("errors");
    await expect.poll(() => editorText(page, ".result-window"), name).toContain(expected);

    if (response && name === "Register") {
      guest = /guest_\d+/.exec(await response.text())?.[0] ?? "";
      expect(guest).not.toBe(earlierGuest);
      await expect.poll(() => editorText(page, ".graphiql-query-editor")).not.toContain(guest);
      kith.makeAdmin(guest);
    }
  }
  await page.getByRole("button", { name: "Stop query" }).click();
  return guest;
}

for (const [site, flags] of [
  ["a fresh site", []],
  ["the demo", ["--demo"]],
] as const) {
  test(`the tabs work in turn on ${site}, twice`, async ({ page, start }) => {
    const kith = await start([...flags]);
    await page.goto(`${kith.url}/playground`);
    await expect(page.locator(".graphiql-tab-button")).toHaveText(Object.keys(replies));
    await expect(page.locator(".graphiql-query-editor")).toContainText("Welcome to Kith");
    await runTour(page, kith, await runTour(page, kith));
  });
}
