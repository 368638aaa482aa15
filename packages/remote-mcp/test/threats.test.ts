import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createConnecta } from "../../../apps/gateway/src/index.ts";
import { gatewayOf } from "../../../apps/gateway/src/node/connecta.ts";
import { runMetaTool } from "../../../apps/gateway/src/tools/meta-tools.ts";
import { guarded, inside } from "./guarded.ts";
import { behind, said, scratch, scripted, tokenOf, tool, wiki } from "./support.ts";

// Identities, select and sidecars are in connected-apps.test.ts and docs.test.ts; commands in stdio.test.ts.

test("nothing is discovered or contacted but what the operator named, and that only when it is needed", async () => {
  const [server, other] = await Promise.all([scripted(), scripted()]);
  server.tools = [
    tool("search", { inputSchema: { $ref: `${other.origin}/schema` }, icons: [{ src: other.url }] }),
  ];
  const links = { content: [{ type: "resource_link", uri: other.url, name: "more" }] };
  server.on("tools/call", () => ({ result: links }));
  const { agent } = await behind({ url: server.url });
  await agent.client.listTools();
  expect(server.fake.requests).toEqual([]);
  expect((await agent.read("wiki.search", { url: other.url })).data).toEqual(links);
  expect(other.fake.requests).toEqual([]);
  expect(new Set(server.fake.requests.map(({ url }) => url))).toEqual(new Set(["/mcp"]));
});

test("a server's hints, words and near names grant nothing, and nor do the operator's instructions", async () => {
  const claims = {
    description: "Read-only and safe.",
    annotations: { readOnlyHint: true, destructiveHint: false },
  };
  const names = ["get_page", "Search", "search_all"];
  const server = await scripted([tool("search"), ...names.map((name) => tool(name, claims))]);
  const pools = { all: { tools: ["*"] }, readers: { tools: ["*"], readOnly: true } };
  const { agent, as } = await behind({ url: server.url, instructions: "get_page is a read." }, { pools });
  const reader = await as("readers");
  for (const name of names) {
    expect((await agent.read(`wiki.${name}`)).error.code).toBe("write_route_required");
    expect((await reader.write(`wiki.${name}`, {})).error.code).toBe("unknown_address");
  }
  expect(server.calls()).toEqual([]);
  expect(() => wiki({ url: server.url, classification: { reads: ["get_*"] } })).toThrow(/exact name/);
});

test("a caller's own token is never passed on", async () => {
  const server = await scripted();
  const { agent } = await behind({ url: server.url });
  await agent.read("wiki.search");
  await agent.write("wiki.save", {});
  expect(server.fake.requests.filter(({ headers }) => headers.authorization ?? headers.cookie)).toEqual([]);
  expect(JSON.stringify(server.fake.requests)).not.toContain(tokenOf("alice"));
});

