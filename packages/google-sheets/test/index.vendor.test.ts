import { checkCompiled } from "@connecta/testkit";
import { expect, test } from "vitest";

test("the committed index is current", () => {
  const said = checkCompiled(import.meta.url, "google/sheets.v4.json.gz", "google/supplement.json");
  expect(said).toBe("The index is current. Operations: 17.\n");
});
