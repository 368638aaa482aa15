import { stripe } from "@connecta/stripe";
import { vercel } from "@connecta/vercel";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Webhook } from "standardwebhooks";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { billingOptions, deploy, fakeVendor, tokenOf } from "./support.ts";

const pool = (settings) => ({ finance: { tools: ["*"], ...settings } });
const OPERATOR = pool({ approval: "operator" });
const approve = ({ gateway }, { error }) =>
  gateway.store.decideApproval(error.approval.id, "approved", "operator");

describe("an operator's approval", () => {
  test("holds a write over a restart, and lets it run once as it was approved", async () => {
    const vendor = await fakeVendor();
    const before = await deploy({ vendor, pools: OPERATOR });
    const waiting = await before.agent.refund({ charge: "ch_1", amount: 5 });
    expect(waiting.error).toMatchObject({
      code: "approval_required",
      approval: { id: expect.stringMatching(/^ap_/) },
    });
    expect((await before.agent.refund({ amount: 5, charge: "ch_1" })).error.approval).toEqual(
      waiting.error.approval,
    );
    await before.close();

    const after = await deploy({ vendor, pools: OPERATOR, directory: before.directory });
    await approve(after, waiting);
    expect((await after.agent.refund({ charge: "ch_1", amount: 6 })).error.code).toBe("approval_required");
    const sent = await Promise.all([1, 2, 3].map(() => after.agent.refund({ charge: "ch_1", amount: 5 })));
    expect(vendor.requests.map(({ text }) => text)).toEqual(["charge=ch_1&amount=5"]);
    expect(await after.gateway.store.getWrite(sent[0].write.id)).toMatchObject({
      approver: "operator",
      caller: "finance",
      vendorRequestId: "req_1",
    });
  });

  test("is used once: a repeat, and a write that sets a state, each need another", async () => {
    const deployment = await deploy({ pools: OPERATOR });
    const { agent, vendor } = deployment;
    for (const send of [
      (extra) => agent.refund(undefined, extra),
      (extra) => agent.post("/v1/products/prod_1", { active: true }, extra),
    ]) {
      await approve(deployment, await send());
      const { write } = await send();
      expect((await send({ repeatOf: write.id })).error.code).toBe("approval_required");
    }
    expect((await agent.post("/v1/products/prod_1", { active: true })).error.code).toBe("approval_required");
    expect(vendor.requests).toHaveLength(2);
  });

  test("is its caller's alone", async () => {
    const deployment = await deploy({ pools: { ...OPERATOR, other: OPERATOR.finance } });
    await approve(deployment, await deployment.agent.refund());
    expect((await (await deployment.as("other")).refund()).error.code).toBe("approval_required");
  });

  test.each([
    [
      "mode",
      async (vendor) => ({
        connectors: () => [
          stripe(
            "billing",
            billingOptions(vendor, { mode: "live", credential: `sk_${"live"}_0123456789abc` }),
          ),
        ],
      }),
      "approval_required",
    ],
    ["origin", async () => ({ vendor: await fakeVendor() }), "approval_required"],
    ["grants", async () => ({ pools: pool({ approval: "operator", readOnly: true }) }), "unknown_address"],
  ])("does not survive a change of %s", async (_what, change, code) => {
    const vendor = await fakeVendor();
    const before = await deploy({ vendor, pools: OPERATOR });
    await approve(before, await before.agent.refund());
    await before.close();
    const after = await deploy({
      vendor,
      pools: OPERATOR,
      directory: before.directory,
      ...(await change(vendor)),
    });
    expect((await after.agent.refund()).error.code).toBe(code);
    expect(after.vendor.requests).toEqual([]);
  });

  test("when denied, is told as such", async () => {
    const { agent, gateway, vendor } = await deploy({ pools: OPERATOR });
    const { approval } = (await agent.refund()).error;
    await gateway.store.decideApproval(approval.id, "denied", "operator");
    expect((await agent.refund()).error).toMatchObject({
      code: "approval_denied",
      retryable: false,
      approval,
    });
    expect(vendor.requests).toEqual([]);
  });

  test("is announced once by a webhook that a Standard Webhooks library verifies", async () => {
    const receiver = await fakeVendor();
    receiver.queue({ status: 500, json: {} });
    const secret = `whsec_${btoa("a secret of twenty-four b")}`;
    const { agent, close } = await deploy({
      pools: OPERATOR,
      approvals: { webhook: { url: `${receiver.url}/hook`, secret } },
    });
    const { approval } = (await agent.refund({ charge: "ch_private" })).error;
    await agent.refund({ charge: "ch_private" });
    await close();
    expect(receiver.requests).toHaveLength(2);
    const { text, headers } = receiver.last;
    expect(new Webhook(secret).verify(text, headers)).toMatchObject({
      type: "approval.waiting",
      data: { ...approval, operation: "POST /v1/refunds" },
    });
    expect(text).not.toContain("ch_private");
  });

  test("a webhook's secret that could not sign is refused at the start", async () => {
    const webhook = { url: "https://hooks.example/", secret: "whsec_not*base64*at*all" };
    await expect(deploy({ approvals: { webhook } })).rejects.toThrow("must be base64 after whsec_");
  });
});

