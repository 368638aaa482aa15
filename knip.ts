import { globSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { KnipConfig } from "knip";

/** Files that are started by their path, and so imported by nothing. */
const STARTED = ["src/cli.ts", "src/*-worker.ts", "scripts/*.ts", "test/**/*.test.ts"];
const ALSO_STARTED: Record<string, string[]> = {
  "apps/console": ["src/main.tsx"],
  "tooling/interop": ["test/conformance-relay.ts"],
  "tooling/manual": ["src/generate.ts"],
  "tooling/release": ["src/commands/*.ts"],
  "tooling/testkit": ["test/*.fixture.ts", "test/fixture.config.ts"],
  "tooling/workerd": ["test/workers/*.ts"],
};

/** Packages that a configuration names, or whose programs a test runs. */
const OURS = "@connecta/.*";
const NAMED_ONLY: Record<string, string[]> = {
  "apps/demo": [OURS],
  "apps/gateway": [OURS],
  "tooling/bench": [OURS],
  "tooling/interop": [
    OURS,
    "@modelcontextprotocol/(conformance|inspector|server-.*)",
    "@stoplight/prism-cli",
  ],
  "tooling/workerd": [OURS, "wrangler"],
};

function workspaceOf(manifestPath: string): [string, object] {
  const folder = dirname(manifestPath);
  const { exports = {} } = JSON.parse(readFileSync(manifestPath, "utf8"));
  const exported = Object.values<{ "connecta-source"?: string }>(exports).flatMap(
    (target) => target["connecta-source"] ?? [],
  );
  const entry = [...exported, ...STARTED, ...(ALSO_STARTED[folder] ?? [])];
  return [folder, { entry, project: ["**/*.{ts,tsx}", "!api/**"], ignoreDependencies: NAMED_ONLY[folder] }];
}

const config: KnipConfig = {
  workspaces: {
    ".": { entry: ["scripts/*.{ts,js}"] },
    ...Object.fromEntries(globSync("{apps,packages,tooling}/*/package.json").map(workspaceOf)),
  },
  // A type that names part of an exported function's signature is used, though nothing imports it.
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreBinaries: ["nginx", "openssl", "strace", "systemd-analyze"],
  // A provider exports its factory by name, and as the default that a configuration loads.
  exclude: ["duplicates"],
};

export default config;
