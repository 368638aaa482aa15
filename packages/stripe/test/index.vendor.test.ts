import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { checkCompiled } from "@connecta/testkit";
import { expect, test } from "vitest";
import { READ, REDACTED, start } from "./connect.ts";

const folder = join(process.env.CONNECTA_VENDOR_DIR, "stripe");
const samples = Object.entries(
  JSON.parse(gunzipSync(readFileSync(join(folder, "fixtures.json.gz")))).resources,
);

const LINKS_THAT_LET_IN = [
  "account_link",
  "billing_portal.session",
  "file_link",
  "identity.verification_session",
  "login_link",
];

/** What is secret in a sample, judged from what each of Stripe's objects is for and not from the provider's rules. */
function isSecret(holder, key) {
  if (/(?:^|_)(?:secret|password|cvc)$|^(?:client|persistent)_token$/.test(key)) return true;
  if (/(?:invoice|receipt)_url$|^invoice_pdf$/.test(key)) return true;
  if (key === "url")
    return (
      LINKS_THAT_LET_IN.includes(holder.object) ||
      (holder.object === "checkout.session" && holder.customer != null)
    );
  return [
    "credit_note pdf",
    "issuing.card number",
    "apps.secret payload",
    "terminal.onboarding_link redirect_url",
  ].includes(`${holder.object} ${key}`);
}

/** A forwarded request holds another service's credentials, in its body and its headers' values. */
const FORWARDED = /^forwarding\.request\.(?:request|response)_details\.(?:body|headers\.\d+\.value)$/;

function replaceSecrets(value, replace, path) {
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, item]) => {
    const secret = isSecret(value, key) || FORWARDED.test(`${path}.${key}`);
    return [key, secret ? replace(item) : replaceSecrets(item, replace, `${path}.${key}`)];
  });
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** Where a type is not declared, every declared type's rules hold, and these two lose a harmless url. */
const NEVER_IN_EVENTS = ["forwarding.request", "webhook_endpoint"];

const pathOf = ({ route }) => route.path.replace(/\{\w+\}/g, "x1");
const asItIs = (name, sample) => [sample, replaceSecrets(sample, (item) => item && REDACTED, name)];
// Many samples leave their secrets null, and the rest are spelled as secrets; a canary is neither.
const planted = (name, sample) =>
  ["plain-canary", REDACTED].map((text) => replaceSecrets(sample, () => text, name));

test.each([
  ["as it is", asItIs],
  ["with canaries", planted],
])("every sample, %s, loses its secrets and nothing else", async (_name, prepare) => {
  const billing = await start();
  const { index } = billing.session;
  const typeOf = (schema) => {
    const { properties } = index.schemas[schema?.$ref] ?? {};
    return (index.schemas[properties?.object?.$ref] ?? properties?.object)?.enum?.[0];
  };
  const plainReads = index.operations.filter(
    (operation) => operation.route.method === "GET" && !index.contractOf(operation).query?.required?.length,
  );
  const counts = { ownOperation: 0, withSecrets: 0 };
  for (const [name, sample] of samples) {
    const [given, expected] = prepare(name, sample);
    const own = plainReads.find((operation) => {
      const reply = index.contractOf(operation).reply["application/json"];
      return (reply?.anyOf ?? [reply]).some((schema) => typeOf(schema) === sample.object);
    });
    const event = (object) => ({ object: "event", data: { object } });
    const ways = [
      [own ? pathOf(own) : "/v1/account", (object) => object],
      ["/v1/events/evt_1", event],
      ["/v1/events", (object) => ({ object: "list", data: [event(object)] })],
    ];
    const list = own && index.get(own.key.replace(/\/\{\w+\}$/, ""));
    if (list?.route.paging === "list" && plainReads.includes(list))
      ways.push([pathOf(list), (object) => ({ object: "list", data: [object] })]);
    for (const [path, wrap] of ways) {
      const misplaced = path.startsWith("/v1/events") && NEVER_IN_EVENTS.includes(name);
      const shown = misplaced ? { ...expected, url: REDACTED } : expected;
      billing.vendor.queue({ json: wrap(given) });
      expect.soft((await billing.call(READ, { path })).data, `${name} at ${path}`).toEqual(wrap(shown));
    }
    if (own) counts.ownOperation++;
    if (JSON.stringify(expected).includes(REDACTED)) counts.withSecrets++;
  }
  expect(samples).toHaveLength(176);
  expect(counts.ownOperation).toBeGreaterThan(100);
  expect(counts.withSecrets).toBeGreaterThan(12);
});

test("the committed index is what the description compiles to", { timeout: 60_000 }, () => {
  expect(checkCompiled(import.meta.url, "stripe/operations.json.gz")).toContain("The index is current.");
});
