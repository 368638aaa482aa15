import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { stripe } from "@connecta/stripe";
import { describe, expect, test, vi } from "vitest";
import { billingOptions, deploy, fakeVendor, hold } from "./support.ts";

const keysOf = (vendor) => vendor.requests.map(({ headers }) => headers["idempotency-key"]);

describe("a twin of a success", () => {
  test("is replayed, with a sentence on how to send another", async () => {
    const { agent, vendor } = await deploy();
    const first = await agent.refund({ charge: "ch_1", amount: 5 });
    const second = await agent.refund('{"amount":"5","charge":"ch_1"}');
    expect(first).toEqual({
      data: { status: 200, data: { id: "obj_1" } },
      write: { id: expect.stringMatching(/^w_/) },
    });
    expect(second).toEqual({
      data: first.data,
      write: {
        id: first.write.id,
        replayed: true,
        note: expect.stringContaining(`repeatOf: "${first.write.id}"`),
      },
    });
    expect(vendor.requests).toHaveLength(1);
  });

  test("gets its own fields of the first result", async () => {
    const { agent, vendor } = await deploy();
    vendor.queue({ json: { id: "re_1", amount: 5 } });
    const args = { method: "POST", path: "/v1/refunds", body: { charge: "ch_1" } };
    expect((await agent.write("billing.stripe_api_write", { ...args, fields: ["id"] })).data.data).toEqual({
      id: "re_1",
    });
    expect(
      (await agent.write("billing.stripe_api_write", { ...args, fields: ["amount"] })).data.data,
    ).toEqual({ amount: 5 });
    expect(vendor.requests).toHaveLength(1);
  });

  test("is the same upload under a new boundary", async () => {
    const { agent, vendor } = await deploy();
    const file = { filename: "a.pdf", contentType: "application/pdf" };
    await agent.post("/v1/files", { purpose: "dispute_evidence", file: { ...file, text: "%PDF" } });
    expect(
      (
        await agent.post("/v1/files", {
          file: { ...file, base64: btoa("%PDF") },
          purpose: "dispute_evidence",
        })
      ).write.replayed,
    ).toBe(true);
    expect(vendor.requests).toHaveLength(1);
  });

  test("is not another body, connected account or connector", async () => {
    const connectors = (vendor) => ["billing", "other"].map((id) => stripe(id, billingOptions(vendor)));
    const { agent, vendor } = await deploy({ connectors });
    const args = { method: "POST", path: "/v1/refunds", body: { charge: "ch_1" } };
    await agent.write("billing.stripe_api_write", args);
    await agent.write("billing.stripe_api_write", { ...args, body: { charge: "ch_2" } });
    await agent.write("billing.stripe_api_write", { ...args, stripeAccount: "acct_2" });
    await agent.write("other.stripe_api_write", args);
    expect(vendor.requests).toHaveLength(4);
  });

  test("is found after a restart with a rotated credential, and across connectors of one account", async () => {
    const vendor = await fakeVendor();
    const before = await deploy({ vendor });
    const first = await before.agent.refund();
    await before.close();
    const rotated = billingOptions(vendor, {
      credential: `rk_${"test"}_rotated0123456789`,
      account: "billing",
    });
    const { agent } = await deploy({
      vendor,
      directory: before.directory,
      connectors: () => [stripe("renamed", rotated)],
    });
    const again = await agent.write("renamed.stripe_api_write", {
      method: "POST",
      path: "/v1/refunds",
      body: { charge: "ch_1" },
    });
    expect(again.write).toMatchObject({ id: first.write.id, replayed: true });
    expect(vendor.requests).toHaveLength(1);
  });

  test("is sent once the configured window has passed", async () => {
    const { agent, vendor } = await deploy({ writes: { replayMinutes: 0.0002 } });
    await agent.refund();
    await vi.waitFor(async () => expect((await agent.refund()).write.replayed).toBeUndefined());
    expect(vendor.requests).toHaveLength(2);
  });

  test("is sent if the operation sets a state", async () => {
    const { agent, vendor } = await deploy();
    for (const active of [true, false, true]) await agent.post("/v1/products/prod_1", { active });
    expect(vendor.requests.map(({ text }) => text)).toEqual(["active=true", "active=false", "active=true"]);
  });

  test("by another caller is a conflict that names the write and shows no result", async () => {
    const { agent, as, vendor } = await deploy();
    const { write } = await agent.refund();
    const bob = await as("bob");
    const { error } = await bob.refund();
    expect(error).toMatchObject({ code: "conflict", message: expect.stringContaining(write.id) });
    expect(error.message).not.toContain("obj_1");
    expect((await bob.refund(undefined, { repeatOf: write.id })).data.data).toEqual({ id: "obj_2" });
    expect(vendor.requests).toHaveLength(2);
  });
});

