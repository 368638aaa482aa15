import { api, readTool } from "@connecta/kit";
import { stripe } from "@connecta/stripe";
import { vercel } from "@connecta/vercel";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import * as z from "zod";
import { billingOptions, deploy } from "./support.ts";

const search = async (agent, query, rest) => (await agent.use("search_tools", { query, ...rest })).data;
const paths = ({ items }) => items.map(({ address, args }) => args.path ?? address);

test("a named tool is listed in its operation's place, unless the pool lacks it", async () => {
  const { as } = await deploy({
    pools: { all: { tools: ["*"] }, hatch: { tools: ["billing.stripe_api_read"] } },
  });
  const all = paths(await search(await as("all"), "show our balance", { limit: 20 }));
  expect(all[0]).toBe("billing.get_balance_summary");
  expect(all).not.toContain("/v1/balance");
  expect(paths(await search(await as("hatch"), "show our balance"))[0]).toBe("/v1/balance");
});

test("a connector's id or purpose chooses between two of one provider", async () => {
  const { agent } = await deploy({
    connectors: (vendor) => [
      stripe("us", billingOptions(vendor, { purpose: "Retail shop" })),
      stripe("eu", billingOptions(vendor, { purpose: "Wholesale orders" })),
    ],
  });
  for (const query of ["list eu invoices", "list wholesale invoices"])
    expect((await search(agent, query)).items[0].address).toBe("eu.stripe_api_read");
});

test("only a connector with a hit shown loads its contracts", async () => {
  let connectors = [];
  const { agent } = await deploy({
    connectors: (vendor) => {
      connectors = [
        stripe("billing", billingOptions(vendor)),
        vercel("hosting", { purpose: "Our websites" }),
      ];
      return connectors;
    },
  });
  expect((await search(agent, "list stripe invoices")).items[0].signature).toContain("customer?");
  const [billing, hosting] = await Promise.all(connectors.map((connector) => connector.open()));
  expect(billing.session.index.schemas).toBeDefined();
  expect(() => hosting.session.index.schemas).toThrow();
});

test("wordy tools still give a reply under 500 tokens, and the pages miss none of them", async () => {
  const names = ["red", "green", "blue", "black", "white", "pink", "grey"].map(
    (color) => `list_${color}_widgets`,
  );
  const fields = Array.from({ length: 12 }, (_, index) => [
    `warehouseLocationCode${index}`,
    z.string().describe("A code."),
  ]);
  const tools = names.map((name) =>
    readTool({
      name,
      description: `List widgets ${"of some kind or other, ".repeat(6)}by code. It makes none.`,
      input: z.object(Object.fromEntries(fields)),
      output: z.object({}),
      run: async () => ({}),
    }),
  );
  const { agent } = await deploy({ connectors: () => [api("stock", { purpose: "Stock", tools })] });
  const seen = [];
  let cursor: string | undefined;
  do {
    const data = await search(agent, "list widgets", { cursor });
    expect(countTokens(JSON.stringify({ data }))).toBeLessThan(500);
    seen.push(...paths(data));
    cursor = data.page.nextCursor;
  } while (cursor);
  expect(seen).toEqual(names.map((name) => `stock.${name}`));
});
