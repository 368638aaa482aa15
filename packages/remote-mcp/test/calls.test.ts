import { describe, expect, test } from "vitest";
import { behind, events, eventually, SSE, said, scripted, tool } from "./support.ts";

async function warm(options, settings, tools) {
  const server = await scripted(tools);
  const gateway = await behind({ url: server.url, ...options }, settings);
  await gateway.agent.use("skills", { name: `wiki.${server.tools[0].name}` });
  return { server, ...gateway };
}

describe("what passes through", () => {
  const inputSchema = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    type: "object",
    properties: {
      limit: { type: "integer", minimum: 1 },
      id: { type: "integer" },
      cursor: { type: "string", pattern: "^(a+)+$", format: "uri" },
      filter: { $ref: "#/$defs/filter" },
    },
    $defs: {
      filter: { type: "object", properties: { not: { $ref: "#/$defs/filter" }, n: { type: "number" } } },
    },
    additionalProperties: false,
  };
  const tools = [
    tool("search", { inputSchema, outputSchema: { type: "object", allOf: [] } }),
    tool("Files.Read/v2"),
  ];

  test("names, descriptions and schemas are the server's", async () => {
    const { agent } = await warm({}, {}, tools);
    const { name: _name, ...definition } = tools[0];
    expect((await agent.use("skills", { name: "wiki.search" })).data).toEqual({
      address: "wiki.search",
      ...definition,
    });
    expect((await agent.use("skills", { name: "wiki.Files.Read/v2" })).data.write).toBe(true);
    expect((await agent.use("search_tools", { query: "search" })).data.items[0]).toMatchObject({
      address: "wiki.search",
      signature: "{limit?:integer,id?:integer,cursor?:string,filter?:object}",
    });
  });

  test("arguments are repaired or refused by the schema, and long integers keep their digits both ways", async () => {
    const { agent, server } = await warm({}, {}, tools);
    await agent.read("wiki.search", {
      limit: "10",
      cursor: null,
      filter: '{"n":"5"}',
      id: "7960607143101464576",
    });
    expect(server.fake.last.text).toContain(
      '"arguments":{"limit":10,"filter":{"n":5},"id":7960607143101464576}',
    );
    expect((await agent.read("wiki.search", { limt: 1 })).error.message).toMatch(
      /limt is not known.*"limit"/,
    );
    expect((await agent.read("wiki.search", { limit: 0 })).error.code).toBe("invalid_args");
    expect(server.calls()).toHaveLength(1);

    server.on("tools/call", ({ id }) => ({
      body: `{"id":${id},"result":{"structuredContent":{"id":9007199254740993}}}`,
    }));
    const slow = `${"a".repeat(60)}!`;
    expect(await agent.read("wiki.search", { cursor: slow })).toEqual({
      data: { structuredContent: { id: "9007199254740993" } },
    });
  });

  test("an image reaches the agent as an image", async () => {
    const { agent, server } = await warm();
    const image = { type: "image", data: "iVBORw0KGgo=", mimeType: "image/png" };
    server.on("tools/call", () => ({ result: { content: [image] } }));
    const { content } = await agent.client.callTool({
      name: "call_tool",
      arguments: { address: "wiki.search" },
    });
    expect(content[1]).toEqual(image);
    expect(JSON.parse(content[0].text).data.content).toEqual([
      { type: "image", mimeType: "image/png", attached: true },
    ]);
  });

  test("a program reads, and stages a write that its plan sends once", async () => {
    const { agent, server } = await warm();
    const code = `const { data: { content } } = await connecta.call("wiki.search", { page: 7 });
      await connecta.stage("wiki.save", JSON.parse(content[0].text));`;
    const { data } = await agent.use("execute_code", { code });
    expect(server.calls()).toHaveLength(1);
    for (const _ of [1, 2]) await agent.use("call_destructive_tool", { plan: data.plan.id });
    expect(server.calls().slice(1)).toMatchObject([{ name: "save", arguments: { page: 7 } }]);
  });
});