describe("a twin of a write in flight", () => {
  test("waits and shares its result, also from another process's gateway", async () => {
    const { agent, vendor, directory } = await deploy();
    const replica = await deploy({ vendor, directory });
    const held = hold(vendor);
    const calls = [agent, replica.agent].flatMap((each) => Array.from({ length: 5 }, () => each.refund()));
    await held.arrived;
    held.answer({ json: { id: "re_1" } });
    const replies = await Promise.all(calls);
    expect(new Set(replies.map(({ data, write }) => `${data.data.id} ${write.id}`)).size).toBe(1);
    expect(replies.filter(({ write }) => !write.replayed)).toHaveLength(1);
    expect(vendor.requests).toHaveLength(1);
  });

  test("gets the result although the first caller timed out and hung up", async () => {
    const { agent, as, vendor } = await deploy();
    const held = hold(vendor);
    const leaving = new AbortController();
    const abandoned = agent.refund(undefined, {}, { signal: leaving.signal }).catch(() => "left");
    await held.arrived;
    leaving.abort();
    await agent.client.close();
    expect(await abandoned).toBe("left");
    const retry = (await as("alice")).refund();
    held.answer({ json: { id: "re_1" } });
    expect(await retry).toMatchObject({ data: { data: { id: "re_1" } }, write: { replayed: true } });
    expect(vendor.requests).toHaveLength(1);
  });

  test("answers in_progress at the answer limit, and the same call picks it up", async () => {
    const { agent, vendor } = await deploy({ limits: { answerMs: 150 } });
    const held = hold(vendor);
    expect((await agent.refund()).error).toMatchObject({ code: "in_progress", retryable: true });
    await held.arrived;
    expect((await agent.refund()).error.code).toBe("in_progress");
    held.answer({ json: { id: "re_1" } });
    await vi.waitFor(async () => expect((await agent.refund()).data.data.id).toBe("re_1"));
    expect(vendor.requests).toHaveLength(1);
  });
});

describe("a write that surely did not happen blocks nothing", () => {
  test("after the vendor's refusal", async () => {
    const { agent, vendor } = await deploy();
    vendor.queue({ status: 402, json: { error: { message: "Declined" } } });
    expect((await agent.refund()).error.code).toBe("connector_call_failed");
    expect((await agent.refund()).write.replayed).toBeUndefined();
    expect(new Set(keysOf(vendor)).size).toBe(2);
  });

  test("after a refused connection", async () => {
    const closed = createServer().listen(0, "127.0.0.1");
    await new Promise((resolve) => closed.once("listening", resolve));
    const url = `http://127.0.0.1:${closed.address().port}`;
    await new Promise((resolve) => closed.close(resolve));
    const { agent, gateway } = await deploy({
      connectors: () => [stripe("billing", billingOptions({ url }))],
    });
    for (const _attempt of [1, 2])
      expect((await agent.refund()).error).toMatchObject({ code: "unavailable", retryable: true });
    expect((await gateway.store.listWrites({ limit: 9 })).map(({ state }) => state)).toEqual([
      "failed",
      "failed",
    ]);
  });
});

