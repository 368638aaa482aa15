import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, onTestFinished, test } from "vitest";
import { configSchema, SCHEMA_FILE } from "../scripts/config-schema.ts";
import { ConfigFile } from "../src/node/config/config-file.ts";
import { openGateway } from "../src/node/config/load.ts";
import { project, STRIPE_KEY } from "./support.ts";

const CLEAN = `{
  // Our accounts.
  "connectors": {
    "billing": { "provider": "stripe", "purpose": "Facturación", "mode": "sandbox", "credential": "\${TEST_STRIPE_KEY}", }, /* more soon */
  },
}
`;

async function open(config, env = `TEST_STRIPE_KEY=${STRIPE_KEY}\n`, prepare = () => {}) {
  const { directory } = project(config);
  writeFileSync(join(directory, ".env"), env);
  prepare(directory);
  const { gateway } = await openGateway(new ConfigFile(join(directory, "connecta.config.json")));
  onTestFinished(() => gateway.close());
  return gateway.callers.local("test").pool.connectors;
}

const problemsOf = (config) =>
  open(config).then(
    () => [],
    ({ message }) => message.replace(/^.*connecta\.config\.json/gm, "").split("\n"),
  );

test.each([
  ["comments and trailing commas", (text) => text],
  ["a byte-order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["UTF-16, as PowerShell saves", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("a file and a .env with %s read like clean ones", async (_name, save) => {
  const [billing] = await open(save(CLEAN), save(`export TEST_STRIPE_KEY="${STRIPE_KEY} " # sandbox\n`));
  expect(billing).toMatchObject({ id: "billing", purpose: "Facturación", secrets: [STRIPE_KEY] });
});

test("every problem is told at once, with its line, key and fix, and no secret", async () => {
  const problems = await problemsOf(`{
  "connectors": {
    "billing": { "provider": "stripe", "purpose": "Billing", "mode": "live", "credential": "\${TEST_STRIPE_KEY}" },
    "second": { "provider": "stripe", "purpose": " ",
      "readonly": true, "credential": "\${TEST_UNSET}" },
    "typo": { "provider": "strpie" }
  },
  "pols": {},
  "limits": { "answerMs": "soon" },
  "store": "a.db",
  "store": "b.db"
}`);
  expect(problems).toEqual([
    ':3:62: connectors.billing.mode is "live", but the credential is a test key: set it to "sandbox" or use a live key.',
    ':4:5: connectors.second.mode is required, and must be "live" or "sandbox".',
    ":4:39: connectors.second.purpose must say what this account is for.",
    ':5:7: connectors.second.readonly is not an option. Did you mean "readOnly"?',
    ":5:25: connectors.second.credential needs TEST_UNSET, which is not set. Set it in the environment, or in .env beside this file.",
    ':6:15: connectors.typo.provider is "strpie", which is not installed. Did you mean "stripe"?',
    ':8:3: pols is not an option. Did you mean "pools"?',
    ":9:15: limits.answerMs must be a number.",
    ":10:3: store is given again on line 11; keep one.",
  ]);
});

test("a grant that matches nothing is told at its place, beside other problems", async () => {
  const config = CLEAN.replace(
    /}\n$/,
    '  "pools": { "support": { "tools": ["billing.*",\n"billing.get_balance"] } },\n  "stor": 1\n}',
  );
  expect(await problemsOf(config)).toEqual([
    ':7:1: pools.support.tools[1] is "billing.get_balance", which matches no tool. Did you mean "billing.get_balance_summary"?',
    ':8:3: stor is not an option. Did you mean "store"?',
  ]);
});

test.each([
  ['{\n  "connectors": {}\n  "store": "a"\n}', ":3:3: a comma is missing before this."],
  ["{\n  “connectors”: {}\n}", ':2:3: this is not JSON; keys and text go in straight double quotes (").'],
  ['{ "connectors": {}, "store": "C:\\data\\c.db" }', ":1:30: a backslash in a string must be doubled."],
  ["[]", ":1:1: The configuration must be an object."],
  [" \n", ' is empty. Delete it and run "connecta init".'],
  [
    '{ "connectors": { "a": { "provider": "stripe", "purpose": "p", "mode": "live", "baseUrl": "http://example.com" } } }',
    ":1:80: connectors.a.baseUrl must be an https:// URL (http:// only on loopback) with no user, query or fragment.",
  ],
])("%j is refused", async (config, problem) => {
  expect((await problemsOf(config))[0]).toBe(problem);
});

test("a provider beside the file is preferred to the one beside the gateway", async () => {
  const [connector] = await open(CLEAN, undefined, (directory) => {
    const home = join(directory, "node_modules/@connecta/stripe");
    mkdirSync(home, { recursive: true });
    writeFileSync(join(home, "package.json"), '{ "type": "module", "exports": "./index.js" }');
    writeFileSync(
      join(home, "index.js"),
      'export default (id) => ({ id, provider: "local", secrets: [], callAdmission: false });',
    );
  });
  expect(connector.provider).toBe("local");
});

test("the published schema is current, and knows each provider's options", async () => {
  const published = readFileSync(SCHEMA_FILE, "utf8");
  expect(published, "run: pnpm --filter @connecta/gateway schema").toBe(await configSchema());
  const valid = new Ajv({ strict: false }).compile(JSON.parse(published));
  const billing = { provider: "stripe", purpose: "Billing", mode: "sandbox", credential: "${STRIPE_KEY}" };
  const rest = {
    pools: { p: { tools: ["billing.*"], approval: "operator" } },
    auth: { tokens: [{ name: "a", token: "${T}", pool: "p" }] },
  };
  expect(valid({ connectors: { billing }, ...rest }), JSON.stringify(valid.errors)).toBe(true);
  expect(valid({ connectors: { billing: { ...billing, mode: "test" } } })).toBe(false);
});