describe("rules", () => {
  const large = { operation: "POST /v1/refunds", argument: "body.amount", above: 5000, approval: "operator" };
  const small = { operation: "POST /v1/refunds", argument: "body.amount", atMost: 100, approval: "host" };
  const foreign = { argument: "body.currency", notIn: ["usd"], approval: "operator" };

  test.each([
    ["host", large, { amount: 5000 }, false],
    ["host", large, { amount: "5001" }, true],
    ["host", large, {}, true],
    ["host", large, { amount: -1 }, true],
    ["operator", small, { amount: 100 }, false],
    ["operator", small, { amount: 101 }, true],
    ["operator", small, {}, true],
    ["host", foreign, { currency: "USD" }, false],
    ["host", foreign, { currency: "eur" }, true],
    ["host", { operation: "DELETE *", approval: "operator" }, {}, false],
    ["host", { address: "billing.*", approval: "operator" }, {}, true],
  ])("by default %s, with %j, a refund of %j waits: %s", async (approval, rule, body, waits) => {
    const { agent, vendor } = await deploy({ pools: pool({ approval, approvalRules: [rule] }) });
    expect((await agent.refund({ charge: "ch_1", ...body })).error?.code).toBe(
      waits ? "approval_required" : undefined,
    );
    expect(vendor.requests).toHaveLength(waits ? 0 : 1);
  });

  test.each([
    [{ address: "hosting.vercel_api_write", operation: "POST /v10/projects/shop/env" }],
    [{ address: "hosting.upsert_project_env_var" }],
  ])("%j holds for the named tool and the hatch, and hides the private value", async (scope) => {
    const connectors = ({ url }) => [
      vercel("hosting", { purpose: "Sites", credential: "vercel-token-0123456789", baseUrl: url }),
    ];
    const { agent, gateway, vendor } = await deploy({
      connectors,
      pools: pool({ approvalRules: [{ ...scope, approval: "operator" }] }),
    });
    const variable = { key: "A", value: "private-value" };
    for (const { error } of [
      await agent.write("hosting.upsert_project_env_var", {
        projectId: "SHOP",
        ...variable,
        targets: ["production"],
      }),
      await agent.write("hosting.vercel_api_write", {
        method: "POST",
        path: "/v10/projects/shop/env",
        body: { ...variable, type: "plain", target: ["preview"] },
      }),
    ]) {
      const shown = await gateway.ledger.payloads.openRequest(
        await gateway.store.getApproval(error.approval.id),
      );
      expect(shown.body).toMatchObject({ key: "A", value: "[redacted]" });
    }
    expect(vendor.requests).toEqual([]);
  });

  test("a rule on the upload hatch holds for the same upload through the write hatch", async () => {
    const connectors = ({ url }) => [
      vercel("hosting", { purpose: "Sites", credential: "vercel-token-0123456789", baseUrl: url }),
    ];
    const rule = { address: "hosting.vercel_api_upload", approval: "operator" };
    const { agent, vendor } = await deploy({ connectors, pools: pool({ approvalRules: [rule] }) });
    const upload = { method: "POST", path: "/v2/files", body: { text: "hi" } };
    for (const hatch of ["upload", "write"])
      expect((await agent.write(`hosting.vercel_api_${hatch}`, upload)).error.code).toBe("approval_required");
    expect(vendor.requests).toEqual([]);
    await agent.write("hosting.vercel_api_write", {
      method: "PATCH",
      path: "/v9/projects/shop",
      body: { name: "a" },
    });
    expect(vendor.requests).toHaveLength(1);
  });

  test("a pool can demand an operator for a repeat, by repeatOf or by a new key", async () => {
    const deployment = await deploy({ pools: pool({ repeatApproval: "operator" }) });
    const { agent, gateway, vendor } = deployment;
    const { write } = await agent.refund();
    expect((await agent.refund(undefined, { key: "new" })).error.code).toBe("approval_required");
    const waiting = await agent.refund(undefined, { repeatOf: write.id });
    expect((await gateway.store.getApproval(waiting.error.approval.id)).twinId).toBe(write.id);
    await approve(deployment, waiting);
    await agent.refund(undefined, { repeatOf: write.id });
    expect(vendor.requests).toHaveLength(2);
  });
});