describe("an unknown write", () => {
  test.each([
    ["a 503", { status: 503, json: {} }],
    ["a dropped socket", { fault: "drop" }],
    ["no answer by the deadline", { fault: "hang" }],
    ["garbage", { headers: { "content-type": "application/json" }, body: "<html>" }],
  ])("after %s is never sent again, and says how to check", async (_name, reply) => {
    const connectors = (vendor) => [
      stripe("billing", billingOptions(vendor, { timeoutMs: reply.fault === "hang" ? 500 : undefined })),
    ];
    const { agent, as, vendor } = await deploy({ connectors, writes: { replayMinutes: 0.00001 } });
    vendor.queue(reply);
    const { error } = await agent.refund();
    expect(error).toMatchObject({
      code: "write_outcome_unknown",
      retryable: false,
      uncertainCall: { id: expect.stringMatching(/^w_/) },
    });
    expect(error.message).toContain('call_tool billing.stripe_api_read {"path":"/v1/refunds"}');
    for (const twin of [
      agent.refund(),
      agent.refund(undefined, { key: "new" }),
      (await as("bob")).refund(),
    ]) {
      expect((await twin).error).toMatchObject({
        code: "write_outcome_unknown",
        uncertainCall: error.uncertainCall,
      });
    }
    expect(vendor.requests).toHaveLength(1);
  });

  test("keeps the vendor's request id, for asking the vendor about it", async () => {
    const { agent, vendor, gateway } = await deploy();
    vendor.queue({ status: 500, headers: { "request-id": "req_lost" }, json: {} });
    const { id } = (await agent.refund()).error.uncertainCall;
    expect((await gateway.store.getWrite(id)).vendorRequestId).toBe("req_lost");
  });

  test("on a record is settled by reading that record", async () => {
    const { agent, vendor } = await deploy();
    vendor.queue({ fault: "drop" });
    expect((await agent.post("/v1/charges/ch_1/capture")).error.message).toContain(
      '{"path":"/v1/charges/ch_1"}',
    );
  });

  test("is repeated with its first idempotency key, once", async () => {
    const { agent, vendor } = await deploy();
    vendor.queue({ fault: "drop" });
    const { id } = (await agent.refund()).error.uncertainCall;
    const repeat = await agent.refund(undefined, { repeatOf: id });
    expect(repeat.write.id).not.toBe(id);
    expect((await agent.refund(undefined, { repeatOf: id })).write).toMatchObject({
      id: repeat.write.id,
      replayed: true,
    });
    expect((await agent.refund()).write).toMatchObject({ id: repeat.write.id, replayed: true });
    expect(keysOf(vendor)).toEqual([id, id]);
  });

  test.each([
    ["failed", 2, (reply) => reply.write.id],
    ["succeeded", 1, (reply) => reply.error.message.match(/already happened/)],
  ])("that an operator resolves as %s leaves %i requests in all", async (state, requests, check) => {
    const { agent, vendor, gateway } = await deploy();
    vendor.queue({ fault: "drop" });
    const { id } = (await agent.refund()).error.uncertainCall;
    await gateway.store.resolveWrite(id, state, "operator");
    expect(check(await agent.refund())).toBeTruthy();
    expect(vendor.requests).toHaveLength(requests);
  });
});

describe("repeatOf", () => {
  test("sends a success again under a new idempotency key, and a repeat can itself be repeated", async () => {
    const { agent, vendor } = await deploy();
    const first = await agent.refund();
    const second = await agent.refund(undefined, { repeatOf: first.write.id });
    await agent.refund(undefined, { repeatOf: first.write.id });
    await agent.refund(undefined, { repeatOf: second.write.id });
    expect(new Set(keysOf(vendor)).size).toBe(3);
    expect(vendor.requests).toHaveLength(3);
  });

  test("must name a write of the same request", async () => {
    const { agent, vendor } = await deploy();
    const { write } = await agent.refund();
    for (const repeatOf of [write.id, "w_nothing"])
      expect((await agent.refund({ charge: "ch_2" }, { repeatOf })).error.code).toBe("invalid_args");
    expect(vendor.requests).toHaveLength(1);
  });
});

