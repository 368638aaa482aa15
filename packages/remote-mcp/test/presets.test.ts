import { scrubber } from "@connecta/kit/host";
import { describe, expect, test } from "vitest";
import { secrets as providers } from "../../stripe/src/secrets.ts";
import { remoteMcp } from "../src/index.ts";
import { PRESETS } from "../src/presets/index.ts";
import { Withholder } from "../src/withholder.ts";
import { deploy, said, scripted, tool } from "./support.ts";

const keyOf = (kind) => ["rk", kind, "51Hx9aLkdIwHu7ixQ4mB2"].join("_");
const make = (options) => remoteMcp("hosted", { purpose: "Ours", ...options });

async function hosted(options, tools, settings) {
  const server = await scripted(tools);
  const connector = make({ credential: "Basic dXNlcjpWdDd4S3Aydw==", ...options, baseUrl: server.origin });
  return { server, connector, ...(await deploy({ connectors: () => [connector], ...settings })) };
}

describe.each([
  [{ preset: "linear", access: "read-write" }, "Linear (read-write)", "https://mcp.linear.app/mcp"],
  [{ preset: "linear", access: "read-only" }, "Linear (read-only)", "https://mcp.linear.app/mcp/readonly"],
  [{ preset: "stripe", mode: "live", title: "Shop" }, "Shop (live)", "https://mcp.stripe.com"],
  [{ preset: "mixpanel" }, "Mixpanel (us)", "https://mcp.mixpanel.com/mcp"],
  [{ preset: "mixpanel", region: "eu" }, "Mixpanel (eu)", "https://mcp-eu.mixpanel.com/mcp"],
  [{ preset: "mixpanel", region: "in" }, "Mixpanel (in)", "https://mcp-in.mixpanel.com/mcp"],
  [{ preset: "notion" }, "Notion (hosted MCP)", "https://mcp.notion.com/mcp"],
])("%j", (options, title, url) => {
  const preset = PRESETS[options.preset];

  test("routes as its title says, uses OAuth by default, and classifies by its manifest alone", async () => {
    expect(preset.at(options).url).toBe(url);
    expect(make(options)).toMatchObject({ title, oauth: { owner: "deployment" } });
    expect(make(options).summary.length).toBeLessThanOrEqual(120);
    const hints = { annotations: { readOnlyHint: true } };
    const names = [...preset.reads, ...preset.writes];
    expect(new Set(names).size).toBe(names.length);

    const { server, gateway, agent } = await hosted(
      { ...options, instructions: "Be brief." },
      [...names, "get_new"].map((name) => tool(name, hints)),
    );
    expect(server.fake.requests).toEqual([]);
    const caller = gateway.callers.local("a");
    const { connection } = await gateway.catalogs.of(caller, await caller.pool.access("hosted"));
    const having = (effect) =>
      connection.tools.filter((one) => one.effect === effect).map(({ name }) => name);
    expect(having("read")).toEqual(preset.reads);
    expect(having("write")).toEqual(options.access === "read-only" ? [] : [...preset.writes, "get_new"]);
    expect(server.fake.last).toMatchObject({
      path: new URL(url).pathname,
      headers: { authorization: "Bearer Basic dXNlcjpWdDd4S3Aydw==" },
    });

    const { guide } = (await agent.use("skills", { name: "hosted" })).data;
    expect(guide.split("\n")[0]).toBe(`${title}: Ours`);
    for (const said of [/may be absent/, /small|only the page/, /ids? .*come from/i, /operator: Be brief\.$/])
      expect(guide).toMatch(said);
    const mentioned = preset.notes
      .join(" ")
      .match(/\b(?:(?:list|search|stripe)_|notion-|(?:Get|List|Run)-)[\w-]+/g);
    expect(preset.reads).toEqual(
      expect.arrayContaining([...(mentioned ?? []), ...Object.values(preset.ids)]),
    );
  });

  test("tells a caller of the reads that it has, and of no others", async () => {
    const [kept, ...others] = Object.values(preset.ids);
    const { agent } = await hosted(
      options,
      preset.reads.map((name) => tool(name)),
      {
        pools: { narrow: { tools: [`hosted.${kept}`] } },
      },
    );
    const { guide } = (await agent.use("skills", { name: "hosted" })).data;
    expect(guide).toContain(`Ids come from reads: ${Object.keys(preset.ids)[0]} from ${kept}.`);
    expect(guide).toMatch(/small|only the page/);
    expect([...others, ...preset.reads].filter((name) => name !== kept && guide.includes(name))).toEqual([]);
  });

  test("with no account, sends nothing and names the way to connect one", async () => {
    const { server, agent } = await hosted({ ...options, credential: undefined });
    expect((await agent.read(`hosted.${preset.reads[0]}`)).error).toMatchObject({
      code: "auth_required",
      message: expect.stringContaining('authorize_connector for "hosted"'),
    });
    expect(server.fake.requests).toEqual([]);
  });
});

test("only Stripe has a budget, since only its limit is one that we can count", () => {
  const rateOf = (options) => make(options).callAdmission.rate?.requests;
  expect(
    [
      { preset: "stripe", mode: "live" },
      { preset: "stripe", mode: "sandbox" },
    ].map(rateOf),
  ).toEqual([100, 25]);
  expect(
    [{ preset: "linear", access: "read-only" }, { preset: "mixpanel" }, { preset: "notion" }].map(rateOf),
  ).toEqual(Array(3).fill(undefined));
  expect(rateOf({ preset: "mixpanel", callAdmission: { rate: { requests: 300, perMs: 3_600_000 } } })).toBe(
    300,
  );
  expect([PRESETS.mixpanel.reads.length, PRESETS.mixpanel.writes.length]).toEqual([35, 28]);
});

