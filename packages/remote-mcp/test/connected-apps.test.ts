import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createConnecta } from "../../../apps/gateway/src/index.ts";
import { gatewayOf } from "../../../apps/gateway/src/node/connecta.ts";
import { takeRoad } from "../../../apps/gateway/src/road.ts";
import { ChangingSecrets } from "../../../apps/gateway/src/vault/changing-secrets.ts";
import { createConnectedAppSession } from "../src/index.ts";
import { eventually, said, scratch, scripted, tool, wiki } from "./support.ts";

async function host(settings) {
  const server = await scripted();
  const connecta = createConnecta({
    connectors: [],
    store: join(scratch(), "store.db"),
    log() {},
    ...settings,
  });
  onTestFinished(() => connecta.close());
  const sessionOf = (identity, rest) =>
    createConnectedAppSession({ connecta, identity, select: () => true, ...rest });
  const app = (identity, rest) => ({
    appId: "notes",
    identity,
    server: { purpose: "Notes", url: server.url, classification: { reads: ["search"] } },
    ...rest,
  });
  return { server, connecta, sessionOf, app };
}

async function bound(session, binding) {
  await session.bind(binding);
  return Object.fromEntries((await session.tools()).map((one) => [one.address.split(".")[1], one]));
}

test("select is mandatory, and anything but true refuses before the server hears of it", async () => {
  const { sessionOf, app, server } = await host();
  expect(() => sessionOf("ruth", { select: undefined })).toThrow(/needs select/);
  for (const select of [
    () => {},
    () => false,
    () => "yes",
    async () => 1,
    () => Promise.reject(new Error("down")),
  ]) {
    const session = sessionOf("ruth", { select });
    await expect(session.bind(app("ruth"))).rejects.toThrow(/refused by select/);
    expect([session.list(), await session.tools()]).toEqual([[], []]);
  }
  expect(server.fake.requests).toEqual([]);
});

test("what select was shown is what runs, whatever becomes of the binding meanwhile", async () => {
  const { sessionOf, app } = await host();
  const other = await scripted();
  const binding = app("ruth", { tools: ["search"] });
  const session = sessionOf("ruth");
  const binds = session.bind(binding);
  binding.server.url = other.url;
  binding.tools.push("save");
  await binds;
  expect([(await session.tools()).map(({ address }) => address), other.fake.requests]).toEqual([
    ["notes.search"],
    [],
  ]);
});

test("a binding of another identity is refused, and each identity's token and writes stay its own", async () => {
  const { sessionOf, app, server } = await host();
  const tokens = new Map([
    ["ruth", "token-of-ruth"],
    ["boaz", "token-of-boaz"],
  ]);
  const token = (identity) => tokens.get(identity);
  await expect(sessionOf("ruth").bind(app("boaz", { token }))).rejects.toThrow(/another identity/);
  expect(server.fake.requests).toEqual([]);

  const ruth = await bound(sessionOf("ruth"), app("ruth", { token }));
  const boaz = await bound(sessionOf("boaz"), app("boaz", { token }));
  for (const { save } of [ruth, boaz, ruth]) await save.call({ page: 1 });
  tokens.set("ruth", "renewed-for-ruth");
  expect((await ruth.search.call({ echo: "renewed-for-ruth" })).data).toEqual(said('{"echo":"[redacted]"}'));
  expect(server.seen("tools/call").map(({ headers }) => headers.authorization)).toEqual(
    ["token-of-ruth", "token-of-boaz", "renewed-for-ruth"].map((one) => `Bearer ${one}`),
  );
  tokens.delete("boaz");
  expect((await boaz.search.call()).error.code).toBe("auth_required");
  expect(server.calls()).toHaveLength(3);
});

test("a listing holds no secret and asks no server", async () => {
  const { sessionOf, app, server } = await host();
  const session = sessionOf("ruth");
  await session.bind(
    app("ruth", { server: { purpose: "Notes", url: `${server.url}?key=Zq81LmN4`, credential: "vT7xKp2w" } }),
  );
  server.fake.reset();
  expect(session.list()).toEqual([{ appId: "notes", title: "notes", transport: "http" }]);
  expect(JSON.stringify(await session.tools())).not.toMatch(/Zq81|vT7x|127\.0/);
  expect(server.fake.requests).toEqual([]);
});

test("calls take the road: the pool's approvals and budgets, the ledger, the freeze and the activity record", async () => {
  const pools = {
    users: { tools: ["*"], approval: "operator", budgets: { callsPerMinute: 5 } },
    readers: { tools: ["*"], readOnly: true },
  };
  const { sessionOf, app, server, connecta } = await host({ pools });
  await expect(sessionOf("ruth").bind(app("ruth"))).rejects.toThrow(/pool is required/);
  expect(Object.keys(await bound(sessionOf("ruth", { pool: "readers" }), app("ruth")))).toEqual(["search"]);

  const { save, search } = await bound(sessionOf("ruth", { pool: "users" }), app("ruth"));
  const { store, callers } = await gatewayOf(connecta);
  expect(callers.local("other").pool.connectors).toEqual([]);
  await store.decideApproval((await save.call({ n: 1 })).error.approval.id, "approved", "olga");
  await save.call({ n: 1 });
  expect((await save.call({ n: 1 })).write.replayed).toBe(true);
  await store.setFrozen(true);
  expect((await save.call({ n: 2 })).error.message).toMatch(/frozen/);
  expect(await store.listWrites({ limit: 5 })).toMatchObject([
    { caller: "host:ruth", pool: "users", address: "notes.save" },
  ]);
  expect(server.calls()).toHaveLength(1);

  await search.call();
  const second = await bound(sessionOf("boaz", { pool: "users" }), app("boaz"));
  expect((await second.search.call()).error.code).toBe("rate_limited");
  await eventually(async () => (await store.listActivity(10)).length).toBe(6);
});

