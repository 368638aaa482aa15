import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { api, readTool, writeTool } from "@connecta/kit";
import { stripe } from "@connecta/stripe";
import { vercel } from "@connecta/vercel";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { sleep } from "../src/time.ts";
import { billingOptions, deploy, hold } from "./support.ts";

const REFUNDS_ONLY = { address: "billing.stripe_api_write", operations: ["POST /v1/refunds"] };
const withHosting = (vendor) => [
  stripe("billing", billingOptions(vendor)),
  vercel("hosting", {
    purpose: "Secret project",
    credential: "vercel-token-0123456789",
    baseUrl: vendor.url,
  }),
];
const SET_VARIABLE = { projectId: "prj_1", key: "A", value: "private-value", targets: ["production"] };

describe("what a pool lacks", () => {
  test("is absent from instructions, search, guides and suggestions", async () => {
    const { agent } = await deploy({
      connectors: withHosting,
      pools: { support: { tools: ["billing.*"], readOnly: true } },
    });
    const seen = JSON.stringify([
      agent.client.getInstructions(),
      await agent.client.listTools().then(({ tools }) => tools.map(({ name }) => name)),
      await agent.use("skills", {}),
      await agent.use("skills", { name: "billing" }),
      await agent.use("search_tools", { query: "refund a charge and deploy a vercel project", limit: 20 }),
      await agent.use("search_tools", { query: "zzzz" }),
      await agent.read("billing.stripe_api_search", { query: "create a refund", limit: 8 }),
      (await agent.read("billing.stripe_api_writ", {})).error.message.replace(
        '"billing.stripe_api_writ"',
        "",
      ),
    ]);
    expect(seen).toContain("stripe_api_read");
    expect(seen).not.toMatch(
      /hosting|Secret project|api_write|call_destructive_tool|POST \/v1\/refunds|"POST","path":"\/v1\/refunds/,
    );
  });

  test("gets the same answer as what does not exist, and nothing is sent", async () => {
    const pools = { refunds: { tools: ["billing.stripe_api_details", REFUNDS_ONLY] } };
    const { agent, vendor } = await deploy({ connectors: withHosting, pools });
    const shape = ({ error }) => [
      error.code,
      error.message.replace(/"[^"]*"|POST \S+/, "…").replace(/ The nearest.*| Search for.*/, ""),
    ];
    expect(shape(await agent.read("hosting.list_teams", {}))).toEqual(
      shape(await agent.read("nowhere.list_teams", {})),
    );
    expect(shape(await agent.post("/v1/payouts", { amont: 1 }))).toEqual(
      shape(await agent.post("/v1/nothing", { amont: 1 })),
    );
    const details = (path) => agent.read("billing.stripe_api_details", { method: "POST", path });
    expect(shape(await details("/v1/payouts"))).toEqual(shape(await details("/v1/nothing")));
    expect((await agent.use("skills", { name: "hosting" })).error.code).toBe("unknown_address");
    expect(vendor.requests).toEqual([]);
    expect((await agent.refund()).write.id).toBeDefined();
  });
});

