import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { button, signIn, test } from "./fixtures";

const paths = [
  "/",
  "/boards",
  "/check-in",
  "/account",
  "/audience",
  "/retention",
  "/people",
  "/users/admin",
  "/entity?id=event:launch",
  "/entity?id=malformed",
];

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 390],
] as const) {
  test(`every page is accessible and fits, ${colorScheme} at ${width} pixels`, async ({ page, demo }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 800 });
    async function inspect(path: string) {
      await page.goto(demo.url + path);
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
      await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
      await expect(page.getByRole("alert")).toHaveCount(0);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBeLessThanOrEqual(width);
      // Preloading style sheets is a fetch that only axe makes.
      const { violations } = await new AxeBuilder({ page }).options({ preload: false }).setLegacyMode().analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          path,
        )
        .toEqual([]);
    }
    await inspect("/register");
    await signIn(page, demo, "admin", await demo.adminPassword());
    for (const path of paths) await inspect(path);
  });
}

test("a failed query can be tried again", async ({ page, demo }) => {
  await page.route("**/graphql", (route) =>
    route.fulfill({ json: { errors: [{ message: "the store is unreachable", extensions: { code: "UNAVAILABLE" } }] } }),
  );
  await page.goto(demo.url);
  await expect(page.getByRole("alert")).toContainText("the store is unreachable");
  await page.unroute("**/graphql");
  await button(page, "Try again").click();
  await expect(page.getByRole("list", { name: "Popular entities" })).toBeVisible();
  await expect(page.getByText("Nothing is kept")).toBeHidden();
});

test("without Redis, the console says that nothing is kept", async ({ page, start }) => {
  const kith = await start([], { PATH: "" });
  await page.goto(kith.url);
  await expect(page.getByRole("note")).toContainText("Nothing is kept");
  await expect(page.getByText("Nothing is liked yet")).toBeVisible();
});

test("--console off removes the console and the playground", async ({ start }) => {
  const kith = await start(["--console=off"]);
  for (const path of ["/", "/playground"]) expect((await fetch(kith.url + path)).status).toBe(404);
  expect(await kith.service("{ site { timezone } }")).toEqual({ site: { timezone: "UTC" } });
});
