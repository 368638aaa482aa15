import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ccb } from "@connecta/ccb";
import { stripe } from "@connecta/stripe";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { expect, test } from "vitest";
import { scripted, tool, wiki } from "../../../packages/remote-mcp/test/support.ts";
import { CONSOLE_ROUTES } from "../src/console/routes.ts";
import { HttpFront } from "../src/http/front.ts";
import { fromVault } from "../src/index.ts";
import { PATHS, RESOURCE_METADATA_PATH, SERVER_METADATA_PATH } from "../src/sign-in/addresses.ts";
import { linkTo, operatorAt, secretOf } from "./console-support.ts";
import { oauthVendor } from "./oauth-server.ts";
import { billingOptions, deploy, STRIPE_KEY, tokenOf } from "./support.ts";

const CANARY = ["sk", "test", "Canary7hQ2vXp9LmZ4rT8wK"].join("_");
const METRICS_TOKEN = "token-of-the-scraper-0123456789";
const PRIVATE = "ch_private";

/** A route that hands its paths on to a table of its own is walked through that table. */
const INNER_TABLES = {
  "/console*": [...CONSOLE_ROUTES.keys()].map((route) => route.split(" ")[1]),
  "/sign-in/*": Object.values(PATHS),
  "/.well-known/oauth-*": [RESOURCE_METADATA_PATH, SERVER_METADATA_PATH],
};
const everyPath = HttpFront.ROUTES.flatMap(({ path }) => INNER_TABLES[path] ?? path);

/** The status for a stranger, an agent, another pool's caller and an operator. */
const alike = (status) => [status, status, status, status];
const OPERATORS_ONLY = [401, 401, 401, 200];

async function start() {
  const [church, server] = [await oauthVendor(), await scripted()];
  const deployment = await deploy({
    connectors: (vendor) => [
      stripe("billing", billingOptions(vendor)),
      fromVault(stripe, "shop", billingOptions(vendor, { credential: undefined })),
      ccb("church", church.options),
      wiki({ url: server.url, pinCatalog: true }),
    ],
    pools: { finance: { tools: ["*"], approval: "operator" }, staff: { tools: ["wiki.*"] } },
    publicUrl: "http://127.0.0.1:7337",
    auth: {
      signIn: {},
      tokens: ["finance", "staff"].map((name) => ({ name, token: tokenOf(name), pool: name })),
    },
    telemetry: { metricsToken: METRICS_TOKEN },
  });
  const { agent, vendor, gateway } = deployment;
  const { ask } = await operatorAt(deployment, "setup");
  // A vendor that says back every credential it is sent, wherever it can.
  vendor.handle(({ method, headers: { authorization: echo } }) =>
    method === "POST"
      ? { status: 500, headers: { "request-id": echo }, json: { error: { message: echo } } }
      : { json: { id: echo, email: echo, business_profile: { name: echo }, note: PRIVATE } },
  );
  await ask("connectors/set-credential", { id: "shop", credential: CANARY });
  const refund = (amount) =>
    agent.write("shop.stripe_api_write", {
      method: "POST",
      path: "/v1/refunds",
      body: { charge: PRIVATE, amount },
    });
  await gateway.store.decideApproval((await refund(1)).error.approval.id, "approved", "setup");
  const unknown = (await refund(1)).error.uncertainCall.id;
  const waiting = (await refund(2)).error.approval.id;
  const callback = await church.consent(
    (await agent.use("authorize_connector", { connector: "church" })).data.url,
  );
  await fetch(new URL(callback.pathname + callback.search, deployment.url));
  await ask("connectors/test", { id: "wiki" });
  server.tools = [tool("search", { description: "Changed." }), tool("save")];
  const [{ digest }] = await ask("connectors/unaccepted", { id: "wiki" });
  const [session] = await gateway.store.listOperatorSessions();

  const get = (status, rest = "") => ({ method: "GET", rest, statuses: alike(status) });
  const api = (body = {}) => ({ body, statuses: OPERATORS_ONLY });
  const read = { address: "shop.stripe_api_read", args: { path: "/v1/account" } };
  const mcp = {
    body: { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "call_tool", arguments: read } },
    statuses: [401, 200, 200, 401],
  };
  const form = {
    body: "token=x&grant_type=refresh_token&refresh_token=x",
    type: "application/x-www-form-urlencoded",
  };
  const consoleApi = {
    // Whoever has a link may use it. Nothing else counts here.
    "sign-in": { body: { link: tokenOf("finance") }, statuses: alike(401) },
    status: api(),
    approvals: api({ id: waiting }),
    "approvals/decide": api({ id: waiting, decision: "approved" }),
    freeze: api({ frozen: true }),
    unknown: api(),
    "unknown/check": api({ id: unknown }),
    "unknown/resolve": api({ id: unknown, state: "failed" }),
    "connectors/set-credential": api({ id: "shop", credential: CANARY }),
    "connectors/test": api({ id: "shop" }),
    connectors: api(),
    "connectors/unaccepted": api({ id: "wiki" }),
    "connectors/accept": api({ id: "wiki", tools: [{ tool: "search", digest }] }),
    "connectors/connect": api({ id: "church" }),
    "connectors/disconnect": api({ id: "church", owner: "" }),
    "playground/search": api({ pool: "finance", query: "refund" }),
    "playground/read": api({ pool: "finance", address: read.address, args: JSON.stringify(read.args) }),
    "connectors/remove-credential": api({ id: "shop" }),
    activity: api({ range: "day" }),
    "activity/older": api({ range: "day", cursor: `${Date.now()}.1` }),
    "tokens/create": api({ name: "new", pool: "staff" }),
    "people/invite": api({ name: "ruth", pool: "staff" }),
    callers: api(),
    "tokens/revoke": api({ name: "new" }),
    "people/revoke": api(async () => ({ target: (await gateway.store.listInvitations())[0].id })),
    pools: api(),
    "pools/reach": api({ pool: "staff", connector: "wiki" }),
    operators: api(),
    "operators/end-session": api({ id: session.id }),
    "sign-out": api(),
  };
  const visits = {
    "/mcp": mcp,
    "/mcp/": mcp,
    "/health": get(200),
    "/metrics": get(401),
    "/oauth/callback/*": get(400, "church?state=x&code=x"),
    [RESOURCE_METADATA_PATH]: get(200),
    [SERVER_METADATA_PATH]: get(200),
    [PATHS.authorize]: get(400),
    [PATHS.token]: { ...form, statuses: alike(400) },
    [PATHS.revoke]: { ...form, statuses: alike(400) },
    [PATHS.register]: { body: {}, statuses: alike(400) },
    [PATHS.callback]: get(400, "?state=x&code=x"),
    [PATHS.console]: get(404),
    [PATHS.consent]: get(400, "x"),
    [PATHS.invitation]: get(410, secretOf(await linkTo(deployment))),
    "/console": get(200),
    "/console/": get(308),
    "/console/app.js": get(200),
    "/console/app.css": get(200),
    "/console/icon.svg": get(200),
    ...Object.fromEntries(Object.entries(consoleApi).map(([name, visit]) => [`/console/api/${name}`, visit])),
  };
  return { ...deployment, visits, ids: [unknown, waiting] };
}

