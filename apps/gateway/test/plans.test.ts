import { describe, expect, test } from "vitest";
import { sleep } from "../src/time.ts";
import { describeRequest } from "../src/writes/describe.ts";
import { billingOptions, deploy, fakeVendor, hold, project, tokenOf } from "./support.ts";

const stageRefund = (charge) =>
  `connecta.stage("billing.stripe_api_write", { method: "POST", path: "/v1/refunds", body: { charge: ${charge} } })`;
const refunds = (count) =>
  `await Promise.all(Array.from({ length: ${count} }, (_, n) => ${stageRefund('"ch_" + (n + 1)')}));`;
const stage = async (agent, code) => (await agent.use("execute_code", { code })).data.plan;
const run = (agent, plan, extra) => agent.use("call_destructive_tool", { plan: plan.id, ...extra });
const chargesOf = (vendor) => vendor.requests.map(({ text }) => text.replace("charge=ch_", "")).map(Number);
const statesOf = ({ data }) => data.writes.map(({ state }) => state);
const OPERATOR = { finance: { tools: ["*"], approval: "operator" } };

test("forty refunds are one program, one approval that shows them all, and one call", async () => {
  const { agent, vendor, gateway } = await deploy({ pools: OPERATOR });
  const plan = await stage(agent, refunds(40));
  expect(plan.writes).toHaveLength(40);
  const { approval } = (await run(agent, plan, { reason: "Duplicates" })).error;
  const lines = describeRequest(
    await gateway.ledger.payloads.openRequest(await gateway.store.getApproval(approval.id)),
  );
  expect(lines).toHaveLength(42);
  expect(lines[40]).toMatch(
    /^40\. POST \/v1\/refunds on billing \(Stripe \(sandbox\)\).* body: \{"charge":"ch_40"\}$/,
  );
  expect(vendor.requests).toEqual([]);

  await gateway.store.decideApproval(approval.id, "approved", "ops");
  const report = await run(agent, plan);
  expect(statesOf(report)).toEqual(Array(40).fill("succeeded"));
  expect(chargesOf(vendor)).toEqual(Array.from({ length: 40 }, (_, n) => n + 1));
  expect((await gateway.store.getWrite(report.data.writes[39].id)).approver).toBe("ops");
  expect((await agent.use("get_result", { id: report.more.id, fields: ["data.id"] })).data[39]).toEqual({
    data: { id: "obj_40" },
  });
  expect((await run(agent, plan)).data).toMatchObject({
    writes: report.data.writes,
    note: expect.stringContaining("Nothing new"),
  });
  expect(vendor.requests).toHaveLength(40);
});

test("an approval is for its one plan, and one strict step makes the whole plan wait", async () => {
  const approvalRules = [{ argument: "body.charge", in: ["ch_3"], approval: "operator" }];
  const { agent, vendor, gateway } = await deploy({ pools: { finance: { tools: ["*"], approvalRules } } });
  const [first, second] = [await stage(agent, refunds(3)), await stage(agent, refunds(3))];
  await gateway.store.decideApproval((await run(agent, first)).error.approval.id, "approved", "ops");
  expect((await run(agent, second)).error.code).toBe("approval_required");
  expect(vendor.requests).toEqual([]);
});

describe("staging", () => {
  test.each([
    [
      "a bad argument",
      `await connecta.stage("billing.stripe_api_write", { method: "POST", path: "/v1/refunds", body: { charg: "ch_1" } })`,
      /^Line 1: body\.charg .*"charge"/,
    ],
    [
      "the same write twice",
      `await ${stageRefund('"ch_1"')};\nawait ${stageRefund('"ch_1"')};`,
      /^Line 2: This write is already step 1/,
    ],
    ["a read", 'await connecta.stage("billing.get_balance_summary", {})', /is a read/],
  ])("refuses %s, and makes no plan", async (_name, code, message) => {
    const { agent } = await deploy();
    expect(await agent.use("execute_code", { code })).toEqual({
      error: expect.objectContaining({ code: "invalid_args", message: expect.stringMatching(message) }),
    });
  });

  test("sees through calls that were not awaited, and says if one failed", async () => {
    const { agent } = await deploy();
    const plan = await stage(
      agent,
      `["ch_1", "ch_2", {}].forEach((id) => ${stageRefund("id")}); return "ok";`,
    );
    expect(plan).toMatchObject({ writes: [{}, {}], next: expect.stringContaining("A stage call failed") });
  });
});

