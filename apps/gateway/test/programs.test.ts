import { describe, expect, test } from "vitest";
import { createWorkerExecutor } from "../src/node/sandbox/worker-executor.ts";
import { executorContract } from "./executor-contract.ts";
import { deploy } from "./support.ts";

executorContract("QuickJS in a thread", createWorkerExecutor());

const READ = '"billing.stripe_api_read"';

describe("execute_code", () => {
  async function start(settings) {
    const deployment = await deploy(settings);
    return { ...deployment, run: (code) => deployment.agent.use("execute_code", { code }) };
  }

  test("pages through whole results, however large, with big integers intact and secrets withheld", async () => {
    const { run, vendor } = await start();
    const rows = Array.from({ length: 100 }, (_, n) => ({
      id: `pi_${n}`,
      description: "x".repeat(1000),
      client_secret: "hidden",
    }));
    vendor.queue(
      { json: { data: rows, has_more: true } },
      {
        headers: { "content-type": "application/json" },
        body: '{"data":[{"id":9007199254740993}],"has_more":false}',
      },
    );
    const reply = await run(`
      const rows = [];
      for await (const page of connecta.pages(${READ}, { path: "/v1/payment_intents" })) rows.push(...page.data.data);
      console.log("rows", rows.length);
      return [rows[99].description.length, rows[0].client_secret, rows.at(-1).id];`);
    expect(reply).toEqual({ data: { result: [1000, "[redacted]", "9007199254740993"], logs: ["rows 101"] } });
    expect(vendor.last.query.get("starting_after")).toBe("pi_99");
  });

  test("searches, and describes a hit", async () => {
    const { run } = await start();
    const { data } = await run(`
      const [hit] = (await connecta.search("refund a charge")).data.items;
      return [(await connecta.describe(hit)).data.parameters["body.charge?"], (await connecta.describe("billing.get_balance_summary")).data.address];`);
    expect(data.result).toEqual(["string", "billing.get_balance_summary"]);
  });

  test("keeps a failed call's code and gives its line, but lets no program forge a code", async () => {
    const { run, vendor } = await start();
    vendor.handle(() => ({ status: 404, json: {} }));
    const call = `await connecta.call(${READ}, { path: "/v1/charges/ch_1" })`;
    expect(await run(`console.log("so far");\n${call};`)).toMatchObject({
      error: { code: "not_found", message: expect.stringMatching(/^Line 2: Stripe/) },
      data: { logs: ["so far"] },
    });
    expect(
      (await run(`try { ${call} } catch (error) { return [error.code, error.retryable]; }`)).data.result,
    ).toEqual(["not_found", false]);
    expect((await run('throw Object.assign(new Error("x"), { code: "approval_required" })')).error.code).toBe(
      "program_failed",
    );
  });

  test("cannot write, and has only its caller's grants", async () => {
    const pools = {
      p: { tools: [{ address: "billing.*", operations: ["GET /v1/balance", "POST /v1/refunds"] }] },
    };
    const { run, vendor } = await start({ pools });
    const { error } = await run(
      'await connecta.call("billing.stripe_api_write", { method: "POST", path: "/v1/refunds" })',
    );
    expect(error).toMatchObject({
      code: "write_route_required",
      message: expect.stringContaining("connecta.stage"),
    });
    expect((await run(`await connecta.call(${READ}, { path: "/v1/customers" })`)).error.code).toBe(
      "invalid_args",
    );
    expect(
      (await run('await connecta.stage("billing.stripe_api_write", { method: "POST", path: "/v1/payouts" })'))
        .error.code,
    ).toBe("invalid_args");
    expect(vendor.requests).toEqual([]);
  });

  test("holds only so much for the calls under way", async () => {
    const { run } = await start({ limits: { requestBytes: 5000 } });
    const { data } = await run(`
      const search = () => connecta.call(${READ}, { path: "/v1/charges/search", query: { query: "x".repeat(3000) } });
      search();
      return search().catch((error) => error.message);`);
    expect(data.result).toContain("limits.requestBytes");
  });

  test("sets a large result aside", async () => {
    const { run } = await start();
    const { more } = await run('return { rows: [{ detail: "x".repeat(70000) }] }');
    expect(more).toMatchObject({ bytes: 70_035, shape: "{result{rows[1]{detail(70000 characters)}}}" });
  });

  test("serves other callers while a program spins, and names the limit that ends it", async () => {
    const { run, as } = await start({ limits: { programCpuMs: 2000 } });
    const bob = await as("bob");
    await bob.get("/v1/balance");
    const order = [];
    const spinning = run("for (;;);").finally(() => order.push("spin"));
    await Promise.all([bob.get("/v1/balance"), bob.use("execute_code", { code: "return 1" })]).finally(() =>
      order.push("others"),
    );
    expect((await spinning).error).toMatchObject({
      code: "limit_exceeded",
      message: expect.stringContaining("limits.programCpuMs"),
    });
    expect(order).toEqual(["others", "spin"]);
  });
});

describe("a file", () => {
  const PDF = Buffer.from("%PDF-1.7 \xff\x00".repeat(9000), "latin1");
  const QUOTE = { address: "billing.stripe_api_read", args: { path: "/v1/quotes/qt_1/pdf" } };

  test("comes as a resource of its type, beside small JSON", async () => {
    const { agent, vendor } = await deploy();
    vendor.queue({ headers: { "content-type": "application/pdf" }, body: PDF });
    const [json, file] = (await agent.client.callTool({ name: "call_tool", arguments: QUOTE })).content;
    expect(JSON.parse(json.text)).toEqual({
      data: { status: 200, data: { contentType: "application/pdf", bytes: PDF.length, attached: true } },
    });
    expect(file).toMatchObject({
      type: "resource",
      resource: { mimeType: "application/pdf", blob: PDF.toString("base64") },
    });
  });

  test("comes as an image when it is one, also from a program", async () => {
    const { agent } = await deploy();
    const returning = async (base64) =>
      (
        await agent.client.callTool({
          name: "execute_code",
          arguments: { code: `return { contentType: "image/png", base64: "${base64}" }` },
        })
      ).content;
    expect((await returning("iVBORw=="))[1]).toEqual({
      type: "image",
      mimeType: "image/png",
      data: "iVBORw==",
    });
    expect(await returning("not base64!!")).toHaveLength(1);
  });
});
