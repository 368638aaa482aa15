import assert from "node:assert/strict";
import { at, first, get, type Hatch } from "./agent.ts";
import type { Task } from "./task.ts";

export const addDnsRecord: Task = {
  request: "Add a CNAME for status on the shop's domain, and confirm it",
  async run(agent) {
    const [create] = await agent.find(
      { query: "add a CNAME DNS record", connector: "edge" },
      "POST /zones/{zone_id}/dns_records",
    );
    const [zones] = await agent.find({ query: "list zones", connector: "edge" }, "edge.list_zones");
    const { items } = await agent.read<{ items: { id: string; name: string }[] }>(zones);
    const zone = first(items, ({ name }) => !name.includes("wholesale"));
    const records = at(create, zone.id);
    const content = "statuspage.example.net";
    const created = await agent.write<Hatch<{ result: { id: string } }>>(
      records,
      { body: { type: "CNAME", name: `status.${zone.name}`, content, ttl: 1 } },
      "Point status at the status page",
    );
    const { data } = await agent.read<Hatch<unknown>>(
      get("edge.cloudflare_api_read", `${records.args.path}/${created.data.result.id}`),
      { fields: ["result.type", "result.name", "result.content"] },
    );

    assert.deepEqual(data, { result: { type: "CNAME", name: "status.larkspur.example.com", content } });
  },
};

export const fixDeployment: Task = {
  request: "Find why the storefront's deployment failed, fix it and redeploy",
  async run(agent, auditor) {
    const connector = "hosting";
    const [deployments] = await agent.find({ query: "latest deployments", connector }, "GET /v7/deployments");
    const latest = { query: { app: "storefront", limit: 1 } };
    type Deployments = Hatch<{
      deployments: { uid: string; projectId: string; name: string; state: string }[];
    }>;
    const failed = first((await agent.read<Deployments>(deployments, latest)).data.deployments);
    const [logs] = await agent.find({ query: "deployment build logs", connector }, "hosting.get_build_logs");
    const { events } = await agent.read<{ events: { text: string }[] }>(logs, { deploymentId: failed.uid });
    const key = first(events.flatMap(({ text }) => text.match(/\w+(?= is not set)/) ?? []));
    const [upsert] = await agent.find(
      { query: "set environment variable", connector },
      "hosting.upsert_project_env_var",
    );
    await agent.write(
      upsert,
      { projectId: failed.projectId, key, value: "a-value-from-the-person", targets: ["production"] },
      "The build needs it",
    );
    const [deploy] = await agent.find({ query: "redeploy", connector }, "POST /v13/deployments");
    await agent.write(
      deploy,
      { body: { name: failed.name, deploymentId: failed.uid } },
      "Build with the new variable",
    );

    const after = first((await auditor.read<Deployments>(deployments, latest)).data.deployments);
    assert.deepEqual([failed.state, key, after.state], ["ERROR", "GIFT_CARD_SIGNING_KEY", "READY"]);
  },
};

export const mergeAndRelease: Task = {
  request: "Merge the approved double-charge fix, and cut a release",
  async run(agent, auditor) {
    const [pulls] = await agent.find({ query: "list open pull requests" }, "GET /repos/{owner}/{repo}/pulls");
    const [, owner = "", repo = ""] =
      (await agent.guide("code")).match(/([\w-]+)\/([\w-]+) \([^)]*merges/) ?? [];
    const inRepo = (path: string) => get(pulls.address, `/repos/${owner}/${repo}/${path}`);
    const open = await agent.read<Hatch<{ number: number; title: string; head: { sha: string } }[]>>(
      at(pulls, owner, repo),
      { fields: ["number", "title", "head.sha"] },
    );
    const { number, head } = first(open.data, ({ title }) => /charge/i.test(title));
    const reviews = await agent.read<Hatch<{ state: string }[]>>(inRepo(`pulls/${number}/reviews`), {
      fields: ["state"],
    });
    first(reviews.data, ({ state }) => state === "APPROVED");
    await agent.read(inRepo(`commits/${head.sha}/check-runs`), { fields: ["check_runs.conclusion"] });
    // The guide names this tool, but not its arguments.
    const [merge] = await agent.find({ query: "merge pull request" }, "code.merge_pull_request");
    const merged = await agent.write<{ sha: string }>(
      merge,
      { owner, repo, pull_number: number, sha: head.sha },
      "Approved, and its checks pass",
    );
    const [release] = await agent.find({ query: "cut a release" }, "POST /repos/{owner}/{repo}/releases");
    const last = await agent.read<Hatch<{ tag_name: string }>>(inRepo("releases/latest"), {
      fields: ["tag_name"],
    });
    const tag = last.data.tag_name.replace(/\d+$/, (patch) => String(Number(patch) + 1));
    await agent.write(
      at(release, owner, repo),
      {
        body: { tag_name: tag, target_commitish: merged.sha, generate_release_notes: true },
        fields: ["html_url"],
      },
      "Release the double-charge fix",
    );

    const pull = await auditor.read<Hatch<unknown>>(inRepo(`pulls/${number}`), {
      fields: ["title", "merged"],
    });
    assert.deepEqual(pull.data, { title: "Charge an order only once", merged: true });
    const latest = await auditor.read<Hatch<unknown>>(inRepo("releases/latest"), {
      fields: ["tag_name", "target_commitish"],
    });
    assert.deepEqual(latest.data, { tag_name: "v1.1.1", target_commitish: merged.sha });
  },
};
