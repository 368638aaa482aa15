import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { stripe } from "@connecta/stripe";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { fromVault } from "../src/index.ts";
import { credentialLabel } from "../src/vault/credentials.ts";
import { APP, expired, oauthVendor, whoIs } from "./oauth-server.ts";
import { billingOptions, CLI, deploy, fakeVendor, project, STRIPE_KEY, tokenOf } from "./support.ts";

vi.setConfig({ testTimeout: 90_000 });

const VERCEL_TOKEN = "Xq7LmN2pR9sT4vW6yB8dF1hJ";
const auth = { tokens: ["alice", "bob"].map((name) => ({ name, token: tokenOf(name) })) };

/** Starts the command with some standard input. `link` is the first address that it prints. */
function launch({ directory }, args, input = "") {
  const child = spawn(process.execPath, [...CLI, ...args], {
    cwd: directory,
    env: { PATH: process.env.PATH },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  child.stdin.end(input);
  const link = Promise.withResolvers();
  let stdout = "";
  child.stdout.on("data", (chunk) => {
    stdout += chunk;
    link.resolve(/http:[^"\s]+/.exec(stdout)?.[0]);
  });
  const done = Promise.all([once(child, "close"), text(child.stderr)]).then(([[code], stderr]) => ({
    code,
    stdout,
    stderr,
  }));
  return { link: link.promise, done };
}

const set = (folder, id, input) => launch(folder, ["credential", "set", id], input).done;

async function stripeProject() {
  const vendor = await fakeVendor();
  const connectors = {
    billing: { provider: "stripe", ...billingOptions(vendor, { credential: undefined }) },
    hosting: { provider: "vercel", purpose: "Sites", credential: VERCEL_TOKEN, baseUrl: vendor.url },
  };
  return { ...project({ connectors, auth }), vendor };
}

async function churchProject(options = {}) {
  const server = await oauthVendor();
  const church = { provider: "ccb", ...server.options, ...options };
  return { ...project({ connectors: { church }, auth, listen: { port: 0 } }), server };
}

describe("a stored credential", () => {
  test("is used, replaced, withheld and removed without a restart, and is never shown", async () => {
    const folder = await stripeProject();
    const { vendor } = folder;
    const agent = await (await folder.serve()).as("alice");
    expect((await agent.get("/v1/balance")).error.code).toBe("auth_required");

    const keys = [STRIPE_KEY, `${STRIPE_KEY.slice(0, 8)}second9KdP2mXw`];
    for (const key of keys) {
      expect(await set(folder, "billing", `${key}\r\n`)).toMatchObject({
        code: 0,
        stdout: expect.not.stringContaining(key),
      });
      await agent.get("/v1/balance");
      expect(vendor.last.headers.authorization).toBe(`Bearer ${key}`);
    }
    vendor.queue({ json: { name: keys.join(" ") } });
    expect((await agent.read("hosting.vercel_api_read", { path: "/v9/projects/shop" })).data.data.name).toBe(
      "[redacted] [redacted]",
    );
    expect(await folder.json("credential", "list")).toEqual([
      {
        connector: "billing",
        kind: "credential",
        state: "set",
        source: "vault",
        by: expect.any(String),
        at: expect.any(String),
      },
      { connector: "hosting", kind: "credential", state: "set", source: "configuration" },
    ]);
    const state = join(folder.directory, ".connecta");
    expect(
      readdirSync(state)
        .map((name) => readFileSync(join(state, name), "latin1"))
        .join(),
    ).not.toContain(keys[1]);

    expect((await folder.run("credential", "remove", "billing")).code).toBe(0);
    expect((await agent.get("/v1/balance")).error.code).toBe("auth_required");
  });

  test("is refused by name, unquoted, when it is wrong or has no place", async () => {
    const folder = await stripeProject();
    const live = STRIPE_KEY.replace("test", "live");
    for (const [args, input, code, reason] of [
      [["billing"], live, 1, 'mode is "sandbox", but the credential is a live key'],
      [["billing"], `{"key": ${live}`, 2, "not valid JSON"],
      [["billing"], "\n", 2, "No credential was given"],
      [["billing", live], "", 2, "Usage: connecta credential set <connector>"],
      [["biling"], live, 1, '"billing"'],
      [["hosting"], live, 1, "in the configuration"],
    ]) {
      const result = await launch(folder, ["credential", "set", ...args], input).done;
      expect(result).toMatchObject({ code, stderr: expect.stringContaining(reason) });
      expect(result.stderr).not.toContain(live);
    }
    expect((await folder.json("credential", "list"))[0]).toMatchObject({ state: "not set" });
  });

  test.each([
    ["mode", { provider: "stripe", mode: "live" }],
    ["provider", { provider: "vercel" }],
  ])("is not sent once its connector's %s has changed", async (_name, changed) => {
    const folder = await stripeProject();
    await set(folder, "billing", STRIPE_KEY);
    const billing = { ...changed, purpose: "Other", baseUrl: folder.vendor.url };
    writeFileSync(
      join(folder.directory, "connecta.config.json"),
      JSON.stringify({ connectors: { billing } }),
    );
    const path = changed.provider === "stripe" ? "/v1/balance" : "/v2/user";
    const { stderr } = await folder.run(
      "call",
      `billing.${changed.provider}_api_read`,
      JSON.stringify({ path }),
    );
    expect(stderr).toMatch(/stored credential of billing is not used[\s\S]*auth_required/);
    expect(folder.vendor.requests).toEqual([]);
  });

  test("costs one read a call, none for other connectors, and is withheld from them and the log unprompted", async () => {
    const connectors = (vendor) => [
      stripe("billing", billingOptions(vendor)),
      fromVault(stripe, "stored", billingOptions(vendor, { credential: undefined })),
    ];
    const { gateway, agent, vendor, logged } = await deploy({ connectors });
    const key = "blandly-spelled-7Hq2Lm";
    const sealed = await gateway.keys.seal(JSON.stringify(key), credentialLabel(connectors(vendor)[1]));
    await gateway.store.setCredential({ connector: "stored", setBy: "test", sealed });
    vendor.handle(() => ({ json: { note: key } }));
    await expect
      .poll(async () => (await agent.get("/v1/balance")).data.data.note, { timeout: 10_000 })
      .toBe("[redacted]");
    gateway.log(`It was ${key}`);
    expect(logged.at(-1)).toContain("It was [redacted]");

    gateway.credentials.stop();
    const [version, list] = [
      vi.spyOn(gateway.store, "vaultVersion"),
      vi.spyOn(gateway.store, "listCredentials"),
    ];
    await agent.get("/v1/balance");
    expect(version).not.toHaveBeenCalled();
    await agent.read("stored.stripe_api_read", { path: "/v1/balance" });
    expect([version.mock.calls.length, list.mock.calls.length]).toEqual([1, 0]);
  });
});

describe("OAuth from the command line", () => {
  test("the operator stores the app, connects, replaces and disconnects an account", async () => {
    const folder = await churchProject({ credential: undefined });
    const agent = await (await folder.serve()).as("alice");
    expect((await set(folder, "church", JSON.stringify(APP))).code).toBe(0);
    for (const person of ["Ruth", "Sam"]) {
      const { link, done } = launch(folder, ["credential", "connect", "church"]);
      expect((await fetch(await folder.server.consent(await link, person))).status).toBe(200);
      expect((await done).code).toBe(0);
      expect(await whoIs(agent)).toBe(person);
    }
    expect((await folder.json("credential", "list"))[1]).toMatchObject({
      kind: "account",
      state: "connected",
    });
    expect((await folder.run("credential", "disconnect", "church")).code).toBe(0);
    expect((await whoIs(agent)).code).toBe("auth_required");
  });

  test("the operator connects an account for one caller", async () => {
    const folder = await churchProject({ oauth: { owner: "caller", operatorOnly: true } });
    const { link, done } = launch(folder, ["credential", "connect", "church", "--caller", "bob"]);
    await fetch(await folder.server.consent(await link, "Sam"));
    await done;
    const { as } = await folder.serve();
    expect([await whoIs(await as("bob")), await whoIs(await as("alice"))]).toMatchObject([
      "Sam",
      { code: "auth_required" },
    ]);
  });

  test("connecta call waits for the callback, and fails if the person refuses", async () => {
    const folder = await churchProject();
    const args = ["call", "authorize_connector", '{"connector":"church"}'];
    const refused = launch(folder, args);
    const params = new URL(await refused.link).searchParams;
    await fetch(`${params.get("redirect_uri")}?error=access_denied&state=${params.get("state")}`);
    expect((await refused.done).code).toBe(1);

    const agreed = launch(folder, args);
    await fetch(await folder.server.consent(await agreed.link));
    expect((await agreed.done).code).toBe(0);
    expect((await folder.json("call", "church.get_me")).data.name).toBe("Ruth");
  });

  test("connecta stdio takes the callback on loopback", async () => {
    const { directory, server } = await churchProject();
    const client = new Client({ name: "test", version: "1" });
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [...CLI, "stdio"],
        cwd: directory,
        stderr: "ignore",
      }),
    );
    onTestFinished(() => client.close());
    const use = async (name, args) =>
      JSON.parse((await client.callTool({ name, arguments: args })).content[0].text);
    expect((await server.connect({ use })).status).toBe(200);
    expect((await use("call_tool", { address: "church.get_me" })).data.name).toBe("Ruth");
  });

  test("with the port taken by a gateway on the same store, that one takes the callback", async () => {
    const folder = await churchProject();
    const { port } = new URL((await folder.serve()).url);
    const file = join(folder.directory, "connecta.config.json");
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), listen: { port } }));
    const { link, done } = launch(folder, ["credential", "connect", "church"]);
    await fetch(await folder.server.consent(await link));
    expect(await done).toMatchObject({ code: 0, stderr: expect.stringContaining("EADDRINUSE") });
  });

  test("a process that is killed in the middle of a refresh leaves a token that no other sends", async () => {
    const folder = await churchProject({ timeoutMs: 1500 });
    const { server } = folder;
    const [doomed, survivor] = await Promise.all([folder.serve(), folder.serve()]);
    const [first, second] = [await doomed.as("alice"), await survivor.as("alice")];
    server.spoil(expired, async (forward) => {
      await forward();
      doomed.child.kill("SIGKILL");
      return { fault: "hang" };
    });
    await server.connect(first);
    await expect(whoIs(first)).rejects.toThrow();
    expect(await whoIs(second)).toMatchObject({
      code: "auth_required",
      message: expect.stringContaining("authorize_connector"),
    });
    expect([server.refreshes().length, server.revoked]).toEqual([1, []]);
    await server.connect(second);
    expect(await whoIs(second)).toBe("Ruth");
  });
});