describe("a plan that stops", () => {
  test("at a failure reports each write, and goes on from there", async () => {
    const { agent, vendor } = await deploy();
    const plan = await stage(agent, refunds(3));
    vendor.queue({ json: {} }, { status: 400, json: {} });
    const stopped = await run(agent, plan);
    expect(stopped.error).toMatchObject({
      code: "invalid_args",
      message: expect.stringMatching(/^Step 2 of 3/),
    });
    expect(statesOf(stopped)).toEqual(["succeeded", "failed", "not_sent"]);
    expect(statesOf(await run(agent, plan))).toEqual(["succeeded", "succeeded", "succeeded"]);
    expect(chargesOf(vendor)).toEqual([1, 2, 2, 3]);
  });

  test.each([
    [
      "an operator says that it happened",
      ({ store }, id) => store.resolveWrite(id, "succeeded", "ops").then(() => ({})),
      [1, 2],
    ],
    [
      "an operator says that it did not",
      ({ store }, id) => store.resolveWrite(id, "failed", "ops").then(() => ({})),
      [1, 1, 2],
    ],
    ["the agent repeats it", async (_gateway, id) => ({ repeatOf: id }), [1, 1, 2]],
  ])("at an unknown write stays there until %s", async (_name, settle, charges) => {
    const { agent, vendor, gateway } = await deploy();
    const plan = await stage(agent, refunds(2));
    vendor.queue({ fault: "drop" });
    const { uncertainCall } = (await run(agent, plan)).error;
    expect(await run(agent, plan)).toMatchObject({
      error: { uncertainCall },
      data: { writes: [{ state: "unknown" }, { state: "not_sent" }] },
    });
    const extra = await settle(gateway, uncertainCall.id);
    for (const _call of [1, 2])
      expect(statesOf(await run(agent, plan, extra))).toEqual(["succeeded", "succeeded"]);
    expect(chargesOf(vendor)).toEqual(charges);
  });

  test("in a crash is taken up by another process, which sends nothing twice", async () => {
    const vendor = await fakeVendor();
    const auth = { tokens: [{ name: "alice", token: tokenOf("alice") }] };
    const { serve, run: command } = project({
      connectors: { billing: { provider: "stripe", ...billingOptions(vendor) } },
      auth,
    });
    const [doomed, survivor] = await Promise.all([serve(), serve()]);
    const [before, after] = [await doomed.as("alice"), await survivor.as("alice")];
    const plan = await stage(before, refunds(3));
    vendor.queue({ json: {} });
    const held = hold(vendor);
    run(before, plan).catch(() => {});
    await held.arrived;
    doomed.child.kill("SIGKILL");
    const stopped = await run(after, plan);
    expect(statesOf(stopped)).toEqual(["succeeded", "unknown", "not_sent"]);
    await command("writes", "resolve", stopped.error.uncertainCall.id, "succeeded");
    expect(statesOf(await run(after, plan))).toEqual(["succeeded", "succeeded", "succeeded"]);
    expect(chargesOf(vendor)).toEqual([1, 2, 3]);
  });
});

