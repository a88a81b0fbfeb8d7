import { expect } from "@playwright/test";
import { buildClientSchema, buildSchema, getIntrospectionQuery, type IntrospectionQuery } from "graphql";
import { auditServer } from "graphql-http";
import { createHash } from "node:crypto";
import { readText } from "../checks/docs";
import { test } from "./fixtures";

test("the graphql-http audit passes in full", async ({ demo }) => {
  const results = await auditServer({ url: `${demo.url}/graphql` });
  expect(results.length).toBeGreaterThan(50);
  expect(results.flatMap((result) => (result.status === "ok" ? [] : `${result.name}: ${result.reason}`))).toEqual([]);
});

test("a persisted query is learnt once, then runs by its hash over GET", async ({ demo }) => {
  const query = "query Persisted { site { timezone } }";
  const extensions = JSON.stringify({
    persistedQuery: { version: 1, sha256Hash: createHash("sha256").update(query).digest("hex") },
  });
  const get = async (parameters: Record<string, string>) =>
    (await fetch(`${demo.url}/graphql?${new URLSearchParams(parameters).toString()}`)).text();
  expect(await get({ extensions })).toContain("PersistedQueryNotFound");
  expect(await get({ extensions, query })).toContain('"timezone":"UTC"');
  expect(await get({ extensions })).toContain('"timezone":"UTC"');
});

test("the schema is served compressed, and introspection agrees with it", async ({ demo }) => {
  // Some clients that offer zstd cannot read it.
  const response = await fetch(`${demo.url}/schema.graphqls`, { headers: { "Accept-Encoding": "zstd, gzip" } });
  expect(response.headers.get("Content-Encoding")).toBe("gzip");
  expect(await response.text()).toBe(readText("schema.graphqls"));
  const introspected = buildClientSchema(await demo.service<IntrospectionQuery>(getIntrospectionQuery()));
  const { types } = buildSchema(readText("schema.graphqls")).toConfig();
  expect(Object.keys(introspected.getTypeMap())).toEqual(expect.arrayContaining(types.map(({ name }) => name)));
});
