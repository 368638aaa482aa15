import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

test("the committed index is current", () => {
  const files = ["sheets.v4.json.gz", "supplement.json"].map((name) =>
    join(process.env.CONNECTA_VENDOR_DIR, "google", name),
  );
  const said = execFileSync(
    process.execPath,
    ["--conditions=connecta-source", "scripts/compile.ts", ...files, "--check"],
    {
      cwd: new URL("../", import.meta.url),
      encoding: "utf8",
    },
  );
  expect(said).toBe("The index is current. Operations: 17.\n");
});