describe("a narrowed grant", () => {
  test.each([
    ["GET /v1/customers/{id}", "/v1/customers/cus_1", "/v1/customers/search"],
    ["GET /v1/customers/search", "/v1/customers/search", "/v1/customers/cus_1"],
    ["GET /v1/customers/cus_1/**", "/v1/customers/cus%5F1/tax_ids", "/v1/customers/cus_2/tax_ids"],
    ["* /v1/*", "/v1/customers", "/v1/customers/cus_1"],
  ])("%s admits %s and not %s", async (operation, admitted, refused) => {
    const { agent, vendor } = await deploy({
      pools: { p: { tools: [{ address: "billing.*", operations: [operation] }] } },
    });
    const get = (path) => agent.get(path, path.endsWith("search") ? { query: { query: "name:'a'" } } : {});
    expect((await get(admitted)).data.status).toBe(200);
    expect((await get(refused)).error.code).toBe("invalid_args");
    expect(vendor.requests).toHaveLength(1);
  });

  test("holds although a wildcard grants the same hatch", async () => {
    const { agent, vendor } = await deploy({ pools: { p: { tools: ["billing.*", REFUNDS_ONLY] } } });
    expect((await agent.post("/v1/customers", {})).error.code).toBe("invalid_args");
    expect((await agent.get("/v1/customers")).data.status).toBe(200);
    expect(vendor.requests).toHaveLength(1);
  });

  test("holds for a named tool too, unless that tool is granted by name", async () => {
    const narrowed = { address: "hosting.vercel_api_write", operations: ["POST /v10/projects/staging/env"] };
    const pools = {
      wide: { tools: ["hosting.*", narrowed] },
      named: { tools: ["hosting.upsert_project_env_var", narrowed] },
    };
    const { as, vendor } = await deploy({ connectors: withHosting, pools });
    vendor.handle(() => ({ status: 201, json: { created: { id: "env_1", key: "A" }, failed: [] } }));
    const set = async (pool, projectId) =>
      (await as(pool)).write("hosting.upsert_project_env_var", { ...SET_VARIABLE, projectId });
    expect((await set("wide", "production")).error.code).toBe("invalid_args");
    expect(vendor.requests).toEqual([]);
    expect((await set("wide", "staging")).write).toBeDefined();
    expect((await set("named", "production")).write).toBeDefined();
  });
});

describe("start-up", () => {
  test.each([
    [{ tools: ["biling.*"] }, 'Did you mean "billing"?'],
    [{ tools: ["billing"] }, 'Did you mean "billing.*"?'],
    [{ tools: ["billing.stripe_api_reed"] }, 'Did you mean "billing.stripe_api_read"?'],
    [{ tools: [{ ...REFUNDS_ONLY, operations: ["POST /v1/refund"] }] }, 'Did you mean "POST /v1/refunds"?'],
    [
      { tools: ["*"], approvalRules: [{ operation: "POST /v1/refnds", approval: "operator" }] },
      'Did you mean "POST /v1/refunds"?',
    ],
    [
      { tools: ["*"], approvalRules: [{ argument: "body.amount", approval: "operator" }] },
      "needs argument together with",
    ],
  ])("stops at the pool %j", async (pool, hint) => {
    await expect(deploy({ pools: { p: pool } })).rejects.toThrow(hint);
  });

  test("stops at a token with no pool, once there are pools", async () => {
    const auth = { tokens: [{ name: "a", token: "0123456789abcdef" }] };
    await expect(deploy({ pools: { p: { tools: ["*"] } }, auth })).rejects.toThrow(
      "auth.tokens.0.pool is required once there are pools: p",
    );
  });
});

describe("classification", () => {
  test("shows an approver no private input of a read that it makes a write", async () => {
    const check = readTool({
      name: "check_pin",
      description: "Check a member's PIN.",
      input: z.object({
        name: z.string().describe("Whose."),
        pin: z.string().meta({ writeOnly: true, description: "The PIN." }),
      }),
      output: z.object({}),
      run: async () => ({}),
    });
    const { agent, gateway } = await deploy({
      connectors: () => [api("club", { purpose: "Members", tools: [check] })],
      classification: { "club.check_pin": "write" },
      pools: { p: { tools: ["*"], approval: "operator" } },
    });
    const { error } = await agent.write("club.check_pin", { name: "Ada", pin: "4711" });
    const shown = await gateway.ledger.payloads.openRequest(
      await gateway.store.getApproval(error.approval.id),
    );
    expect(shown.body).toEqual({ name: "Ada", pin: "[redacted]" });
  });

  test("refuses a tool outright", async () => {
    const { agent } = await deploy({ classification: { "billing.get_*": "refused" } });
    expect((await agent.read("billing.get_balance_summary", {})).error.code).toBe("unknown_address");
  });

  test("makes a read take the write road: its route, its ledger, no retry, and no read-only pool", async () => {
    const pools = { all: { tools: ["*"] }, readers: { tools: ["*"], readOnly: true } };
    const { agent, as, vendor } = await deploy({
      pools,
      classification: { "billing.get_balance_summary": "write" },
    });
    expect((await agent.read("billing.get_balance_summary", {})).error.code).toBe("write_route_required");
    expect((await (await as("readers")).write("billing.get_balance_summary", {})).error.code).toBe(
      "unknown_address",
    );
    vendor.queue({ status: 503, json: {} });
    const { error } = await agent.write("billing.get_balance_summary", {});
    expect(error.code).toBe("write_outcome_unknown");
    expect(vendor.requests).toHaveLength(1);
    expect(
      (await agent.write("billing.get_balance_summary", {}, { repeatOf: error.uncertainCall.id })).data
        .available,
    ).toEqual([]);
  });
});