test("a plan has one runner at a time, across gateways", async () => {
  const { agent, vendor, directory } = await deploy();
  const replica = await deploy({ vendor, directory });
  const plan = await stage(agent, refunds(10));
  const reports = await Promise.all([agent, replica.agent, agent].map((each) => run(each, plan)));
  expect(reports.filter(({ data }) => data.note === undefined)).toHaveLength(1);
  expect(chargesOf(vendor)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

test("a twin sent before staging is told to the approver and sent; one sent since is replayed", async () => {
  const { agent, vendor, gateway } = await deploy({
    pools: { finance: { tools: ["*"], repeatApproval: "operator" } },
  });
  const { write } = await agent.refund({ charge: "ch_1" });
  const plan = await stage(agent, refunds(2));
  expect(plan.writes).toEqual([
    { request: "POST /v1/refunds", sentLately: write.id },
    { request: "POST /v1/refunds" },
  ]);
  await agent.refund({ charge: "ch_2" });
  const approval = await gateway.store.getApproval((await run(agent, plan)).error.approval.id);
  expect(describeRequest(await gateway.ledger.payloads.openRequest(approval))[1]).toContain(
    `AGAIN: the same write was sent lately, as ${write.id}`,
  );
  await gateway.store.decideApproval(approval.id, "approved", "ops");
  expect((await run(agent, plan)).data.writes.map(({ replayed }) => replayed)).toEqual([undefined, true]);
  expect(chargesOf(vendor)).toEqual([1, 2, 1]);
});

test("a plan is its caller's alone, expires, and is checked against the grants again", async () => {
  const vendor = await fakeVendor();
  const pools = (readOnly) => ({ finance: { tools: ["*"], readOnly }, other: { tools: ["*"] } });
  const first = await deploy({ vendor, pools: pools(false) });
  const plan = await stage(first.agent, refunds(1));
  expect((await run(await first.as("other"), plan)).error.code).toBe("not_found");
  const stricter = await deploy({
    vendor,
    directory: first.directory,
    pools: pools(true),
    limits: { planMinutes: 1e-9 },
  });
  expect((await run(stricter.agent, plan)).error.code).toBe("unknown_address");
  const other = await stricter.as("other");
  expect((await run(other, await stage(other, refunds(1)))).error.code).toBe("not_found");
  expect(vendor.requests).toEqual([]);
});

describe("a step whose twin", () => {
  const NO_WINDOW = { writes: { replayMinutes: 1e-9 } };

  test("was sent since staging is replayed, however long the plan has waited", async () => {
    const { agent, vendor } = await deploy(NO_WINDOW);
    const [first, second] = [await stage(agent, refunds(2)), await stage(agent, refunds(2))];
    await run(agent, first);
    await sleep(5);
    expect((await run(agent, second)).data.writes.map(({ replayed }) => replayed)).toEqual([true, true]);
    expect(chargesOf(vendor)).toEqual([1, 2]);
  });

  test("another caller has sent since staging is passed over, without its result", async () => {
    const { agent, vendor, as } = await deploy();
    const plan = await stage(agent, refunds(2));
    await (await as("bob")).refund();
    const report = await run(agent, plan);
    expect(report.data.writes.map(({ replayed }) => replayed)).toEqual([true, undefined]);
    expect((await agent.use("get_result", { id: report.more.id })).data[0]).toBeNull();
    expect(chargesOf(vendor)).toEqual([1, 2]);
  });

  test.each([
    ["succeeded", [1]],
    ["failed", [1, 1]],
  ])("was unknown at staging, and then %s, is sent only in the second case", async (state, charges) => {
    const { agent, vendor, gateway } = await deploy();
    vendor.queue({ fault: "drop" });
    const { id } = (await agent.refund()).error.uncertainCall;
    const plan = await stage(agent, refunds(1));
    await gateway.store.resolveWrite(id, state, "ops");
    expect(statesOf(await run(agent, plan))).toEqual(["succeeded"]);
    expect(chargesOf(vendor)).toEqual(charges);
    expect(plan.writes).toEqual([{ request: "POST /v1/refunds", unsettled: id }]);
  });

  test.each([
    ["its own", (agent, plan) => run(agent, plan)],
    ["another call's", (agent) => agent.refund()],
  ])("is %s unknown write, since repeated outside the plan, is done", async (_name, send) => {
    const { agent, vendor } = await deploy();
    const plan = await stage(agent, refunds(2));
    vendor.queue({ fault: "drop" });
    await agent.refund(undefined, { repeatOf: (await send(agent, plan)).error.uncertainCall.id });
    expect(statesOf(await run(agent, plan))).toEqual(["succeeded", "succeeded"]);
    expect(chargesOf(vendor)).toEqual([1, 1, 2]);
  });
});

test("the same call, repeatOf and all, takes a plan on past a later stop", async () => {
  const { agent, vendor } = await deploy();
  const plan = await stage(agent, refunds(2));
  vendor.queue({ fault: "drop" }, { json: {} }, { status: 400, json: {} });
  const repeatOf = (await run(agent, plan)).error.uncertainCall.id;
  expect(statesOf(await run(agent, plan, { repeatOf }))).toEqual(["succeeded", "failed"]);
  expect(statesOf(await run(agent, plan, { repeatOf }))).toEqual(["succeeded", "succeeded"]);
  expect(chargesOf(vendor)).toEqual([1, 1, 2, 2]);
});

test.each([
  ["NaN", "charge is NaN"],
  ["1 / 0", "charge is Infinity"],
  ["[].mistyped", "charge is undefined"],
  ['Promise.resolve("ch_1")', "charge is a promise"],
])("a program's argument of %s is refused, not staged as something else", async (value, message) => {
  const { agent } = await deploy();
  expect((await agent.use("execute_code", { code: `\nawait ${stageRefund(value)}` })).error).toMatchObject({
    code: "invalid_args",
    message: expect.stringContaining(`Line 2: ${message}`),
  });
  expect(await stage(agent, `${stageRefund(value)}; ${refunds(1)}`)).toMatchObject({
    writes: [{}],
    next: expect.stringContaining(message),
  });
});

test("a plan takes no args, and says how to change a step that the vendor refuses", async () => {
  const { agent, vendor } = await deploy();
  const plan = await stage(agent, refunds(1));
  expect((await run(agent, plan, { args: { body: { amount: 1 } } })).error.code).toBe("invalid_args");
  expect(vendor.requests).toEqual([]);
  vendor.queue({ status: 400, json: {} });
  expect((await run(agent, plan, { args: {} })).error.message).toContain("only the steps that are not done");
});
