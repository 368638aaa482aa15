import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

function runFixture() {
  const vitest = join(dirname(createRequire(import.meta.url).resolve("vitest/package.json")), "vitest.mjs");
  const folder = mkdtempSync(join(tmpdir(), "connecta-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const report = join(folder, "report.json");
  const args = [
    vitest,
    "run",
    "--config=test/fixture.config.ts",
    "--reporter=json",
    `--outputFile=${report}`,
  ];
  spawnSync(process.execPath, args, { cwd: join(import.meta.dirname, "..") });
  return JSON.parse(readFileSync(report, "utf8")).testResults[0].assertionResults;
}

test("the provider suite passes a sound provider, and fails each fault in the check that is meant for it", () => {
  const failures = {};
  const results = runFixture();
  for (const { ancestorTitles, title, status } of results) {
    const [provider] = ancestorTitles[0].split(",");
    failures[provider] ??= [];
    if (status !== "passed") failures[provider].push(title);
  }
  expect(JSON.stringify(results)).toContain("H6: An upper bound's description");
  const only = (words) => [expect.stringContaining(words)];
  expect(failures).toEqual({
    sound: [],
    "planted secret": only("looks like a secret"),
    "stale harmless entry": only("looks like a secret"),
    "quoted secret": only("a canary"),
    "misnamed tool": only("conventions"),
    "undescribed argument": only("conventions"),
    "ownerless bound": only("conventions"),
    "owned bound": [],
    "repeated hatch": only("conventions"),
    "unknown property": only("its contract accepts"),
    "wrong type": only("its contract accepts"),
    "dead rule": only("every rule names something"),
    "trusted 503": only("meets a 503"),
  });
});
