import { readFileSync } from "node:fs";
import { checkCompiled, vendorFile } from "@connecta/testkit";
import { expect, test } from "vitest";
import { connect } from "./connect.ts";

const LISTING = "breeze/operations.json";

test("the committed index is what the listing compiles to", { timeout: 60_000 }, () => {
  expect(checkCompiled(import.meta.url, LISTING)).toContain("The index is current.");
});

test("each operation's verdict is the listing's effect", async () => {
  const listed = JSON.parse(readFileSync(vendorFile(LISTING), "utf8"));
  const { operations } = await connect().open();
  expect(operations.map(({ key, effect }) => `${effect} ${key}`).sort()).toEqual(
    listed.map(({ path, effect }) => `${effect} GET ${path}`).sort(),
  );
});
