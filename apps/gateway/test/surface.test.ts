import { stripe } from "@connecta/stripe";
import { vercel } from "@connecta/vercel";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, test } from "vitest";
import { directName } from "../src/tools/direct.ts";
import { expectStrictTool } from "./strict-hosts.ts";
import { billingOptions, deploy } from "./support.ts";

test("the seven tools and the instructions fit in 950 tokens, and a connector adds at most 20", async () => {
  const tokensWith = async (connectors) => {
    const { client } = (await deploy({ connectors })).agent;
    const { tools } = await client.listTools();
    expect(tools).toHaveLength(7);
    for (const tool of tools) expectStrictTool(tool);
    return countTokens(JSON.stringify(tools)) + countTokens(client.getInstructions());
  };
  const bare = await tokensWith(() => []);
  expect(bare).toBeLessThanOrEqual(950);
  const purpose = "Billing, refunds and disputes for all of our European customers, and much else besides";
  expect(
    (await tokensWith((vendor) => [stripe("billing_europe", billingOptions(vendor, { purpose }))])) - bare,
  ).toBeLessThanOrEqual(20);
});

describe("a direct pool", () => {
  const connectors = (vendor) => [
    stripe("billing", billingOptions(vendor)),
    vercel("hosting", { purpose: "Sites" }),
  ];
  const start = (tools) => deploy({ connectors, pools: { p: { tools, surface: "direct" } } });

  test("lists what it is granted, with true annotations", async () => {
    const { agent } = await start(["billing.get_*", "billing.stripe_api_write"]);
    const { tools } = await agent.client.listTools();
    expect(
      tools
        .filter(({ name }) => name.includes("__"))
        .map(({ name, annotations }) => [name, annotations.readOnlyHint]),
    ).toEqual([
      ["billing__stripe_api_write", false],
      ["billing__get_stripe_account_info", true],
      ["billing__get_balance_summary", true],
    ]);
    expect(tools.map(({ name }) => name)).not.toContain("call_tool");
    await expect(agent.use("hosting__list_teams", {})).rejects.toThrow("no such tool");
  });

  test("takes the same road", async () => {
    const { agent, vendor } = await start(["*"]);
    const refund = (extra) =>
      agent.use("billing__stripe_api_write", {
        method: "POST",
        path: "/v1/refunds",
        body: { charge: "ch_1" },
        ...extra,
      });
    vendor.queue({ fault: "drop" });
    const { error } = await refund();
    expect(error.message).toContain('Check with billing__stripe_api_read {"path"');
    expect((await refund()).error.uncertainCall).toEqual(error.uncertainCall);
    expect((await refund({ repeatOf: error.uncertainCall.id })).write).toBeDefined();
    expect((await agent.use("billing__stripe_api_read", { path: "/v1/refunds" })).data.status).toBe(200);
    expect(vendor.requests).toHaveLength(3);
  });

  test("is told of no tool that it does not list, and finds a schema by the listed name", async () => {
    const { agent } = await start(["*"]);
    const told = [await agent.use("skills", {}), await agent.use("skills", { name: "billing.nothing" })];
    expect(JSON.stringify(told)).not.toMatch(/execute_code|call_destructive_tool|search_tools/);
    expect(
      (await agent.use("skills", { name: "billing__get_balance_summary" })).data.inputSchema,
    ).toBeDefined();
  });

  test("keeps long names apart within 64 characters", () => {
    const names = ["one", "two"].map((last) => directName(`${"c".repeat(32)}.${"t".repeat(40)}_${last}`));
    expect(new Set(names).size).toBe(2);
    for (const name of names) expect(name).toMatch(/^[\w-]{64}$/);
  });
});

test("depth hidden in JSON text is refused by the limit's name", async () => {
  const { agent, logged } = await deploy();
  const { error } = await agent.read(
    "billing.stripe_api_read",
    `{"query":${"[".repeat(50_000)}${"]".repeat(50_000)}}`,
  );
  expect(error.message).toContain("limits.requestDepth");
  expect(logged).toEqual([]);
});
