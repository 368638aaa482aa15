import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { MAINTAINED_PROVIDERS } from "../../../../apps/gateway/src/node/config/providers.ts";
import { Cluster, query } from "../../../../packages/store-postgres/test/cluster.ts";
import { REQUIRED_OPTIONS } from "../../../interop/test/required-options.ts";
import { MACHINE, run } from "../outside.ts";
import { REPOSITORY, writeJson } from "../workspace.ts";
import { Deployment } from "./deployment.ts";
import { exercise } from "./exercise.ts";

/** Installs HEAD from git with the machine's own Node and npm, and serves every provider from it over PostgreSQL. */
export async function tryGitInstall(folder: string): Promise<string> {
  // npm resolves the root's own tools afresh, and a stale list of one package's versions can contradict another's.
  const place = { cwd: folder, env: { ...MACHINE, npm_config_prefer_offline: "false" } };
  const commit = (await run(["git", "rev-parse", "HEAD"], { cwd: REPOSITORY })).trim();
  writeJson(join(folder, "package.json"), { private: true });
  await run(["npm", "install", `git+${pathToFileURL(REPOSITORY)}#${commit}`], place);

  await using cluster = await Cluster.start("fsync=off");
  await using deployment = await Deployment.in(folder, MACHINE);
  const required: Record<string, object> = {
    ...REQUIRED_OPTIONS,
    "remote-mcp": { url: deployment.vendor.url },
  };
  const connectors = MAINTAINED_PROVIDERS.map((provider) => [
    provider,
    { provider, purpose: "Ours", ...required[provider] },
  ]);
  const store = await cluster.database();
  deployment.configure(Object.fromEntries(connectors), { store });
  await deployment.serving(async () => {
    await exercise(deployment);
    for (const connector of MAINTAINED_PROVIDERS) {
      if (connector === "remote-mcp") continue;
      // A hit's signature comes from the provider's contracts, and the hit itself from its routes.
      const found = await deployment.use("search_tools", { query: "get list read document", connector });
      assert.ok(found.data?.items.length > 0, `${connector}: ${JSON.stringify(found)}`);
    }
  });
  assert.deepEqual(await query(store, "SELECT state FROM writes"), [{ state: "succeeded" }]);
  const node = (await run(["node", "--version"], place)).trim();
  return `On Node ${node}, an install from git serves ${connectors.length} providers, a program and the console over PostgreSQL.`;
}