describe("a stream", () => {
  test("is read past notices, questions and others' answers, and need not end", async () => {
    const { agent, server } = await warm();
    const asked = [
      { method: "notifications/progress" },
      { id: "p", method: "ping" },
      { id: "q", method: "sampling/createMessage" },
    ];
    server.on("tools/call", ({ id }) => ({
      headers: SSE,
      body: `: hello\n\ndata: not json\n\n${events(...asked, { id: 999, result: said("theirs") }, { id, result: said("ours") })}`,
      fault: "open",
    }));
    expect((await agent.read("wiki.search")).data).toEqual(said("ours"));
    const answers = () =>
      server.fake.requests.filter(({ text }) => /"id":"[pq]"/.test(text)).map(({ text }) => JSON.parse(text));
    await eventually(answers).toHaveLength(2);
    expect(answers().find(({ id }) => id === "q").error.code).toBe(-32601);
  });

  test("that ends before a write's answer is taken up again without sending the write", async () => {
    const { agent, server } = await warm();
    server.on("tools/call", () => ({ headers: SSE, body: "id: e1\nretry: 1\ndata: \n\n" }));
    server.fake.handle(({ headers }) => {
      if (headers["last-event-id"] !== "e1") return undefined;
      return {
        headers: SSE,
        body: events({ id: JSON.parse(server.seen("tools/call")[0].text).id, result: said("saved") }),
      };
    });
    expect((await agent.write("wiki.save", {})).data).toEqual(said("saved"));
    expect(server.calls()).toHaveLength(1);
  });
});

describe("a write", () => {
  test.each([
    ["a 503", { status: 503 }],
    ["a dropped socket", { fault: "drop" }],
    ["silence", { fault: "hang" }],
    ["a reply that breaks off", { result: said("saved"), fault: "cut" }],
    ["a web page", { body: "<html>" }],
    ["a stream with no answer", { headers: SSE, body: events({ method: "notifications/progress" }) }],
    ["a redirect", { status: 307, headers: { location: "/mcp" } }],
    ["an internal error", { error: { code: -32603, message: "boom" } }],
    ["a request for input", { result: { resultType: "input_required", requestState: "s" } }],
  ])("answered by %s is unknown, and is not sent again", async (_name, reply) => {
    const { agent, server } = await warm({ timeoutMs: reply.fault === "hang" ? 1000 : undefined });
    server.on("tools/call", () => reply);
    for (const _ of [1, 2])
      expect((await agent.write("wiki.save", { n: 1 })).error.code).toBe("write_outcome_unknown");
    expect(server.calls()).toHaveLength(1);
  });

  test.each([
    ["connector_call_failed", { result: { ...said("Upstream timed out"), isError: true } }],
    ["invalid_args", { error: { code: -32602, message: "Upstream timed out" } }],
  ])(
    "that the tool answers with %s is in its words, and is sent again only on purpose",
    async (code, reply) => {
      const { agent, server } = await warm();
      server.on("tools/call", () => reply);
      const { error } = await agent.write("wiki.save", {});
      expect(error).toMatchObject({
        code,
        toolError: true,
        message: expect.stringContaining("Upstream timed out"),
      });
      expect((await agent.write("wiki.save", {})).error).toEqual(error);
      expect(server.calls()).toHaveLength(1);
      await agent.write("wiki.save", {}, { repeatOf: /repeatOf: "([^"]+)"/.exec(error.message)[1] });
      expect(server.calls()).toHaveLength(2);
    },
  );

  test.each([
    [["wiki.*"], "Check with a read of this connector (search). The same call"],
    [["wiki.save"], "You have no read of this connector, so ask a person to check at the vendor."],
  ])("of unknown outcome tells a caller with %j how to check", async (tools, advice) => {
    const server = await scripted();
    server.on("tools/call", () => ({ status: 503 }));
    const { agent } = await behind({ url: server.url }, { pools: { only: { tools } } });
    for (const _ of [1, 2]) expect((await agent.write("wiki.save", {})).error.message).toContain(advice);
  });

  test("cannot put the mark of a withheld value in that value's place, though prose may mention it", async () => {
    const { agent, server } = await warm();
    for (const hook of [{ secret: "[redacted]" }, { url: "https://a.example/?key=[redacted]" }])
      expect((await agent.write("wiki.save", { hook })).error).toMatchObject({
        code: "invalid_args",
        message: expect.stringContaining(`args.hook.${Object.keys(hook)[0]} holds [redacted]`),
      });
    await agent.write("wiki.save", { text: "The log says [redacted] there, in a Promise<string>." });
    expect(server.calls().map((call) => call.arguments)).toEqual([
      { text: "The log says [redacted] there, in a Promise<string>." },
    ]);
  });

  test("waits for approval, which shows its arguments less what is withheld", async () => {
    const pools = { careful: { tools: ["wiki.*"], approval: "operator" } };
    const { agent, server, gateway } = await warm({ withhold: ["pin"] }, { pools });
    const args = { title: "Plan", pin: "8261" };
    const { id } = (await agent.write("wiki.save", args)).error.approval;
    const shown = await gateway.ledger.payloads.openRequest(await gateway.store.getApproval(id));
    expect([shown.body, server.calls()]).toEqual([{ title: "Plan", pin: "[redacted]" }, []]);
    await gateway.store.decideApproval(id, "approved", "olga");
    const _meta = { "connecta/idempotencyKey": (await agent.write("wiki.save", args)).write.id };
    expect(server.calls()).toEqual([{ name: "save", arguments: args, _meta }]);
  });

  test("is what a read becomes under the deployment's classification", async () => {
    const { agent, server } = await warm({}, { classification: { "wiki.search": "write" } });
    server.on("tools/call", () => ({ status: 503 }));
    expect((await agent.read("wiki.search")).error.code).toBe("write_route_required");
    expect((await agent.write("wiki.search", {})).error.code).toBe("write_outcome_unknown");
    expect(server.calls()).toHaveLength(1);
  });
});

