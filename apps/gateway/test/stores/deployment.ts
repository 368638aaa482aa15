import { stripe } from "@connecta/stripe";
import { FakeVendor } from "../../../../tooling/testkit/src/fake-vendor.ts";
import { agentAt } from "../../../demo/src/agent.ts";
import { createConnecta, fromVault, listen } from "../../src/index.ts";
import { gatewayOf } from "../../src/node/connecta.ts";

// The deployment that writes a store into this folder, and that later versions open it with.

export const CREDENTIAL = ["sk", "test", "keptInTheVault0123"].join("_");
export const CLERK = "token-of-the-clerk-0123456789";

/** What the test cannot find again by listing. */
export interface Written {
  at: number;
  token: string;
  refund: string;
  unknown: string;
  approval: string;
  plan: string;
  result: string;
}

export async function deployOn(store: string) {
  const vendor = await FakeVendor.start();
  const billing = fromVault(stripe, "billing", { purpose: "Billing", mode: "sandbox", baseUrl: vendor.url });
  const connecta = createConnecta({
    connectors: [billing],
    pools: {
      finance: { tools: ["billing.*"], budgets: { writesPerDay: 4 } },
      clerks: { tools: ["billing.*"], approval: "operator" },
    },
    auth: { tokens: [{ name: "clerk", token: CLERK, pool: "clerks" }] },
    store,
    key: "the-key-of-a-store-that-holds-nothing-real",
    log: () => {},
  });
  const listener = await listen(connecta, { port: 0 });

  // biome-ignore lint/suspicious/noExplicitAny: the fixture takes each id from where it must be
  const use = (token: string, name: string, args: object): Promise<any> =>
    agentAt(listener.url, token)(name, args);
  return {
    vendor,
    billing,
    gateway: await gatewayOf(connecta),
    use,
    refund: (token: string, charge: string) => use(token, "call_destructive_tool", refundOf(charge)),
    async close(): Promise<void> {
      await vendor.close();
      await listener.close();
    },
  };
}

export const refundOf = (charge: string) => ({
  address: "billing.stripe_api_write",
  args: { method: "POST", path: "/v1/refunds", body: { charge } },
});