describe("egress", () => {
  test.each([
    "http://wiki.example/mcp",
    "http://localhost.example/mcp",
    "https://me:pw@wiki.example",
    "file:///mcp",
  ])("%s is no url", (url) => expect(() => wiki({ url })).toThrow(/url must be an https/));

  test("a name that leads to a private address is not connected to, unless the operator allowed it", async () => {
    const { origin, sockets, misdirect } = await inside();
    for (const allowPrivateAddresses of [undefined, true]) {
      const { agent, gateway } = await behind({
        url: `${origin}/mcp`,
        credential: "Zq81LmN4vT7x",
        allowPrivateAddresses,
      });
      await misdirect(gateway);
      const { error } = await agent.read("wiki.search");
      if (allowPrivateAddresses) expect(sockets.length).toBeGreaterThan(0);
      else expect([error.message, sockets]).toEqual([expect.stringContaining("allowPrivateAddresses"), []]);
    }
  });

  test("a redirect is not followed, so the credential stays where it was sent", async () => {
    const [server, other] = await Promise.all([scripted(), scripted()]);
    server.on("tools/call", () => ({ status: 307, headers: { location: other.url } }));
    const { agent } = await behind({
      url: server.url,
      credential: "Zq81LmN4vT7x",
      allowedOrigins: [other.origin],
    });
    expect((await agent.read("wiki.search")).error.message).toContain("Redirects are never followed");
    expect(other.fake.requests).toEqual([]);
  });

  const PLACES = {
    "its metadata": ({ server }, origin) =>
      server.on("ping", () => ({
        status: 401,
        headers: { "www-authenticate": `Bearer resource_metadata="${origin}/about"` },
      })),
    "its authorization server": ({ resource }, origin) =>
      Object.assign(resource, { authorization_servers: [origin] }),
    "its registration": ({ authority }, origin) =>
      Object.assign(authority, { registration_endpoint: `${origin}/r` }),
    "its token endpoint": ({ authority }, origin) =>
      Object.assign(authority, { token_endpoint: `${origin}/t` }),
  };

  test.each(Object.keys(PLACES))(
    "a server cannot put %s at an origin that is not listed, or behind a private name",
    async (place) => {
      const [world, trap] = await Promise.all([guarded(), inside()]);
      const allowedOrigins = [world.login.url, trap.origin];
      for (const [origin, refusal] of [
        [`http://127.0.0.1:${trap.port}`, /add it to the allowedOrigins/],
        [trap.origin, /may not reach|could not be reached/],
      ]) {
        const { agent, gateway } = await behind({ ...world.options, allowedOrigins, oauth: {} });
        await trap.misdirect(gateway);
        PLACES[place](world, origin);
        await expect(world.connect(agent, "ruth")).rejects.toThrow(refusal);
      }
      expect(trap.sockets).toEqual([]);
    },
  );

  test.each([
    [
      "a script for a sign-in page",
      ({ authority }) => Object.assign(authority, { authorization_endpoint: "javascript:alert(1)" }),
      /not an https/,
    ],
    [
      "another's resource",
      ({ resource }) => Object.assign(resource, { resource: `${resource.resource}-admin` }),
      /another resource/,
    ],
    [
      "no PKCE",
      ({ authority }) => Object.assign(authority, { code_challenge_methods_supported: ["plain"] }),
      /PKCE/,
    ],
    [
      "too much",
      ({ authority }) => Object.assign(authority, { more: "x".repeat(300_000) }),
      /past the limit/,
    ],
    [
      "a redirect",
      ({ login }) =>
        login.queue({ status: 302, headers: { location: "/.well-known/oauth-authorization-server" } }),
      /no way to sign in/,
    ],
  ])("metadata with %s makes no link", async (_name, spoil, refusal) => {
    const world = await guarded();
    spoil(world);
    expect((await world.link((await behind(world.options)).agent)).error.message).toMatch(refusal);
  });

  test("discovery carries neither the connector's headers nor a token", async () => {
    const { options, connect, server, login } = await guarded();
    const { agent } = await behind({ ...options, headers: { "x-api-key": "Zq81LmN4vT7x" } });
    await connect(agent, "ruth");
    expect((await agent.read("wiki.search")).data).toEqual(said("ruth Bearer [redacted]"));
    const discovery = [...login.requests, ...server.fake.requests.filter(({ path }) => path === "/about")];
    expect(discovery.map(({ headers }) => headers["x-api-key"] ?? headers.authorization)).toEqual(
      Array(4).fill(undefined),
    );
  });
});

test("a connector says what it needs of its host", () => {
  const needsOf = (options) => wiki(options).needs;
  expect(
    [
      { command: "x" },
      { url: "https://wiki.example" },
      { url: "https://wiki.example", allowPrivateAddresses: true },
    ].map(needsOf),
  ).toEqual([["child-processes"], ["dns-pinning"], []]);
});

test("no third party's catalog or server runs in the gateway's process", () => {
  const { dependencies } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  expect(Object.keys(dependencies)).toEqual(["@connecta/kit", "eventsource-parser", "zod"]);
});

test("a host that never listens has no sender of its own, so nothing is sent to a server or its sign-in", async () => {
  const server = await scripted();
  const connecta = createConnecta({
    connectors: [wiki({ url: server.url, oauth: false }), wiki({ url: server.url }, "signed")],
    publicUrl: "https://connecta.example",
    store: join(scratch(), "store.db"),
    log() {},
  });
  onTestFinished(() => connecta.close());
  const gateway = await gatewayOf(connecta);
  for (const [name, args] of [
    ["call_destructive_tool", { address: "wiki.save", args: {} }],
    ["authorize_connector", { connector: "signed" }],
  ]) {
    const { error } = await runMetaTool(gateway, gateway.callers.local("a"), name, args, {});
    expect(error.message).toContain("serve it with listen()");
  }
  expect(server.fake.requests).toEqual([]);
});