test.each([
  ["auth_required", 1, { status: 401 }],
  ["rate_limited", 1, { status: 429, headers: { "retry-after": "60" } }],
  ["unavailable", 3, { status: 502 }],
  ["unavailable", 3, { fault: "drop" }],
  ["connector_call_failed", 1, { body: "x".repeat(8 * 1024 * 1024 + 1) }],
  ["connector_call_failed", 1, { result: { resultType: "input_required", inputRequests: { q: {} } } }],
])(
  "a read that fails on the way is %s after %i attempts, and no tool's error",
  async (code, attempts, reply) => {
    const { agent, server } = await warm({ oauth: false });
    server.on("tools/call", () => reply);
    const { error } = await agent.read("wiki.search");
    expect([error.code, error.toolError, server.calls().length]).toEqual([code, undefined, attempts]);
  },
);

test("a tool's error is not read for a cause", async () => {
  const { agent, server } = await warm();
  const structuredContent = { error: { code: "rate_limited", retry_after_seconds: 1 } };
  server.on("tools/call", () => ({
    result: { ...said("401 Unauthorized"), structuredContent, isError: true },
  }));
  const { error } = await agent.read("wiki.search");
  expect(error).toMatchObject({ code: "connector_call_failed", retryable: false, toolError: true });
  expect(error.message).toContain(`401 Unauthorized\n${JSON.stringify(structuredContent)}`);
});

test("a read is called again with the state that a server hands back", async () => {
  const { agent, server } = await warm();
  server.on("tools/call", ({ params }) =>
    params.requestState ? undefined : { result: { resultType: "input_required", requestState: "s" } },
  );
  expect((await agent.read("wiki.search")).data).toEqual(said("{}"));
  expect(server.calls().map(({ requestState }) => requestState)).toEqual([undefined, "s"]);
});

test.each([404, 400])(
  "a session lost with a %i is begun again: within a read, and between two calls of a write",
  async (status) => {
    const { agent, server, close } = await warm();
    const lost = new Set(["s1"]);
    server.on("tools/call", (_message, { headers }) =>
      lost.has(headers["mcp-session-id"])
        ? { status, json: { id: null, error: { code: -32000, message: "No valid session ID" } } }
        : undefined,
    );
    expect((await agent.read("wiki.search")).data).toEqual(said("{}"));
    lost.add("s2");
    expect((await agent.write("wiki.save", {})).error).toMatchObject({
      code: "unavailable",
      retryable: true,
    });
    expect((await agent.write("wiki.save", {})).data).toEqual(said("{}"));
    await close();
    expect(server.fake.last).toMatchObject({ method: "DELETE", headers: { "mcp-session-id": "s3" } });
  },
);
