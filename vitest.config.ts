import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

/**
 * Tests that need more than this repository are named for it, as in `*.postgres.test.ts`, and run only when
 * CONNECTA_NEEDS names it. `vendor` is the vendors' own files, under CONNECTA_VENDOR_DIR.
 */
const NEEDS = ["vendor", "browser", "postgres", "server"];
const { CONNECTA_NEEDS, CONNECTA_VENDOR_DIR } = process.env;
const chosen = CONNECTA_NEEDS?.split(",") ?? (CONNECTA_VENDOR_DIR === undefined ? undefined : ["vendor"]);
const testsThatNeed = (need: string): string => `*/*/test/**/*.${need}.test.ts`;

const include = chosen?.map(testsThatNeed) ?? ["*/*/test/**/*.test.ts"];
const exclude = chosen ? [] : NEEDS.map(testsThatNeed);

/** Loading kit and the gateway afresh costs more than most of these files' tests do, so these share their processes. */
const MAY_SHARE = "{packages/*,apps/gateway,tooling/interop}/test/*.test.ts";
/** A file that fakes a clock or a module, or sets a global, gets a process of its own. */
const CHANGES_ITS_PROCESS =
  /\bvi\.(?!fn\b|wait)|process\.(?:env\.\w+ =|chdir|emit|on)|globalThis|opentelemetry/;

const cwd = import.meta.dirname;
const sharing = chosen
  ? []
  : globSync(MAY_SHARE, { cwd, exclude })
      .map((file) => file.replaceAll("\\", "/"))
      .filter((file) => !CHANGES_ITS_PROCESS.test(readFileSync(join(cwd, file), "utf8")));

export default defineConfig({
  ssr: { resolve: { conditions: ["connecta-source", "node"] } },
  test: {
    projects: [
      { extends: true, test: { name: "shared", include: sharing, isolate: false } },
      { extends: true, test: { name: "alone", include, exclude: [...exclude, ...sharing] } },
    ],
    // Node loads a compiled index far faster than the bundler can transform one.
    server: { deps: { external: [/\/api\/index\.js$/] } },
    maxWorkers: 2,
    silent: "passed-only",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
