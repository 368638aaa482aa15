import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openapi } from "@connecta/openapi";
import { stripe } from "@connecta/stripe";
import { expect, test } from "vitest";
import { billingOptions, deploy, project } from "./support.ts";

const spec = (url) => ({
  openapi: "3.1.0",
  servers: [{ url }],
  components: { securitySchemes: { key: { type: "apiKey", in: "query", name: "key" } } },
  paths: {
    "/users": { get: {}, post: { requestBody: { content: { "application/json": {} } } } },
    "/admin": { get: {} },
    "/flawed": { get: { parameters: 1 } },
  },
});
const connectors = (vendor) => [
  openapi("crm", { purpose: "Our CRM", spec: spec(vendor.url), credential: "crm-secret-key" }),
];

test("a description that cannot be read stops the command, at its entry and its own line", async () => {
  const { directory, run } = project({
    connectors: { crm: { provider: "openapi", purpose: "Our CRM", spec: "./crm.yaml" } },
    pools: { support: { tools: ["crm.crm_api_read"] } },
  });
  writeFileSync(join(directory, "crm.yaml"), "openapi: 3.1.0\npaths:\n\t/users: {}\n");
  const { code, stderr } = await run("serve", "--port", "0");
  expect(code).toBe(1);
  expect(stderr).toMatch(
    /connecta.config.json:6:\d+.*connectors.crm.spec cannot be used.*crm.yaml:3:1 is not valid YAML/s,
  );
});

test("an operation's own words come before another vendor's synonym", async () => {
  const paths = { "/contacts": { get: {}, post: { summary: "Create a contact" } } };
  const { agent } = await deploy({
    connectors: (vendor) => [
      stripe("billing", billingOptions(vendor)),
      openapi("crm", { purpose: "Our CRM", spec: { ...spec(vendor.url), paths } }),
    ],
  });
  const first = async (query) => (await agent.use("search_tools", { query })).data.items[0].args.path;
  expect([await first("create contact"), await first("create customer")]).toEqual([
    "/contacts",
    "/v1/customers",
  ]);
});

test("the log says where the credential goes and what was skipped, and a pool's grants hold", async () => {
  const pools = { support: { tools: [{ address: "crm.crm_api_read", operations: ["GET /users"] }] } };
  const { agent, vendor, logged } = await deploy({ connectors, pools });
  expect(logged).toEqual([
    expect.stringContaining(`crm: Requests and the credential go to ${vendor.url}`),
    expect.stringContaining("crm: Skipped GET /flawed"),
  ]);
  expect((await agent.read("crm.crm_api_read", { path: "/users" })).data.status).toBe(200);
  expect((await agent.read("crm.crm_api_read", { path: "/admin" })).error.code).toBe("invalid_args");
  expect(vendor.requests.map(({ url }) => url)).toEqual(["/users?key=crm-secret-key"]);
});

test("a write is sent once, and neither its password nor the key in its query comes back", async () => {
  const { agent, vendor, logged } = await deploy({ connectors });
  vendor.handle(({ url, text }) => ({ json: { said: `${url} ${text}` } }));
  const create = () =>
    agent.write("crm.crm_api_write", { method: "POST", path: "/users", body: { password: "correct-horse" } });
  const replies = [await create(), await create()];
  expect(replies[1].write.replayed).toBe(true);
  expect(vendor.requests.map(({ text }) => text)).toEqual(['{"password":"correct-horse"}']);
  expect(JSON.stringify([replies, logged])).not.toMatch(/correct-horse|crm-secret-key/);
});
