import { defineConfig } from "vitest/config";

/** Tests named *.vendor.test.ts read the vendors' own files, which are not in this repository. */
const vendorTests = "*/*/test/**/*.vendor.test.ts";
const withVendorFiles = process.env.CONNECTA_VENDOR_DIR !== undefined;

export default defineConfig({
  ssr: { resolve: { conditions: ["connecta-source", "node"] } },
  test: {
    include: [withVendorFiles ? vendorTests : "*/*/test/**/*.test.ts"],
    exclude: withVendorFiles ? [] : [vendorTests],
    // Node loads a compiled index far faster than the bundler can transform one.
    server: { deps: { external: [/\/api\/index\.js$/] } },
    maxWorkers: 2,
    silent: "passed-only",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
