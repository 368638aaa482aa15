import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

test("the committed index is what GitHub's description compiles to", { timeout: 120_000 }, () => {
  const script = join(import.meta.dirname, "../scripts/compile.ts");
  const description = join(process.env.CONNECTA_VENDOR_DIR ?? "", "github/openapi.json.gz");
  const run = spawnSync(process.execPath, ["--conditions=connecta-source", script, description, "--check"]);
  expect(run.status, `${run.stdout}${run.stderr}`).toBe(0);
});