describe("budgets", () => {
  test("calls a minute", async () => {
    const { agent, vendor } = await deploy({
      pools: { p: { tools: ["*"], budgets: { callsPerMinute: 2 } } },
    });
    const replies = [
      await agent.get("/v1/balance"),
      await agent.get("/v1/balance"),
      await agent.get("/v1/balance"),
    ];
    expect(replies[2].error).toMatchObject({ code: "rate_limited", retryAfterMs: expect.any(Number) });
    expect((await agent.use("execute_code", { code: "return 1" })).error.code).toBe("rate_limited");
    expect(vendor.requests).toHaveLength(2);
  });

  test("writes a day count neither replays nor refusals, and hold under concurrency", async () => {
    const { agent, vendor } = await deploy({ pools: { p: { tools: ["*"], budgets: { writesPerDay: 3 } } } });
    vendor.queue({ status: 400, json: {} });
    for (const _attempt of [1, 2, 3]) await agent.refund();
    const replies = await Promise.all([2, 3, 4, 5, 6].map((n) => agent.refund({ charge: `ch_${n}` })));
    expect(replies.map(({ error }) => error?.code ?? "sent").sort()).toEqual([
      "limit_exceeded",
      "limit_exceeded",
      "limit_exceeded",
      "sent",
      "sent",
    ]);
    expect(vendor.requests).toHaveLength(4);
  });

  test("a daily sum counts unknown writes, and refuses an amount that it cannot read", async () => {
    const sumsPerDay = [{ operation: "POST /v1/refunds", argument: "body.amount", max: 1000 }];
    const { agent, vendor } = await deploy({ pools: { p: { tools: ["*"], budgets: { sumsPerDay } } } });
    vendor.queue({ fault: "drop" });
    await agent.refund({ charge: "ch_1", amount: "600" });
    expect((await agent.refund({ charge: "ch_2", amount: 401 })).error).toMatchObject({
      code: "limit_exceeded",
      message: expect.stringContaining("600 of 1000"),
    });
    for (const amount of [undefined, -600])
      expect((await agent.refund({ charge: "ch_2", amount })).error.code).toBe("limit_exceeded");
    expect((await agent.refund({ charge: "ch_2", amount: 400 })).write).toBeDefined();
    expect((await agent.post("/v1/customers", {})).write).toBeDefined();
    expect(vendor.requests).toHaveLength(3);
  });
});

