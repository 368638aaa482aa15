import { checkCompiled } from "@connecta/testkit";
import { expect, test } from "vitest";

test("the committed index is current", () => {
  expect(checkCompiled(import.meta.url, "google/slides.v1.json.gz", "google/supplement.json")).toBe(
    "The index is current. Operations: 5.\n",
  );
});
