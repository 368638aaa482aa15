import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

test("the committed index is what the description compiles to", { timeout: 120_000 }, () => {
  const script = join(import.meta.dirname, "../scripts/compile.ts");
  const description = join(process.env.CONNECTA_VENDOR_DIR ?? "", "cloudflare/operations.json.gz");
  const output = execFileSync(process.execPath, [
    "--conditions=connecta-source",
    script,
    description,
    "--check",
  ]);
  expect(String(output)).toContain("The index is current. Operations: 2832.");
});
