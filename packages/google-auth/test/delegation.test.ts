import { useHarness } from "@connecta/testkit";
import { serviceAccountKey as key } from "@connecta/testkit/google";
import { expect, onTestFinished, test, vi } from "vitest";
import { batch, connect, list, start } from "./notes.ts";

const mapped = {
  subject: undefined,
  subjects: { ada: "ada@example.com", bo: "bo@example.com", bot: "Ada@example.com" },
};

test("callers at once get one token for each user, and each request carries its own user's", async () => {
  const notes = await start(mapped);
  const callers = ["ada", "bo", "ada", "bo", "ada", "bo"];
  await Promise.all(callers.map((caller) => notes.call(...list({ query: { fields: caller } }), { caller })));
  expect(notes.mints).toHaveLength(2);
  for (const { headers, query } of notes.vendor.requests) {
    const mint = notes.mints.find(({ token }) => headers.authorization === `Bearer ${token}`);
    expect(mint.claims.sub).toBe(`${query.get("fields").split(",")[0]}@example.com`);
  }
});

test("a token is renewed after a 401, and before it expires", async () => {
  const notes = await start();
  notes.vendor.queue({ status: 401, json: {} });
  await notes.failure(...list());
  await notes.call(...list());
  await notes.call(...list());
  expect(notes.mints).toHaveLength(2);
  vi.setSystemTime(Date.now() + 3_550_000);
  onTestFinished(() => vi.useRealTimers());
  await notes.call(...list());
  expect(notes.mints).toHaveLength(3);
});

test.each(["eve", "constructor"])("the unmapped caller %s is refused before any token", async (caller) => {
  const notes = await start(mapped);
  expect(await notes.failure(...list(), { caller })).toMatchObject({ code: "auth_required", sent: 0 });
  expect(notes.mints).toEqual([]);
});

test.each([{ subject: "bo@example.com" }, { probe: {} }, { query: { access_token: "x" } }])(
  "no argument picks a user: %j",
  async (args) => {
    const notes = await start(mapped);
    expect(await notes.failure(...list(args), { caller: "ada" })).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
  },
);

test("a cursor serves only its own caller", async () => {
  const notes = await start(mapped);
  notes.vendor.queue({ json: { nextPageToken: "p2" } });
  const next = list({ cursor: (await notes.call(...list(), { caller: "ada" })).page.nextCursor });
  for (const caller of ["bo", "bot"])
    expect(await notes.failure(...next, { caller })).toMatchObject({ code: "invalid_args", sent: 0 });
  await notes.call(...next, { caller: "ada" });
  expect(notes.vendor.last.query.get("pageToken")).toBe("p2");
});

test("equal writes are one write only when they act as one user", async () => {
  const notes = await start(mapped);
  const seen = {};
  for (const caller of ["ada", "bo", "bot"]) {
    const write = (request, send) => {
      seen[caller] = request.canonical;
      return send({ idempotencyKey: "k" });
    };
    await notes.call(...batch(), { caller, write });
  }
  expect(seen.bo).not.toBe(seen.ada);
  expect(seen.bot).toBe(seen.ada);
});

test("the account's own address means no delegation", async () => {
  const notes = await start({ subject: key.client_email });
  await notes.call(...list());
  expect(notes.mints[0].claims).not.toHaveProperty("sub");
});

test("the credential test needs no mapped caller, and a missing made-up id passes it", async () => {
  const notes = await start(mapped);
  notes.vendor.queue({ status: 404, json: {} }, { status: 403, json: {} });
  expect(await notes.connection.testCredential(notes.context())).toBe(
    `ada@example.com, through ${key.client_email}`,
  );
  await expect(notes.connection.testCredential(notes.context())).rejects.toThrow(/403/);
});

test("the key and the token are withheld from replies", async () => {
  const notes = await start();
  notes.vendor.handle(() => ({ json: { a: key.private_key.trim(), b: notes.mints[0].token } }));
  expect((await notes.call(...list())).data).toEqual({ a: "[redacted]", b: "[redacted]" });
});

const SCOPES = "https://www.googleapis.com/auth/notes,https://www.googleapis.com/auth/tags";

test.each([
  [
    401,
    { error: "unauthorized_client" },
    "auth_required",
    new RegExp(`client id ${key.client_id}.*${SCOPES}`),
  ],
  [
    400,
    { error: "invalid_grant", error_description: "Invalid email" },
    "auth_required",
    /Invalid email.*active user/,
  ],
  [
    401,
    { error: "invalid_client", error_description: "e".repeat(40) },
    "auth_required",
    /\(invalid_client\)/,
  ],
  [429, {}, "rate_limited", /not sent/],
  [503, {}, "unavailable", /not sent/],
  [200, { access_token: "a\nb" }, "unavailable", /no usable token/],
])("a token endpoint's %i %j leaves a write unsent", async (status, json, code, message) => {
  const notes = await useHarness((baseUrl) => connect({ baseUrl }));
  notes.vendor.intercept(({ path }) => (path === "/token" ? { status, json } : undefined));
  expect(await notes.failure(...batch())).toMatchObject({
    code,
    sent: 0,
    message: expect.stringMatching(message),
  });
});

test("a key is the same as an object, as JSON text and as a file", () => {
  const text = JSON.stringify(key);
  const host = { readFile: (path) => (path === "./key.json" ? text : "") };
  for (const credential of [key, text, "./key.json"])
    expect(connect({ credential }, host).secrets).toContain(key.private_key.trim());
  expect(connect({ credential: "./key.json" }, host).secrets).toContain(text);
});

test.each([
  [{ credential: "./key.json" }, /credential is taken for a path/],
  [{ credential: '{"private_key": "hush' }, /credential is not valid JSON/],
  [{ credential: key.private_key }, /bare private key/],
  [{ credential: { installed: {} } }, /not a service account's key/],
  [{ subject: undefined }, /subject is required/],
  [{ subject: "ada" }, /email address/],
  [{ subjects: mapped.subjects }, /keep one/],
])("faulty options are named, and never quoted: %#", (overrides, message) => {
  expect(() => connect(overrides)).toThrow(message);
  expect(() => connect(overrides)).not.toThrow(/hush|MII/);
});