describe("a connector's own budget", () => {
  test("queues its calls behind one that hangs, and slows no other connector", async () => {
    const connectors = (vendor) =>
      ["billing", "other"].map((id) =>
        stripe(id, billingOptions(vendor, { callAdmission: { maxConcurrent: 1 } })),
      );
    const { agent, vendor } = await deploy({ connectors });
    const held = hold(vendor);
    const hung = agent.get("/v1/balance");
    await held.arrived;
    const queued = agent.get("/v1/account");
    expect((await agent.read("other.stripe_api_read", { path: "/v1/customers" })).data.status).toBe(200);
    expect(vendor.requests.map(({ path }) => path)).toEqual(["/v1/balance", "/v1/customers"]);
    held.answer({ json: {} });
    expect([(await hung).data.status, (await queued).data.status]).toEqual([200, 200]);
  });

  test("refuses past its rate with the wait, and is not used up by replays", async () => {
    const callAdmission = { rate: { requests: 2, perMs: 3_600_000 } };
    const { agent, vendor } = await deploy({
      connectors: (vendor) => [stripe("billing", billingOptions(vendor, { callAdmission }))],
    });
    for (const _attempt of [1, 2, 3]) await agent.refund();
    await agent.get("/v1/balance");
    const { error } = await agent.refund({ charge: "ch_2" });
    expect(error.code).toBe("rate_limited");
    expect(error.retryAfterMs).toBeGreaterThan(3_000_000);
    expect(vendor.requests).toHaveLength(2);
  });
});

