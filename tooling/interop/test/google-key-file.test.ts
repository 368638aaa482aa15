import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { googleAccount, serviceAccountKey } from "@connecta/testkit/google";
import { expect, onTestFinished, test } from "vitest";

const MAIN = fileURLToPath(new URL("../../../apps/gateway/src/cli.ts", import.meta.url));

test("a key's path starts at the configuration file", { timeout: 30_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), "connecta-google-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const config = join(folder, "connecta.config.json");
  const calendar = { ...googleAccount, provider: "google-calendar", credential: "./key.json" };
  writeFileSync(config, JSON.stringify({ connectors: { calendar } }));
  const search = () =>
    spawnSync(
      process.execPath,
      ["--conditions=connecta-source", MAIN, "search", "reschedule a meeting", "--config", config],
      { encoding: "utf8" },
    );

  expect(search().stderr).toMatch(/credential.*cannot be read \(ENOENT\)/);
  writeFileSync(join(folder, "key.json"), JSON.stringify(serviceAccountKey));
  expect(search().stdout).toContain("calendar.update_event");
});