test("refresh sees new tools; after unbind or close a tool that the host kept is dead", async () => {
  const { sessionOf, app, server } = await host();
  const session = sessionOf("ruth");
  const { search } = await bound(session, app("ruth"));
  await expect(session.bind(app("ruth"))).rejects.toThrow(/bound already/);
  server.tools.push(tool("archive"));
  await session.refresh("notes");
  expect((await session.tools()).map(({ address, effect }) => `${address} ${effect}`)).toEqual([
    "notes.search read",
    "notes.save write",
    "notes.archive write",
  ]);

  expect([await session.unbind("notes"), await session.unbind("notes")]).toEqual([true, false]);
  expect(server.fake.last.method).toBe("DELETE");
  expect((await search.call()).error.code).toBe("unknown_address");

  const late = session.bind(app("ruth")).catch((error) => error.message);
  await session.close();
  expect(await late).toMatch(/unbound while/);
  await expect(session.bind(app("ruth"))).rejects.toThrow(/closed/);
  expect([session.list(), server.seen("initialize").length]).toEqual([[], 1]);
});

test("an app that cannot list its tools, or that takes a connector's id, is not bound", async () => {
  const { sessionOf, app, server } = await host({ connectors: [wiki({ command: "never-started" })] });
  const session = sessionOf("ruth");
  await expect(session.bind(app("ruth", { appId: "wiki" }))).rejects.toThrow(/configured connector/);
  server.on("initialize", () => ({ status: 401 }));
  await expect(session.bind(app("ruth"))).rejects.toMatchObject({ code: "auth_required" });
  expect(session.list()).toEqual([]);
});

test("one app's dead server does not take the others' tools away, and closing the gateway ends every session", async () => {
  const { sessionOf, app, server, connecta } = await host();
  const dying = await scripted();
  const session = sessionOf("ruth");
  await session.bind(app("ruth"));
  await session.bind(app("ruth", { appId: "crm", server: { purpose: "CRM", url: dying.url } }));
  await dying.fake.close();
  await expect(session.refresh()).rejects.toMatchObject({ code: "unavailable" });
  expect(await session.tools()).toHaveLength(4);
  await connecta.close();
  expect(server.fake.last.method).toBe("DELETE");
});

test("an app's credential and token are withheld from every other reply, error and log while it is bound", async () => {
  const other = await scripted();
  const logged = [];
  const { sessionOf, app, server, connecta } = await host({
    connectors: [wiki({ url: other.url })],
    log: (line) => logged.push(line),
  });
  const gateway = await gatewayOf(connecta);
  const echo = (args) =>
    takeRoad(gateway, gateway.callers.local("olga"), { address: "wiki.search", args, mayWrite: false });
  const [credential, first, second] = ["Zq81LmN4vT7xKp2w", "first-token-of-ruth", "second-token-of-ruth"];
  const ruth = sessionOf("ruth");
  let token = first;
  await ruth.bind(app("ruth", { appId: "crm", server: { purpose: "CRM", url: server.url, credential } }));
  await ruth.bind(app("ruth", { token: () => token }));
  token = second;
  await ruth.refresh("notes");
  const boaz = await bound(sessionOf("boaz"), app("boaz", { token: () => "invoice" }));

  const args = { found: [credential, btoa(credential), first, second], word: "invoice" };
  const hidden = said(JSON.stringify({ found: Array(4).fill("[redacted]"), word: "invoice" }));
  expect((await echo(args)).data).toEqual(hidden);
  expect((await boaz.save.call({ credential })).data).toEqual(said('{"credential":"[redacted]"}'));
  server.on("tools/call", () => ({ result: { ...said(`No ${credential}`), isError: true } }));
  expect((await boaz.search.call()).error.message).toContain("No [redacted]");
  gateway.log(`Saw ${second}`);
  expect(logged.at(-1)).toContain("Saw [redacted]");

  await ruth.close();
  expect((await echo(args)).data).toEqual(said(JSON.stringify(args)));
});

test("the secrets of many apps are all withheld, as they come and go", () => {
  const secrets = new ChangingSecrets();
  const apps = Array.from({ length: 100 }, () => ({ secret: crypto.randomUUID() }));
  for (const one of apps) secrets.hold(one, [one.secret]);
  const seen = () => Object.keys(secrets.withhold(Object.fromEntries(apps.map(({ secret }) => [secret, 1]))));
  expect(seen()).toEqual(["[redacted]"]);
  for (const one of apps.slice(10, 80)) secrets.release(one);
  expect(seen()).toEqual(["[redacted]", ...apps.slice(10, 80).map(({ secret }) => secret)]);
});

test("all apps share one label in the metrics, however many ids their users choose", async () => {
  const { sessionOf, app, connecta } = await host({
    telemetry: { metricsToken: "metrics-token-0123456789" },
  });
  for (const appId of ["one", "two", "three"])
    await (await bound(sessionOf("ruth"), app("ruth", { appId }))).search.call();
  const [calls] = (await gatewayOf(connecta)).telemetry.families();
  expect(calls.samples).toMatchObject([{ labels: { target: "(attached)", outcome: "ok" }, value: 3 }]);
});