test("every route answers a stranger, an agent, another pool's caller and an operator as it should, and none shows a credential", async () => {
  const exporter = new InMemorySpanExporter();
  new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
  const deployment = await start();
  const { url, visits, ids, gateway, vendor, directory, logged } = deployment;
  expect(Object.keys(visits).sort(), "Say in this test who may use each route").toEqual(everyPath.toSorted());

  const operator = await operatorAt(deployment);
  const cookieName = operator.headers.cookie.split("=")[0];
  // An agent's token is offered in every place where an operator's secret goes.
  const withToken = (token) => ({
    authorization: `Bearer ${token}`,
    cookie: `${cookieName}=${token}`,
    "x-console-key": token,
  });
  const visitors = {
    stranger: {},
    agent: withToken(tokenOf("finance")),
    other: withToken(tokenOf("staff")),
    operator: operator.headers,
  };
  const heard = { stranger: [], agent: [], other: [], operator: [] };
  const statuses = {};
  for (const [path, { method = "POST", rest = "", body, type = "application/json" }] of Object.entries(
    visits,
  )) {
    const given = typeof body === "function" ? await body() : body;
    statuses[path] = [];
    for (const [who, headers] of Object.entries(visitors)) {
      const response = await fetch(new URL(path.replace("*", "") + rest, url), {
        method,
        redirect: "manual",
        headers: { ...headers, "content-type": type, accept: "application/json" },
        body: typeof given === "object" ? JSON.stringify(given) : given,
      });
      statuses[path].push(response.status);
      heard[who].push(JSON.stringify([...response.headers]), await response.text());
    }
  }
  expect(statuses).toEqual(
    Object.fromEntries(Object.entries(visits).map(([path, visit]) => [path, visit.statuses])),
  );

  const all = (who) => heard[who].join("\n");
  for (const fact of [PRIVATE, ...ids]) {
    expect(all("operator")).toContain(fact);
    expect(all("stranger") + all("other")).not.toContain(fact);
  }
  expect(all("agent")).toContain(PRIVATE);
  expect(all("other")).toContain("unknown_address");
  const actors = (await gateway.store.listOperatorActions(100)).map((action) => action.operator);
  expect(new Set(actors)).toEqual(new Set(["setup", "ana"]));

  const metrics = await fetch(new URL("/metrics", url), {
    headers: { authorization: `Bearer ${METRICS_TOKEN}` },
  });
  const shown = [...Object.values(heard).flat(), await metrics.text()];
  const files = () => readdirSync(directory).map((name) => readFileSync(join(directory, name), "latin1"));
  const whileOpen = files();
  await deployment.close();
  const spans = JSON.stringify(
    exporter
      .getFinishedSpans()
      .map(({ name, attributes, events, status }) => [name, attributes, events, status]),
  );
  for (const name of ["shop.stripe_api_write", "console:ana"]) expect(spans).toContain(name);
  expect(spans + logged.join()).not.toContain(PRIVATE);
  const everything = [...shown, spans, ...logged, ...whileOpen, ...files()].join("\n");
  expect(vendor.last.headers.authorization).toBe(`Bearer ${CANARY}`);
  expect(all("operator")).toContain("Bearer [redacted]");
  const sessionHalves = [operator.headers.cookie.split("=")[1], operator.headers["x-console-key"]];
  for (const secret of [CANARY, STRIPE_KEY, METRICS_TOKEN, tokenOf("finance"), ...sessionHalves])
    for (const encoding of ["latin1", "base64url", "hex"])
      expect(everything.includes(Buffer.from(secret).toString(encoding)), `${secret} as ${encoding}`).toBe(
        false,
      );
});
