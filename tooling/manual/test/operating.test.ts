import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  agentAt,
  billingOptions,
  fakeVendor,
  project,
  STRIPE_KEY,
  tokenOf,
} from "../../../apps/gateway/test/support.ts";
import { scripted, tool } from "../../../packages/remote-mcp/test/support.ts";
import { example, terminal } from "./follow.ts";

// The operator's shell examples, taken from their pages and run by a real shell.

async function deployment({ pool, connectors } = {}) {
  const vendor = await fakeVendor();
  const folder = project({
    connectors: connectors?.(vendor) ?? { billing: { provider: "stripe", ...billingOptions(vendor) } },
    pools: { support: { tools: ["billing.*"], ...pool } },
    auth: { tokens: [{ name: "alice", token: tokenOf("alice"), pool: "support" }] },
  });
  const agent = async () => (await folder.serve()).as("alice");
  return { ...folder, vendor, agent, follow: terminal(folder.directory).run };
}

test("getting started leads from an empty folder to a gateway that asks before a write", async () => {
  const page = "docs/getting-started.md";
  const vendor = await fakeVendor();
  vendor.handle(({ path }) =>
    path === "/v1/balance" ? { json: { available: [{ amount: 4217, currency: "usd" }] } } : undefined,
  );
  const { directory } = project();
  const { run, serve } = terminal(directory);
  const toStandIn = { "--mode sandbox": `--mode sandbox --base-url ${vendor.url}` };
  const start = example(page, "mkdir ~/gateway", {
    ...toStandIn,
    "connecta serve": "connecta serve --port 0",
  });
  const url = await serve(start, STRIPE_KEY);
  const [, token] = /CONNECTA_TOKEN=(\S+)/.exec(readFileSync(join(directory, "gateway/.env"), "utf8"));
  expect((await (await agentAt(url, token)).refund()).error).toBeUndefined();
  expect(vendor.requests.at(-1).headers.authorization).toBe(`Bearer ${STRIPE_KEY}`);
  expect(await run(`cd gateway\n${example(page, "connecta search")}`)).toMatch(/\/v1\/refunds.*4217/s);

  const careful = example(page, '"careful"', { '"sandbox"': `"sandbox", "baseUrl": "${vendor.url}"` });
  writeFileSync(join(directory, "gateway/connecta.config.json"), careful);
  const restarted = await serve("cd gateway\nconnecta serve --port 0");
  const { error } = await (await agentAt(restarted, token)).refund({ charge: "ch_2" });
  expect(error.code).toBe("approval_required");
});

test("an approval is shown, given and withdrawn", async () => {
  const { agent, follow, json, vendor } = await deployment({ pool: { approval: "operator" } });
  const alice = await agent();
  await alice.refund();
  const [{ id }] = await json("approvals", "list");
  expect(await follow(example("docs/approvals.md", "approvals approve", { " ID": ` ${id}` }))).toMatch(
    /ch_1/,
  );
  expect((await alice.refund()).error.code).toBe("approval_denied");
  expect(vendor.requests).toEqual([]);
});

test("an unknown write is found, settled and exported, and writes are frozen", async () => {
  const { agent, follow, json, vendor, directory } = await deployment();
  vendor.handle(() => ({ status: 500, json: {} }));
  const alice = await agent();
  await alice.refund();
  const [{ id: writeId }] = await json("writes", "list");
  await follow(example("docs/writes.md", "writes resolve", { " ID": ` ${writeId}` }));
  const exported = JSON.parse(readFileSync(join(directory, "audit.jsonl"), "utf8"));
  expect(exported).toMatchObject({ id: writeId, state: "succeeded" });
  expect((await alice.refund({ charge: "ch_2" })).error.message).toMatch(/frozen/);
});

test("a store is backed up, and recognises its writes under a new key", async () => {
  const page = "docs/backup.md";
  const { agent, follow, vendor, directory } = await deployment();
  await (await agent()).refund();
  await follow(`mkdir backups\n${example(page, "store backup", { "/backups": "backups" })}`);
  expect(readdirSync(join(directory, "backups"))).toEqual([
    expect.stringMatching(/^connecta-[\d-]{10}\.db$/),
  ]);

  const byHand = /^# Put the new key.*/m.exec(example(page, "rotate-key"))[0];
  await follow(example(page, "rotate-key", { [byHand]: 'echo "CONNECTA_KEY=$CONNECTA_NEW_KEY" > .env' }));
  expect((await (await agent()).refund()).data.data).toEqual({ id: "obj_1" });
  expect(vendor.requests).toHaveLength(1);
});

test("a token and a console link are made and revoked", async () => {
  const { follow, serve } = await deployment();
  const [token] = /\S{30,}/.exec(await follow(example("docs/pools.md", "token create")));
  await expect(agentAt((await serve()).url, token)).rejects.toMatchObject({ code: 401 });
  expect(await follow(example("docs/console.md", "console revoke"))).toMatch(/#\/sign-in\/.*ana/s);
});

test("a person is invited", async () => {
  const page = "docs/sign-in.md";
  const { directory } = project(example(page, '"signIn": {}'));
  const printed = await terminal(directory, { STRIPE_KEY }).run(example(page, "people invite"));
  expect(printed).toContain("https://connecta.example.com/");
});

test("credentials of one part and of several are stored", async () => {
  const { follow, directory, run, vendor } = await deployment({
    connectors: (stripe) => ({
      billing: { provider: "stripe", ...billingOptions(stripe, { credential: undefined }) },
      church: { provider: "planning-center", purpose: "Our church", baseUrl: stripe.url },
    }),
  });
  writeFileSync(join(directory, "app.json"), '{ "appId": "an-app-id", "secret": "a-secret-of-the-app" }');
  await follow(example("docs/credentials.md", "credential set church"), STRIPE_KEY);
  await run("credential", "test");
  expect(new Set(vendor.requests.map(({ headers }) => headers.authorization))).toEqual(
    new Set([`Bearer ${STRIPE_KEY}`, `Basic ${btoa("an-app-id:a-secret-of-the-app")}`]),
  );
});

test("a server's new tool is reviewed and accepted", async () => {
  const server = await scripted();
  const slack = { provider: "remote-mcp", purpose: "Chat", url: server.url, pinCatalog: true };
  const { directory, json } = project({ connectors: { slack } });
  await json("call", "slack.save");
  server.tools.push(tool("post_message"));
  expect((await json("call", "slack.post_message")).error).toBeDefined();
  await terminal(directory).run(example("docs/remote-mcp.md", "tools accept"));
  expect((await json("call", "slack.post_message")).error).toBeUndefined();
});
