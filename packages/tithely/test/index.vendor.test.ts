import { checkCompiled } from "@connecta/testkit";
import { expect, test } from "vitest";

test("the committed index is what the listing compiles to", { timeout: 60_000 }, () => {
  expect(checkCompiled(import.meta.url, "tithely/operations.json", "tithely/records.json")).toContain(
    "The index is current. Operations: 21.",
  );
});
