import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { start } from "./connect.ts";

const files = ["operations.json", "schemas.json"].map((name) =>
  join(process.env.CONNECTA_VENDOR_DIR ?? "", "ccb", name),
);
const listing = JSON.parse(readFileSync(files[0], "utf8"));
const keyOf = ({ method, path }) => `${method} ${path}`;

test("the committed index is what the listing compiles to", { timeout: 60_000 }, () => {
  const script = join(import.meta.dirname, "../scripts/compile.ts");
  const output = execFileSync(process.execPath, [
    "--conditions=connecta-source",
    script,
    ...files,
    "--check",
  ]);
  expect(output.toString()).toContain("The index is current.");
});

test("every verdict and pager agrees with the listing", async () => {
  const { session } = await start();
  const client = await session.client();
  expect(session.index.operations).toHaveLength(listing.length);
  for (const entry of listing) {
    const operation = session.index.get(keyOf(entry));
    expect(operation.effect, operation.key).toBe(entry.effect);
    expect(client.planOf(operation).pager !== undefined, operation.key).toBe(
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
