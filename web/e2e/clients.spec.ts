import { expect, type Page } from "@playwright/test";
import { createClient } from "graphql-sse";
import { join } from "node:path";
import { repository } from "../checks/docs";
import { password, test, unique } from "./fixtures";
import { listen, type Kith } from "./kith";

declare const graphqlWs: typeof import("graphql-ws");

const liveLikes = (id: string) => `subscription { targetChanged(ids: ["${id}"]) { likeCount viewerHasLiked } }`;

/** A new user of the site's own login, with a session. */
async function member(kith: Kith) {
  const name = unique("member");
  const id = `"user:${name}"`;
  const { createSession } = await kith.service<{ createSession: { token: string } }>(
    `mutation { upsertUsers(users: [{ externalId: "${name}" }]) { users { id } } createSession(userId: ${id}) { token } }`,
  );
  return {
    headers: { Authorization: `Bearer ${createSession.token}` },
    like: (target: string) =>
      kith.service(`mutation { importLikes(likes: [{ userId: ${id}, targetId: "${target}" }]) { accepted } }`),
    endSessions: () => kith.service(`mutation { revokeUserSessions(userId: ${id}) }`),
  };
}

const blankSite = () =>
  listen((_, response) =>
    response.setHeader("Content-Type", "text/html").end('<!doctype html><link rel="icon" href="data:,">'),
  );

/** Opens a subscription in the page with graphql-ws, which adds its results to the list returned. */
async function subscribeFrom(page: Page, kith: Kith, query: string, connectionParams?: Record<string, string>) {
  await page.addScriptTag({ path: join(repository, "web/node_modules/graphql-ws/umd/graphql-ws.min.js") });
  const received = await page.evaluateHandle(
    ({ url, query, connectionParams }) => {
      const results: unknown[] = [];
      graphqlWs.createClient({ url, connectionParams }).subscribe(
        { query },
        {
          next: (result) => results.push(result),
          error: (error) => results.push({ error }),
          complete: () => results.push("complete"),
        },
      );
      return results;
    },
    { url: `${kith.url.replace("http", "ws")}/graphql`, query, connectionParams },
  );
  return () => received.jsonValue();
}

const counted = (likeCount: number) => ({ data: { targetChanged: { likeCount, viewerHasLiked: likeCount > 0 } } });

test("graphql-sse runs a query, reports a bad one, and streams until the session ends", async ({ demo }) => {
  const [user, id] = [await member(demo), unique("post:")];
  const client = createClient({ url: `${demo.url}/graphql`, headers: user.headers, retryAttempts: 0 });
  const first = async (query: string): Promise<unknown> => (await client.iterate({ query }).next()).value;
  try {
    expect(await first("{ site { timezone } }")).toEqual({ data: { site: { timezone: "UTC" } } });
    expect(await first("subscription { nothing }")).toHaveProperty(
      "errors.0.extensions.code",
      "GRAPHQL_VALIDATION_FAILED",
    );

    const stream = client.iterate({ query: liveLikes(id) });
    expect((await stream.next()).value).toEqual(counted(0));
    await user.like(id);
    expect((await stream.next()).value).toEqual(counted(1));
    await user.endSessions();
    expect((await stream.next()).done).toBe(true);
  } finally {
    client.dispose();
  }
});

test("graphql-ws streams to another origin with a token, until the session ends", async ({ page, demo }) => {
  const [user, id, site] = [await member(demo), unique("post:"), await blankSite()];
  try {
    await page.goto(site.url);
    const received = await subscribeFrom(page, demo, liveLikes(id), user.headers);
    await expect.poll(received).toEqual([counted(0)]);
    await user.like(id);
    await expect.poll(received).toEqual([counted(0), counted(1)]);
    await user.endSessions();
    await expect.poll(received).toEqual([counted(0), counted(1), "complete"]);
  } finally {
    site.close();
  }
});

test("a listed origin keeps its session in a cookie, for requests and sockets", async ({ page, start }) => {
  const site = await blankSite();
  try {
    const kith = await start([`--cors-origins=${site.url}`]);
    await page.goto(site.url);
    const send = (query: string) =>
      page.evaluate<unknown, { url: string; body: string }>(
        async ({ url, body }) => {
          const headers = { "Content-Type": "application/json" };
          return (await fetch(url, { method: "POST", credentials: "include", headers, body })).json();
        },
        { url: `${kith.url}/graphql`, body: JSON.stringify({ query }) },
      );
    const input = `{ username: "ada", password: "${password}", session: { cookie: true } }`;
    expect(await send(`mutation { register(input: ${input}) { token } }`)).toEqual({
      data: { register: { token: null } },
    });
    expect(await send('mutation { like(id: "post:1") { viewer { username } } }')).toEqual({
      data: { like: { viewer: { username: "ada" } } },
    });
    await expect.poll(await subscribeFrom(page, kith, liveLikes("post:1"))).toEqual([counted(1)]);
  } finally {
    site.close();
  }
});
