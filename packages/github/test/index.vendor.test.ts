import { checkCompiled } from "@connecta/testkit";
import { expect, test } from "vitest";

test("the committed index is what GitHub's description compiles to", { timeout: 120_000 }, () => {
  expect(checkCompiled(import.meta.url, "github/openapi.json.gz")).toContain("The index is current.");
});