describe("a tool of several requests", () => {
  const onboard = writeTool({
    name: "create_member",
    description: "Add a member and welcome them.",
    input: z.object({ name: z.string().describe("Their name.") }),
    output: z.object({ id: z.string() }),
    async run({ name }, { request }) {
      await request({ method: "GET", path: "/plan" });
      const { data } = await request({ method: "POST", path: "/members", body: { name } });
      await request({ method: "POST", path: "/members/{id}/welcome", params: { id: data.id } });
      return { id: data.id };
    },
  });
  const start = (settings) =>
    deploy({
      ...settings,
      connectors: ({ url }) => [api("club", { purpose: "Members", baseUrl: url, tools: [onboard] })],
    });
  const posts = (vendor) => vendor.requests.filter(({ method }) => method === "POST").map(({ path }) => path);

  test("whose look-up fails has no unknown outcome", async () => {
    const { agent, vendor, gateway } = await start();
    vendor.queue({ fault: "drop" }, { fault: "drop" }, { fault: "drop" });
    expect((await agent.write("club.create_member", { name: "Ada" })).error).toMatchObject({
      code: "unavailable",
      retryable: true,
    });
    expect(await gateway.store.listWrites({ limit: 9 })).toEqual([]);
  });

  test("reports its first write when the second fails, and goes on from there", async () => {
    const { agent, vendor } = await start();
    vendor.queue({ json: {} }, { json: { id: "m1" } }, { fault: "drop" });
    const { error } = await agent.write("club.create_member", { name: "Ada" });
    expect(error).toMatchObject({
      code: "write_outcome_unknown",
      message: expect.stringMatching(/Already done by this call.*POST \/members \(w_/),
    });
    const repeat = await agent.write(
      "club.create_member",
      { name: "Ada" },
      { repeatOf: error.uncertainCall.id },
    );
    expect(repeat.data).toEqual({ id: "m1" });
    expect(repeat.write.replayed).toBeUndefined();
    expect(posts(vendor)).toEqual(["/members", "/members/m1/welcome", "/members/m1/welcome"]);
  });

  test("does not send its first write again when the second is repeated past the replay window", async () => {
    const { agent, vendor } = await start({ writes: { replayMinutes: 1e-9 } });
    vendor.queue({ json: {} }, { json: { id: "m1" } }, { fault: "drop" });
    const { error } = await agent.write("club.create_member", { name: "Ada" });
    await sleep(5);
    await agent.write("club.create_member", { name: "Ada" }, { repeatOf: error.uncertainCall.id });
    expect(posts(vendor)).toEqual(["/members", "/members/m1/welcome", "/members/m1/welcome"]);
  });

  test("does not send its first write again when the second is approved past the replay window", async () => {
    const approvalRules = [
      { address: "club.*", operation: "POST /members/{id}/welcome", approval: "operator" },
    ];
    const { agent, vendor, gateway, directory } = await start({
      pools: { p: { tools: ["*"], approvalRules } },
    });
    vendor.queue({ json: {} }, { json: { id: "m1" } });
    const { error } = await agent.write("club.create_member", { name: "Ada" });
    // Half an hour passes.
    const db = new DatabaseSync(join(directory, "store.db"));
    db.exec(
      "UPDATE writes SET settled_at = settled_at - 1800000; UPDATE approvals SET created_at = created_at - 1800000",
    );
    db.close();
    await gateway.store.decideApproval(error.approval.id, "approved", "ops");
    expect((await agent.write("club.create_member", { name: "Ada" })).data).toEqual({ id: "m1" });
    expect(posts(vendor)).toEqual(["/members", "/members/m1/welcome"]);
  });

  test("is not reported done by a plan when only its first write is confirmed", async () => {
    const { agent, vendor, gateway } = await start();
    const code = 'await connecta.stage("club.create_member", { name: "Ada" })';
    const plan = (await agent.use("execute_code", { code })).data.plan.id;
    vendor.queue({ json: {} }, { fault: "drop" });
    const { error } = await agent.use("call_destructive_tool", { plan });
    await gateway.store.resolveWrite(error.uncertainCall.id, "succeeded", "ops");
    expect((await agent.use("call_destructive_tool", { plan })).error).toMatchObject({
      code: "conflict",
      message: expect.stringContaining("do what is left"),
    });
    expect(posts(vendor)).toEqual(["/members"]);
  });

  test("is a twin of the same request made by a hatch", async () => {
    const { agent, vendor } = await deploy({ connectors: withHosting });
    vendor.queue({ fault: "drop" });
    const { error } = await agent.write("hosting.upsert_project_env_var", SET_VARIABLE);
    const { method, path, query, text } = vendor.last;
    const same = await agent.write("hosting.vercel_api_write", {
      method,
      path,
      query: Object.fromEntries(query),
      body: JSON.parse(text),
    });
    expect(same.error.uncertainCall).toEqual(error.uncertainCall);
    expect(vendor.requests).toHaveLength(1);
  });
});

describe("a named tool is no way around", () => {
  test("a rule on the write hatch", async () => {
    const approvalRules = [{ address: "hosting.vercel_api_write", approval: "operator" }];
    const { agent, vendor } = await deploy({
      connectors: withHosting,
      pools: { p: { tools: ["*"], approvalRules } },
    });
    expect((await agent.write("hosting.upsert_project_env_var", SET_VARIABLE)).error.code).toBe(
      "approval_required",
    );
    expect(vendor.requests).toEqual([]);
    expect((await agent.refund()).write).toBeDefined();
  });

  test("a narrowed hatch that is then refused", async () => {
    const narrowed = { address: "hosting.vercel_api_write", operations: ["DELETE *"] };
    const { agent } = await deploy({
      connectors: withHosting,
      pools: { p: { tools: ["hosting.*", narrowed] } },
      classification: { "hosting.vercel_api_write": "refused" },
    });
    expect((await agent.write("hosting.upsert_project_env_var", SET_VARIABLE)).error.code).toBe(
      "unknown_address",
    );
  });
});

test("a connector whose every tool is refused is not named", async () => {
  const { agent } = await deploy({ connectors: withHosting, classification: { "hosting.*": "refused" } });
  expect(agent.client.getInstructions() + JSON.stringify(await agent.use("skills", {}))).not.toMatch(
    /hosting|Secret project/,
  );
});

test("a write larger than a whole budget is not told to wait for tomorrow", async () => {
  const sumsPerDay = [{ operation: "POST /v1/refunds", argument: "body.amount", max: 100 }];
  const { agent } = await deploy({ pools: { p: { tools: ["*"], budgets: { sumsPerDay } } } });
  expect((await agent.refund({ charge: "ch_1", amount: 101 })).error).toEqual({
    code: "limit_exceeded",
    message: expect.stringContaining("waiting will not help"),
    retryable: false,
  });
});
