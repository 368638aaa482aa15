import { jwtVerify } from "jose";
import { expect, test } from "vitest";
import {
  APP,
  connect,
  installApp,
  KEYS,
  PEM,
  pull,
  READ,
  SHA,
  start,
  WIDGET,
  WRITE,
  widget,
} from "./connect.ts";

async function startApp(overrides = {}, permissions?: Record<string, string>) {
  const harness = await start({ credential: APP, ...overrides });
  return { harness, vendor: harness.vendor, seen: installApp(harness.vendor, permissions) };
}

const commits = { path: `${WIDGET}/commits` };
const release = { method: "POST", path: `${WIDGET}/releases`, body: { tag_name: "v1" } };

test.each([
  ["PKCS#1", PEM],
  ["PKCS#8", KEYS.privateKey.export({ type: "pkcs8", format: "pem" }).toString()],
  ["literal \\n", PEM.replaceAll("\n", "\\n")],
  ["literal \\r\\n in quotes", `"${PEM.replaceAll("\n", "\\r\\n")}"`],
  ["CRLF", PEM.replaceAll("\n", "\r\n")],
  ["spaces", PEM.replaceAll("\n", " ")],
])("a key as %s signs a JWT that jose verifies", async (_name, privateKey) => {
  const { harness, seen } = await startApp({ credential: { appId: "4242", privateKey } });
  await harness.call(READ, commits);
  const { payload } = await jwtVerify(seen.jwts[0] ?? "", KEYS.publicKey, {
    algorithms: ["RS256"],
    typ: "JWT",
  });
  expect(payload.iss).toBe(4242);
  expect(payload.iat).toBeLessThan(Date.now() / 1000 - 30);
  expect(Number(payload.exp) - Number(payload.iat)).toBeLessThanOrEqual(600);
});

test("a client id is the issuer as it is", async () => {
  const { harness, seen } = await startApp({ credential: { ...APP, appId: "Iv23liAbc" } });
  await harness.call(READ, commits);
  await expect(jwtVerify(seen.jwts[0] ?? "", KEYS.publicKey, { issuer: "Iv23liAbc" })).resolves.toBeDefined();
});

test("text that is no key is refused at once, and a damaged key on first use", async () => {
  expect(() => connect({ credential: { appId: 1, privateKey: "./app.pem" } })).toThrow(
    /credential.privateKey must be the whole text/,
  );
  const { harness, seen } = await startApp({
    credential: { appId: 1, privateKey: PEM.split("\n").toSpliced(3, 2).join("\n") },
  });
  expect(await harness.failure(READ, commits)).toMatchObject({
    code: "auth_required",
    message: expect.stringContaining("not a whole RSA key"),
  });
  expect(seen.jwts).toEqual([]);
});

test("twenty calls at once find the installation and mint once", async () => {
  const { harness, vendor, seen } = await startApp();
  await Promise.all(Array.from({ length: 20 }, () => harness.call(READ, commits)));
  await harness.call(READ, { path: "/repos/ALICE/Widget/branches" });
  expect(seen.lookups).toEqual(["/orgs/alice/installation", "/users/alice/installation"]);
  expect(seen.mints).toEqual([
    { repositories: ["widget"], permissions: { metadata: "read", contents: "read" } },
  ]);
  expect(new Set(vendor.requests.map(({ headers }) => headers.authorization))).toEqual(
    new Set(["Bearer minted-token-1"]),
  );
});

test("a token is for one repository and what the request needs, also in an owner's scope", async () => {
  const { harness, seen } = await startApp();
  await harness.call(READ, { path: "/repos/acme/site/actions/runs" });
  await harness.call(WRITE, release);
  expect(seen.mints).toEqual([
    { repositories: ["site"], permissions: { metadata: "read", actions: "read" } },
    { repositories: ["widget"], permissions: { metadata: "read", contents: "write" } },
  ]);
});

test.each([
  [true, { metadata: "read", contents: "write", workflows: "write" }],
  [false, { metadata: "read", contents: "write" }],
])("with workflows %s a merge's token has %j", async (workflows, permissions) => {
  const { harness, vendor, seen } = await startApp(widget({ workflows }));
  vendor.queue(pull(), ...(workflows ? [] : [{ json: [{ filename: "a" }] }]), { json: { merged: true } });
  await harness.call("merge_pull_request", { owner: "alice", repo: "widget", pull_number: 7, sha: SHA });
  expect(seen.mints.at(-1)).toEqual({ repositories: ["widget"], permissions });
});

