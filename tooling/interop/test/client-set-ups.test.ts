import { dirname, join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { parse as parseToml } from "smol-toml";
import { expect, onTestFinished, test } from "vitest";
import { deploy, project, tokenOf } from "../../../apps/gateway/test/support.ts";
import { blocksIn, REPOSITORY, read } from "../../manual/src/pages.ts";
import { commandsIn } from "../../manual/test/checks/shell.ts";

// Each set-up is read where its client looks, and the official SDK connects with what is there.

const PAGE = "docs/clients.md";
const SET_UPS = new Map(blocksIn(PAGE, read(PAGE)).map(({ marks, text }) => [marks.for, text]));

const OVER_HTTP = {
  "claude-code"(text) {
    const [words] = commandsIn(text);
    const header = words[words.indexOf("--header") + 1].split(": ");
    return { url: words[words.indexOf("connecta") + 1], headers: Object.fromEntries([header]) };
  },
  cursor: (text) => JSON.parse(text).mcpServers.connecta,
  "vs-code": (text) => JSON.parse(text).servers.connecta,
  codex(text) {
    const { url, http_headers } = parseToml(text).mcp_servers.connecta;
    return { url, headers: http_headers };
  },
  "gemini-cli"(text) {
    const { httpUrl, headers } = JSON.parse(text).mcpServers.connecta;
    return { url: httpUrl, headers };
  },
};

async function toolsOver(transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  onTestFinished(() => client.close());
  return (await client.listTools()).tools.map(({ name }) => name);
}

test("no set-up is left out below", () => {
  expect([...SET_UPS.keys()]).toEqual([...Object.keys(OVER_HTTP), "claude-desktop"]);
});

test.each(Object.keys(OVER_HTTP))("the set-up for %s connects", async (name) => {
  const gateway = await deploy();
  const { url, headers } = OVER_HTTP[name](SET_UPS.get(name).replace("TOKEN", tokenOf("alice")));
  const { origin, pathname } = new URL(url);
  expect(origin).toBe("http://127.0.0.1:7337");
  const requestInit = { headers };
  const transport = new StreamableHTTPClientTransport(new URL(pathname, gateway.url), { requestInit });
  expect(await toolsOver(transport)).toContain("search_tools");
});

test("the set-up for a client that starts a program connects", async () => {
  const config = join(project({ connectors: {} }).directory, "connecta.config.json");
  const text = SET_UPS.get("claude-desktop")
    .replaceAll("/path/to/clone", REPOSITORY)
    .replace("/path/to/connecta.config.json", config);
  const transport = new StdioClientTransport({
    ...JSON.parse(text).mcpServers.connecta,
    cwd: dirname(config),
  });
  expect(await toolsOver(transport)).toContain("search_tools");
});
