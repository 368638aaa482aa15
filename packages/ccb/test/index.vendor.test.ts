import { readFileSync } from "node:fs";
import { checkCompiled, vendorFile } from "@connecta/testkit";
import { expect, test } from "vitest";
import { start } from "./connect.ts";

const NAMES = ["ccb/operations.json", "ccb/schemas.json"];
const files = NAMES.map(vendorFile);
const listing = JSON.parse(readFileSync(files[0], "utf8"));
const keyOf = ({ method, path }) => `${method} ${path}`;

test("the committed index is what the listing compiles to", { timeout: 60_000 }, () => {
  expect(checkCompiled(import.meta.url, ...NAMES)).toContain("The index is current.");
});

test("every verdict and pager agrees with the listing", async () => {
  const { session } = await start();
  const client = await session.client();
  expect(session.index.operations).toHaveLength(listing.length);
  for (const entry of listing) {
    const operation = session.index.get(keyOf(entry));
    expect(operation.effect, operation.key).toBe(entry.effect);
    expect(client.handlingOf(operation).pager !== undefined, operation.key).toBe(
      entry.effect === "read" && entry.paging !== undefined,
    );
  }
});

test("every write that the listing allows on a read scope is refused without its write scope", async () => {
  const { session } = await start({ scopes: ["read:scheduling", "read:advanced_searches", "write:notes"] });
  const unguarded = listing.filter(
    ({ effect, scopes }) => effect === "write" && scopes.every((scope) => scope.startsWith("read:")),
  );
  expect(unguarded).toHaveLength(6);
  expect(unguarded.map(keyOf).filter((key) => session.index.get(key).refused === undefined)).toEqual([]);
});
