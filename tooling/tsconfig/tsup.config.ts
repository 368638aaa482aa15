import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

type Manifest = { bin?: object; exports: Record<string, string | { "connecta-source": string }> };

const manifest: Manifest = JSON.parse(readFileSync("package.json", "utf8"));

/** Every package builds the same way: one entry for each path that it exports, and one for its command. */
export default defineConfig({
  entry: [
    ...Object.values(manifest.exports).flatMap((target) =>
      typeof target === "string" ? [] : [target["connecta-source"]],
    ),
    ...(manifest.bin ? ["./src/cli.ts"] : []),
  ],
  format: "esm",
  target: "node24",
  // The default rewrites node:sqlite to a package that does not exist.
  removeNodeProtocol: false,
  external: ["#api"],
  clean: true,
  silent: true,
});