test.each([
  [{ preset: "linear" }, /access is required/],
  [{ preset: "stripe" }, /mode is required/],
  [{ preset: "stripe", mode: "sandbox", credential: keyOf("live") }, /is a live key/],
  [
    { preset: "stripe", mode: "live", headers: { Authorization: `Bearer ${keyOf("test")}` } },
    /is a test key/,
  ],
  [{ preset: "stripe", mode: "live", headers: { "Stripe-Account": "acct_1" } }, /restricted key/],
  [
    { preset: "stripe", mode: "live", headers: { "no good": "x" } },
    /headers.no good must be a header's name/,
  ],
  [{ preset: "stripe", mode: "live", classification: { reads: ["create_refund"] } }, /but it writes/],
  [{ preset: "mixpanel", region: "ap" }, /region must be "us" or "eu" or "in"/],
  [{ preset: "notion", mode: "live" }, /not an option of the notion preset/],
  [{ preset: "notion", credential: "ntn_abc" }, /REST API/],
  [
    { preset: "notion", headers: { Authorization: "Bearer secret_abc" } },
    /headers has a token for Notion's REST API/,
  ],
  [{ preset: "notion", baseUrl: "http://notion.example" }, /must be an https/],
  [{ preset: "notion", url: "https://a.example" }, /url cannot be given with preset/],
  [{ preset: "notion", purpose: " " }, /purpose must say/],
  [{}, /url is required/],
  [{ command: "x", credential: "abc" }, /takes its secrets in env/],
  [{ url: "https://a.example", args: [] }, /args needs a command/],
  [{ url: "https://a.example", credential: "Bearer abc" }, /without the word/],
  [{ url: "https://a.example", credential: "abc", oauth: {} }, /oauth cannot be given/],
  [{ url: "https://a.example", headers: { Host: "b.example" } }, /sets itself/],
  [{ preset: "stripe", mode: "live", headers: { a: "b\r\nc: d" } }, /one line/],
  [{ url: "https://a.example", allowedOrigins: ["https://b.example/login"] }, /must be an origin/],
])("%j is refused", (options, problem) => {
  expect(() => make(options)).toThrow(problem);
});

test("drift is counted in the guide and the log, and named for the operator", async () => {
  const { reads, writes } = PRESETS.stripe;
  const { server, gateway, agent, logged } = await hosted(
    { preset: "stripe", mode: "live" },
    [...reads, ...writes].map((name) => tool(name)),
  );
  const caller = gateway.callers.local("a");
  const access = await caller.pool.access("hosted");
  const drift = () => access.connection.drift(gateway.contextFor(caller, access, Date.now()));
  expect(await drift()).toEqual({ added: [], gone: [], changed: [], held: [] });

  server.tools[0] = tool("stripe_analytics");
  server.tools[1].description = "Reworded.";
  server.tools[2].annotations = { readOnlyHint: false };
  expect(await drift()).toEqual({
    added: ["stripe_analytics"],
    gone: [reads[0]],
    changed: [reads[1], reads[2]],
    held: [],
  });
  expect((await agent.use("skills", { name: "hosted" })).data.guide).toContain("1 added, 1 gone, 2 changed.");
  expect(logged.join()).toContain("1 added, 1 gone, 2 changed.");
  expect((await agent.read(`hosted.${reads[1]}`)).error).toBeUndefined();
});

describe("the Stripe preset", () => {
  test("withholds Stripe's secrets, by name, by object and by spelling", async () => {
    const { server, agent, connector } = await hosted({ preset: "stripe", mode: "sandbox" }, [
      tool("stripe_api_read"),
    ]);
    const reply = (hide) => ({
      data: [
        {
          object: "payment_intent",
          client_secret: hide("pi_3Nx_secret_Ab12"),
          description: `Key: ${hide(keyOf("live"))}`,
        },
        { object: "issuing.card", number: hide("4242424242424242") },
        { object: "invoice", number: "A-0001" },
        { object: "login_link", url: hide("https://connect.example/x") },
      ],
    });
    server.on("tools/call", () => ({ result: said(JSON.stringify(reply(String))) }));
    expect((await agent.read("hosted.stripe_api_read")).data).toEqual(
      said(JSON.stringify(reply(() => "[redacted]"))),
    );
    expect(connector.withholding).toBe("reviewed");
  });

  test("withholds all that the Stripe provider does", () => {
    const own = PRESETS.stripe.secrets;
    expect(own.anywhere.toSorted()).toEqual(providers.anywhere.toSorted());
    const fold = (name) => name.toLowerCase().replaceAll("_", "");
    const paths = Object.entries(own.sometimes).flatMap(([type, rule]) =>
      rule.paths.map((path) => fold(`${type}.${path}`)),
    );
    const theirs = [
      ...Object.entries(providers.schemas),
      ...Object.entries(providers.sometimes).map(([type, rule]) => [type, rule.paths]),
    ];
    expect(paths.sort()).toEqual(
      theirs.flatMap(([type, list]) => list.map((path) => fold(`${type}.${path}`))).sort(),
    );

    const clean = new Withholder(own).text(scrubber([], own.patterns));
    const tail = "a1B2c3D4e5F6g7H8";
    const starts = [
      "sk_org_live",
      "ek_test",
      "pst_live",
      "whsec",
      "accs_secret",
      "src_client_secret",
      `cs_test_${tail}_secret`,
      `tok_${tail}_secret`,
    ];
    for (const text of [...starts.map((start) => `${start}_${tail}`), "seti_1Nx_secret_Ab1"])
      expect(clean(`?k%3D${text}`)).toBe(scrubber([], providers.patterns)(`?k%3D${text}`));
  });
});