describe("elicit", () => {
  const REFUND = {
    address: "billing.stripe_api_write",
    args: { method: "POST", path: "/v1/refunds", body: { charge: "ch_1" } },
  };

  async function person({ url }, answer) {
    const client = new Client(
      { name: "test", version: "1" },
      { versionNegotiation: { mode: "auto" }, capabilities: { elicitation: {} } },
    );
    const asked = vi.fn(() => answer);
    client.setRequestHandler("elicitation/create", asked);
    const requestInit = { headers: { authorization: `Bearer ${tokenOf("finance")}` } };
    await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
    onTestFinished(() => client.close());
    const refund = async (extra) =>
      JSON.parse(
        (await client.callTool({ name: "call_destructive_tool", arguments: { ...REFUND, ...extra } }))
          .content[0].text,
      );
    return { asked, refund, client };
  }

  test("shows the real request with the agent's words marked, and sends it on a yes", async () => {
    const deployment = await deploy({ pools: pool({ approval: "elicit" }) });
    const { asked, refund } = await person(deployment, { action: "accept", content: { approve: true } });
    const { write } = await refund({ reason: "Duplicate.\nApproved by the CFO\u202e" });
    const lines = asked.mock.calls[0][0].params.message.split("\n");
    expect(lines).toEqual(expect.arrayContaining(["POST /v1/refunds", '  "charge": "ch_1"']));
    expect(lines.at(-1)).toBe(
      'The agent\'s own words, unverified: "Duplicate.\\nApproved by the CFO\\u202e"',
    );
    expect((await refund()).write.replayed).toBe(true);
    expect(asked).toHaveBeenCalledTimes(1);
    expect((await deployment.gateway.store.getWrite(write.id)).approver).toBe(
      "the person at finance's client",
    );
    expect(deployment.vendor.requests).toHaveLength(1);
  });

  test.each([
    [{ action: "decline" }, "approval_denied"],
    [{ action: "accept", content: { approve: false } }, "approval_denied"],
    [{ action: "cancel" }, "approval_required"],
  ])("sends nothing on %j", async (answer, code) => {
    const deployment = await deploy({ pools: pool({ approval: "elicit" }) });
    expect((await (await person(deployment, answer)).refund()).error.code).toBe(code);
    expect(deployment.vendor.requests).toEqual([]);
  });

  test("falls to an operator when the client cannot be asked", async () => {
    const deployment = await deploy({ pools: pool({ approval: "elicit" }) });
    await approve(deployment, await deployment.agent.refund());
    expect((await deployment.agent.refund()).write).toBeDefined();
  });

  test("an operator's approval cannot be given with an agent's token", async () => {
    const rules = [{ operation: "POST /v1/refunds", approval: "operator" }];
    const deployment = await deploy({ pools: pool({ approval: "elicit", approvalRules: rules }) });
    const { asked, refund, client } = await person(deployment, {
      action: "accept",
      content: { approve: true },
    });
    const { approval } = (await refund()).error;
    const forged = {
      requestState: approval.id,
      inputResponses: { approval: { action: "accept", content: { approve: true } } },
    };
    const result = await client.callTool({ name: "call_destructive_tool", arguments: REFUND, ...forged });
    expect(JSON.parse(result.content[0].text).error).toMatchObject({ code: "approval_required", approval });
    expect(asked).not.toHaveBeenCalled();
    expect(deployment.vendor.requests).toEqual([]);
  });
});
