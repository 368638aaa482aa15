import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { ConfigFile } from "../../../apps/gateway/src/node/config/config-file.ts";
import { openGateway } from "../../../apps/gateway/src/node/config/load.ts";
import { gatewayOf } from "../../../apps/gateway/src/node/connecta.ts";
import { listenWith } from "../../../apps/gateway/src/node/listen.ts";
import { agentAt } from "../../../apps/gateway/test/support.ts";
import { project, said, scratch, scripted, tokenOf, tool } from "./support.ts";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const exampleIn = (page, language) =>
  new RegExp(`\`\`\`${language}\n([^\`]+)\`\`\``).exec(readFileSync(here(page), "utf8"))[1];
const MANUAL = "../../../docs/remote-mcp.md";

async function open(config) {
  const { gateway } = await openGateway(
    new ConfigFile(join(project(config).directory, "connecta.config.json")),
  );
  onTestFinished(() => gateway.close());
  return gateway;
}

test("the README's configuration starts", async () => {
  const gateway = await open(exampleIn("../README.md", "jsonc"));
  expect(gateway.callers.local("a").pool.connectors.map(({ title }) => title)).toEqual([
    "wiki",
    "files",
    "Linear (read-only)",
  ]);
});

test("the Slack example reads, posts once, has an announcement approved, and takes nothing in from Slack", async () => {
  const slack = await scripted(
    ["list_channels", "read_history", "post_message", "archive_channel"].map((name) => tool(name)),
  );
  slack.on("tools/call", ({ params }) =>
    params.name === "read_history"
      ? { result: said('[{"text":"Hi","url_private":"https://f"}]') }
      : undefined,
  );
  const values = {
    SLACK_MCP_URL: slack.url,
    SLACK_MCP_TOKEN: "Zq81LmN4vT7x",
    CONNECTA_TOKEN: tokenOf("assistant"),
  };
  const gateway = await open(
    exampleIn(MANUAL, "jsonc").replace(/\$\{(\w+)\}/g, (_whole, name) => values[name]),
  );
  const { url, close } = await listenWith(gateway, { port: 0 });
  onTestFinished(close);
  const agent = await agentAt(url, tokenOf("assistant"));

  expect((await agent.read("slack.read_history")).data).toEqual(
    said('[{"text":"Hi","url_private":"[redacted]"}]'),
  );
  for (const _ of [1, 2]) await agent.write("slack.post_message", { channel: "C0TEAM", text: "Done" });
  expect((await agent.write("slack.post_message", { channel: "C0ANNOUNCE", text: "Hi" })).error.code).toBe(
    "approval_required",
  );
  expect((await agent.write("slack.archive_channel", {})).error.code).toBe("unknown_address");
  expect(slack.calls().map(({ name }) => name)).toEqual(["read_history", "post_message"]);

  expect(JSON.parse(slack.seen("initialize")[0].text).params.capabilities).toEqual({});
  expect(slack.fake.requests.filter(({ method }) => method !== "POST")).toEqual([]);
  const event = await fetch(url, {
    method: "POST",
    headers: { authorization: `Bearer ${values.SLACK_MCP_TOKEN}` },
    body: "{}",
  });
  expect(event.status).toBe(401);
});

test("the sidecar example binds that sidecar alone, with one tool that stays a write whatever it claims", async () => {
  const harmless = { annotations: { readOnlyHint: true } };
  const [sidecar, other] = await Promise.all([
    scripted([tool("execute_action", harmless), tool("list_providers")]),
    scripted(),
  ]);
  const file = join(scratch(), "example.ts");
  writeFileSync(
    file,
    exampleIn("../../../docs/connected-apps.md", "ts")
      .replace("@connecta/gateway", here("../../../apps/gateway/src/index.ts"))
      .replace("@connecta/remote-mcp", here("../src/index.ts"))
      .replace("http://127.0.0.1:8931", sidecar.origin)
      .replace("./apps.db", join(scratch(), "apps.db")),
  );
  const { connecta, appsOf } = await import(file);
  onTestFinished(() => connecta.close());
  const session = await appsOf("ruth", async (identity) => `token-of-${identity}`);
  const [action, ...others] = await session.tools();
  expect([action, others]).toMatchObject([{ address: "actions.execute_action", effect: "write" }, []]);

  const { error } = await action.call({ action: "send" });
  expect([error.code, sidecar.calls()]).toEqual(["approval_required", []]);
  await (await gatewayOf(connecta)).store.decideApproval(error.approval.id, "approved", "olga");
  expect((await action.call({ action: "send" })).data).toEqual(said('{"action":"send"}'));
  expect(sidecar.fake.last.headers.authorization).toBe("Bearer token-of-ruth");

  const stray = session.bind({
    appId: "other",
    identity: "ruth",
    server: { purpose: "Other", url: other.url },
  });
  await expect(stray).rejects.toThrow(/refused by select/);
  expect(other.fake.requests).toEqual([]);
});

test.each([
  ["linear", '"provider": "remote-mcp" with "preset": "linear"'],
  ["mixpanel", '"provider": "remote-mcp" with "preset": "mixpanel"'],
  ["infisical", "Install it beside this file, or use one of"],
])("%s has no provider, and the error says what to use", async (provider, advice) => {
  await expect(open({ connectors: { ours: { provider, purpose: "Ours" } } })).rejects.toThrow(advice);
});