describe("key", () => {
  test("replays past the window, sends when new, and is refused with another request", async () => {
    const { agent, vendor } = await deploy({ writes: { replayMinutes: 0.00001 } });
    const first = await agent.refund(undefined, { key: "a" });
    expect((await agent.refund(undefined, { key: "b" })).write.replayed).toBeUndefined();
    expect((await agent.refund({ charge: "ch_2" }, { key: "a" })).error).toMatchObject({
      code: "conflict",
      message: expect.stringContaining(first.write.id),
    });
    expect(await agent.refund(undefined, { key: "a" })).toMatchObject({
      data: first.data,
      write: { id: first.write.id, replayed: true },
    });
    expect(vendor.requests).toHaveLength(2);
  });

  test("belongs to its caller", async () => {
    const { agent, as, vendor } = await deploy();
    await agent.refund(undefined, { key: "a" });
    expect((await (await as("bob")).refund({ charge: "ch_2" }, { key: "a" })).data.data).toEqual({
      id: "obj_2",
    });
    expect(vendor.requests).toHaveLength(2);
  });

  test("when new, waits for a twin in flight and is not sent if that turns out unknown", async () => {
    const { agent, vendor } = await deploy();
    const held = hold(vendor);
    const first = agent.refund(undefined, { key: "a" });
    await held.arrived;
    const second = agent.refund(undefined, { key: "b" });
    held.answer({ fault: "drop" });
    expect((await second).error.uncertainCall).toEqual((await first).error.uncertainCall);
    expect(vendor.requests).toHaveLength(1);
  });
});

describe("the store", () => {
  test("when locked refuses writes unsent, and holds up no read", async () => {
    const { agent, vendor, directory } = await deploy();
    const other = new DatabaseSync(join(directory, "store.db"), { timeout: 5000 });
    other.exec("BEGIN IMMEDIATE");
    const order = [];
    const writing = agent.refund().finally(() => order.push("write"));
    await agent.get("/v1/balance").finally(() => order.push("read"));
    expect((await writing).error).toMatchObject({
      code: "unavailable",
      message: expect.stringMatching(/holds its lock\. Nothing was sent/),
    });
    expect(order).toEqual(["read", "write"]);
    expect(vendor.requests.map(({ method }) => method)).toEqual(["GET"]);
    other.close();
    expect((await agent.refund()).write.id).toBeDefined();
  });

  test("that fails after the send still lets the caller have the result, and no twin is sent", async () => {
    const { agent, vendor, gateway, logged } = await deploy({ limits: { answerMs: 1000 } });
    vi.spyOn(gateway.store, "settle").mockRejectedValueOnce(new Error("the disk is full"));
    expect((await agent.refund()).data.data).toEqual({ id: "obj_1" });
    expect((await agent.refund()).error.code).toMatch(/^(in_progress|write_outcome_unknown)$/);
    expect(logged.join()).toContain("could not be recorded");
    expect(vendor.requests).toHaveLength(1);
  });

  test("holds no argument, result or credential in the clear", async () => {
    const { agent, vendor, directory, gateway } = await deploy();
    vendor.queue(
      { json: { id: "re_result_canary" } },
      { json: { rows: "large_result_canary ".repeat(5000) } },
    );
    await agent.post(
      "/v1/customers/cus_path_canary",
      { name: "argument_canary" },
      { key: "key_canary", reason: "reason_canary" },
    );
    await agent.get("/v1/customers", { query: { email: "query_canary" } });
    await gateway.activity.close();
    const stored = readdirSync(directory)
      .map((name) => readFileSync(join(directory, name), "latin1"))
      .join();
    expect(stored).toContain("POST /v1/customers/{id}");
    expect(stored).not.toMatch(/_canary|sk_test|token-of/);
  });
});

test.each(["unknown", "failed"])(
  "a key whose write is %s is answered by the repeat that made up for it",
  async (state) => {
    const { agent, vendor, gateway } = await deploy();
    vendor.queue({ fault: "drop" });
    const { id } = (await agent.refund(undefined, { key: "k" })).error.uncertainCall;
    const repeat = await agent.refund(undefined, { repeatOf: id });
    if (state === "failed") await gateway.store.resolveWrite(id, state, "ops");
    expect((await agent.refund(undefined, { key: "k" })).write).toMatchObject({
      id: repeat.write.id,
      replayed: true,
    });
    expect(vendor.requests).toHaveLength(2);
  },
);
