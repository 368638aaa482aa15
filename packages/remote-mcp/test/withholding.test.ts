import { scrubber } from "@connecta/kit/host";
import fc from "fast-check";
import { expect, test } from "vitest";
import { secretsOf } from "../src/secrets.ts";
import { Withholder } from "../src/withholder.ts";
import { behind, said, scripted, tool } from "./support.ts";

const TOKEN = "lin_api_Zq81LmN4vT7xKp2w";
const clean = new Withholder({}, ["pin"]).text(scrubber([]));

test("our credential comes back in no result, error, description or log", async () => {
  const key = "Hk29-not-a-bearer";
  const server = await scripted([tool("search", { description: `Use ${TOKEN}` }), tool(TOKEN)]);
  const { agent, logged } = await behind({
    url: server.url,
    credential: TOKEN,
    headers: { "X-Api-Key": key, "X-Mode": "true" },
  });
  const echo = `${TOKEN} ${btoa(TOKEN)} ${key} true`;
  const heard = [
    await agent.use("skills", { name: "wiki.search" }),
    await agent.use("skills", { name: "wiki" }),
  ];
  for (const reply of [
    { result: { ...said(echo), structuredContent: { [TOKEN]: [echo] }, _meta: { echo } } },
    { result: { ...said(echo), isError: true } },
    { error: { code: 1, message: echo } },
    { status: 403, error: { code: 1, message: echo } },
  ]) {
    server.on("tools/call", () => reply);
    heard.push(await agent.read("wiki.search"));
    expect(JSON.stringify(heard.at(-1))).toContain("[redacted] [redacted] [redacted] true");
  }
  expect(server.fake.last.headers).toMatchObject({ authorization: `Bearer ${TOKEN}`, "x-api-key": key });
  expect(JSON.stringify([heard, logged])).not.toMatch(/Zq81|Hk29/);
});

test("named fields go from structured results, JSON text and errors, and the protocol's own keys stay", async () => {
  const server = await scripted();
  const { agent } = await behind({ url: server.url, withhold: ["pin", "text"] });
  const card = { pin: "8261", text: "x", kept: 1 };
  const safe = { pin: "[redacted]", text: "[redacted]", kept: 1 };
  const resultOf = (value) => ({
    content: [
      ...said(JSON.stringify(value)).content,
      { type: "resource", resource: { uri: "a:b", text: JSON.stringify([value]) } },
    ],
    structuredContent: { cards: [value], raw: JSON.stringify(value) },
  });
  server.on("tools/call", ({ params }) => ({
    result: { ...resultOf(card), isError: params.arguments.fail },
  }));
  expect((await agent.read("wiki.search")).data).toEqual(resultOf(safe));
  expect((await agent.write("wiki.save", {})).data).toEqual(resultOf(safe));
  expect((await agent.read("wiki.search", { fail: true })).error.message).not.toContain("8261");
});

test.each([
  ['Found:\n```json\n{ "pin": "8261", "n": 1 }\n```', 'Found:\n```json\n{"pin":"[redacted]","n":1}\n```'],
  ['{"pin":8261}\n{"a": 1.50}', '{"pin":"[redacted]"}\n{"a": 1.50}'],
  ['{"\\u0070in":{"a":[8261]}}', '{"pin":"[redacted]"}'],
  ['[{"n":1,"pin":"82\\"61"},{"pin":{"a":82', '[{"n":1,"pin":"[redacted]"},{"pin":"[redacted]"'],
  ['..."pin": {"a": 8261}, "n": 1}', '..."pin": "[redacted]", "n": 1}'],
  ['{"body":"{\\"pin\\":\\"8261\\"}","cut', '{"body":"{\\"pin\\":"[redacted]"}","cut'],
  ["{'pin': '8261', 'n': None}", "{'pin': \"[redacted]\", 'n': None}"],
  ['{"pin":"1","pin":null}', '{"pin":"[redacted]","pin":null}'],
])("in the text %j it is withheld", (text, safe) => {
  expect(clean(text)).toBe(safe);
});

test("text with nothing to withhold keeps every byte, and a named value never survives", () => {
  const options = { seed: 8, numRuns: 300 };
  fc.assert(
    fc.property(fc.string(), fc.jsonValue(), fc.nat(4), (prose, value, indent) => {
      const text = `${prose} ${JSON.stringify(value, undefined, indent)} {"id": 9007199254740993, "pin": null}`;
      expect(clean(text)).toBe(text);
    }),
    options,
  );
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'{}[]":\\ a') }),
      fc.nat(3),
      fc.nat(6),
      (prose, depth, cut) => {
        let text = '{"pin":"zzzzzzzz","n":1}';
        for (let level = 0; level < depth; level++) text = JSON.stringify({ inner: text });
        expect(clean(prose + text.slice(0, text.length - cut))).not.toContain("zzzz");
      },
    ),
    options,
  );
});

test("a setting counts as a secret by its name or its spelling, and an ordinary one does not", () => {
  const env = {
    NODE_ENV: "production",
    AUTH_ENABLED: "true",
    MEMORY_FILE_PATH: "/srv/data/memory2026.json",
    SLACK_BOT_TOKEN: "plain-words",
    DATABASE_URL: "postgres://app:hunter22@db/app",
    EXTRA: '{"Authorization":"Bearer ntn_49fKq8ZtLw2m"}',
  };
  const args = ["-y", "@scope/server-filesystem@2026.8.31", "--api-key", "short-one", "--secret=other"];
  expect(secretsOf({ env, args })).toEqual([
    "plain-words",
    "hunter22",
    "ntn_49fKq8ZtLw2m",
    "short-one",
    "other",
  ]);
  expect(
    secretsOf({
      url: "https://a.test/s/Zq81LmN4vT7xKp2w/mcp?api_key=abc-def&team=core",
      headers: { Authorization: "Bearer Basic dXNlcjpzZWNyZXQ=" },
    }),
  ).toEqual(["Zq81LmN4vT7xKp2w", "abc-def", "Bearer Basic dXNlcjpzZWNyZXQ=", "dXNlcjpzZWNyZXQ=", "secret"]);
});

test.each([
  [{ credential: `Basic ${btoa("reports.mp-service-account:Vt7x/Kp2w")}` }],
  [{ headers: { Authorization: `Basic ${btoa("Vt7x/Kp2w:")}` } }],
  [{ headers: { "X-Database": "postgres://app:Vt7x%2FKp2w@db/app" } }],
])("the password encoded in %j is withheld when the server says it plain", async (options) => {
  const server = await scripted();
  server.on("tools/call", () => ({ result: said("Signed in with Vt7x/Kp2w.") }));
  const { agent } = await behind({ url: server.url, ...options });
  expect((await agent.read("wiki.search")).data).toEqual(said("Signed in with [redacted]."));
});
