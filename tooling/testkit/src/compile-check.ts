import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Where one of the vendors' own files is, for a `*.vendor.test.ts`. */
export function vendorFile(path: string): string {
  return join(process.env.CONNECTA_VENDOR_DIR ?? "", path);
}

/** What a provider's compile script prints with `--check`. `testUrl` is that of a file in its test folder. */
export function checkCompiled(testUrl: string, ...files: string[]): string {
  const script = fileURLToPath(new URL("../scripts/compile.ts", testUrl));
  // An installed package has no source to run from.
  const conditions = import.meta.url.endsWith(".ts") ? ["--conditions=connecta-source"] : [];
  const args = [...conditions, script, ...files.map(vendorFile), "--check"];
  return execFileSync(process.execPath, args, { encoding: "utf8" });
}