test("an issue write asks only for the kind that the scope allows", async () => {
  const { harness, seen } = await startApp(widget({ writes: ["issues"] }));
  await harness.call(WRITE, { method: "POST", path: `${WIDGET}/labels`, body: { name: "bug" } });
  expect(seen.mints).toEqual([
    { repositories: ["widget"], permissions: { metadata: "read", issues: "write" } },
  ]);
});

test("a listing's token covers the owner's scoped repositories and no more", async () => {
  const scopes = ["widget", "docs"].map((repo) => ({ owner: "alice", repo, access: "read" }));
  const { harness, vendor, seen } = await startApp({ scopes });
  vendor.queue({ json: { repositories: [] } });
  await harness.call("list_scopes", { owner: "alice" });
  expect(seen.mints).toEqual([{ repositories: ["widget", "docs"], permissions: { metadata: "read" } }]);
});

test("a permission that the App lacks is named, and works once it is granted", async () => {
  const granted: Record<string, string> = { issues: "read", contents: "read" };
  const { harness, seen } = await startApp({}, granted);
  await harness.call(READ, { path: `${WIDGET}/issues` });
  expect(seen.mints).toEqual([
    { repositories: ["widget"], permissions: { metadata: "read", issues: "read" } },
  ]);
  const error = await harness.failure(WRITE, release);
  expect(error).toMatchObject({ code: "auth_required", sent: 0 });
  expect(error.message).toContain("contents (write)");
  granted.contents = "write";
  await harness.call(WRITE, release);
});

test("a token is dropped on 401, and minted again near its expiry", async () => {
  const { harness, vendor, seen } = await startApp();
  vendor.queue({ status: 401, json: {} });
  expect(await harness.failure(READ, commits)).toMatchObject({ code: "auth_required", sent: 1 });
  seen.lifeMs = 30_000;
  for (const token of ["minted-token-2", "minted-token-3"]) {
    await harness.call(READ, commits);
    expect(vendor.last.headers.authorization).toBe(`Bearer ${token}`);
  }
});

test.each([
  [{ status: 401 }, "auth_required"],
  [{ status: 404 }, "auth_required"],
  [{ status: 422 }, "connector_call_failed"],
  [{ status: 403, headers: { "retry-after": "9" } }, "rate_limited"],
  [{ status: 503 }, "unavailable"],
  [{ status: 201, body: "<p>" }, "connector_call_failed"],
  [{ fault: "drop" as const }, "unavailable"],
])("a mint that meets %j is %s, and the write is neither sent nor unknown", async (reply, code) => {
  const harness = await start({ credential: APP });
  harness.vendor.queue({ json: { id: 9 } }, reply);
  expect((await harness.failure(WRITE, release)).code).toBe(code);
  expect(harness.vendor.requests.map(({ path }) => path)).toEqual([
    "/orgs/alice/installation",
    "/app/installations/9/access_tokens",
  ]);
});

test("a refusal by scope or by name comes before any authentication", async () => {
  const { harness, seen } = await startApp();
  for (const path of ["/repos/alice/other", `${WIDGET}/commits/bob:main`, `${WIDGET}/compare/main...bob:x`])
    expect(await harness.failure(READ, { path })).toMatchObject({ code: "invalid_args", sent: 0 });
  await harness.failure(WRITE, { ...release, path: "/repos/acme/site/releases" });
  expect(seen.jwts).toEqual([]);
});

test("the App's key is withheld from a file and from a patch", async () => {
  const { harness, vendor } = await startApp();
  const patch = PEM.split("\n")
    .slice(2, 6)
    .map((line) => `+${line}`)
    .join("\n");
  vendor.queue(
    { json: { encoding: "base64", content: btoa(`KEY=${PEM.replaceAll("\n", "\\n")}`) } },
    { json: [{ patch }] },
  );
  expect(atob((await harness.call(READ, { path: `${WIDGET}/contents/.env` })).data.content)).toBe(
    "KEY=[redacted]\\n",
  );
  expect((await harness.call(READ, { path: `${WIDGET}/pulls/1/files` })).data[0].patch).toBe(
    Array(4).fill("+[redacted]").join("\n"),
  );
});
