import { expect } from "@playwright/test";
import { button, field, figure, register, test } from "./fixtures";

test("an admin reads the charts, the heat map and the user list", async ({ page, start }) => {
  const kith = await start([]);
  const day = (ago: number) => new Date(Date.now() - ago * 86_400_000).toISOString().slice(0, 10);
  const [first, second] = [day(5), day(4)];
  await kith.service("mutation ($users: [UpsertUserInput!]!) { upsertUsers(users: $users) { users { id } } }", {
    users: ["ann", "bob"].map((name) => ({ externalId: name, username: name, createdAt: `${first}T08:00:00Z` })),
  });
  await kith.service("mutation ($visits: [VisitInput!]!) { recordVisits(visits: $visits) { accepted } }", {
    visits: [
      { ip: "192.0.2.1", userId: "user:ann", at: `${first}T09:00:00Z` },
      { ip: "192.0.2.2", userId: "user:bob", at: `${first}T09:00:00Z` },
      { ip: "192.0.2.1", userId: "user:ann", at: `${second}T09:00:00Z` },
      { ip: "192.0.2.3", at: `${second}T09:00:00Z` },
    ],
  });
  await expect
    .poll(() => kith.service(`{ uv(from: "${first}", to: "${second}") dau(from: "${second}") }`))
    .toEqual({ uv: 3, dau: 1 });

  const username = await register(page, kith);
  await page.getByRole("link", { name: "Audience" }).click();
  await expect(page.getByText(`kith admin ${username}`)).toBeVisible();
  kith.makeAdmin(username);
  await page.reload();

  await field(page, "From").fill(first);
  await field(page, "To").fill(second);
  await expect(figure(page, "Unique visitors")).toHaveText("3");
  await expect(figure(page, "Active users")).toHaveText("2");
  await expect(figure(page, "New users")).toHaveText("2");
  await expect(page.locator(".recharts-area-curve")).toHaveAttribute("d", /^M/);
  await expect(page.locator('.recharts-bar-rectangle path[name="Active"]')).toHaveCount(2);

  await field(page, "To").fill(day(9));
  await expect(page.getByRole("alert")).toContainText("from");

  await page.getByRole("link", { name: "Retention" }).click();
  await expect(page.getByRole("heading", { name: "Retention" })).toBeVisible();
  await field(page, "From").fill(first);
  await field(page, "To").fill(second);
  await page.getByRole("radio", { name: "Days", exact: true }).check();
  await expect(page.locator(".heat tbody tr").first().getByRole("cell")).toHaveText(["2", "100%", "50%"]);

  await page.getByRole("link", { name: "People" }).click();
  await expect(page.getByRole("heading", { name: "3 users" })).toBeVisible();
  await page.getByRole("listitem").filter({ hasText: "@bob" }).getByRole("button", { name: "Erase" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Erase" }).click();
  await expect(page.getByRole("list", { name: "Users" }).getByRole("link")).toHaveText([username, "ann"]);
  await expect(button(page, "Cancel")).toBeHidden();
});
