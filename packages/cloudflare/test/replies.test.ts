import { REDACTED } from "@connecta/kit";
import { expect, test } from "vitest";
import { ACCOUNT, envelope, READ, start, TOKEN, UPLOAD, WRITE } from "./connect.ts";

const [A, Z] = ["/accounts/{account_id}", "/zones/{zone_id}"];
const STORED = [`${A}/storage/kv/namespaces/n/values/a%2Fb`, `${A}/r2/buckets/b/objects/a%2Fb`];
const PURGE = { method: "POST", path: `${Z}/purge_cache`, body: { purge_everything: true } };
const CANARY = "canary-51c07e";
const as = (type: string, body: string | Uint8Array) => ({ headers: { "content-type": type }, body });

test("a hatch returns the whole envelope, and fields selects from it", async () => {
  const edge = await start();
  const reply = envelope([{ id: "r", name: "www" }], { total_count: 1, total_pages: 1 });
  const path = `${Z}/dns_records`;
  edge.vendor.handle(() => reply);
  expect((await edge.call(READ, { path })).data).toEqual(reply.json);
  const { data } = await edge.call(READ, {
    path,
    fields: ["result[].id", "success", "result_info.total_count"],
  });
  expect(data).toEqual({ result: [{ id: "r" }], success: true, result_info: { total_count: 1 } });
});

test("success: false is an error, and unknown for a write that also has a result", async () => {
  const edge = await start();
  const json = {
    success: false,
    errors: [{ code: 1004, message: "Bad", error_chain: [{ code: 9005, message: "Not IPv4" }] }],
  };
  edge.vendor.queue({ json }, { json }, { json: { ...json, result: { id: "x" } } });
  expect(await edge.failure(READ, { path: Z })).toMatchObject({
    code: "connector_call_failed",
    message: "Cloudflare reported a failure: Bad (code 1004). Not IPv4 (code 9005).",
  });
  expect(await edge.failure(WRITE, PURGE)).toMatchObject({ code: "connector_call_failed", sent: 1 });
  expect(await edge.failure(WRITE, PURGE)).toMatchObject({ code: "write_outcome_unknown", sent: 1 });
});

test("an error states its status once, with Cloudflare's code and pointer", async () => {
  const edge = await start();
  edge.vendor.queue({
    status: 409,
    json: { errors: [{ code: 7, message: "Taken.", source: { pointer: "/name" } }] },
  });
  expect((await edge.failure(WRITE, PURGE)).message).toBe(
    "Cloudflare answered HTTP 409: Taken (code 7, at /name).",
  );
});

test.each([
  [{}, 300_000],
  [{ "retry-after": "soon" }, 300_000],
  [{ "retry-after": "17" }, 17_000],
])("a 429 with %j says to wait %i ms", async (headers, retryAfterMs) => {
  const edge = await start();
  edge.vendor.queue({ status: 429, headers, json: {} });
  expect(await edge.failure(READ, { path: Z })).toMatchObject({
    code: "rate_limited",
    retryAfterMs,
    sent: 1,
  });
});

test.each(["text/plain", "text/html", "application/octet-stream"])(
  "a JSON operation refuses %s",
  async (type) => {
    const edge = await start();
    edge.vendor.queue(as(type, "ok"), as(type, "ok"));
    expect(await edge.failure(READ, { path: Z })).toMatchObject({ code: "connector_call_failed" });
    expect(await edge.failure(WRITE, PURGE)).toMatchObject({ code: "write_outcome_unknown", sent: 1 });
  },
);

test.each([
  `${A}/workers/scripts/s`,
  `${A}/workers/scripts/s/content/v2`,
  `${A}/workers/dispatch/namespaces/n/scripts/s/content`,
])("%s returns code of any media type", async (path) => {
  const edge = await start();
  for (const type of ["application/javascript", "text/x-python", "multipart/form-data; boundary=b"]) {
    edge.vendor.queue(as(type, "--b\r\nprint('é')"));
    expect((await edge.call(READ, { path })).data.text).toBe("--b\r\nprint('é')");
  }
  edge.vendor.queue(as("multipart/form-data; boundary=b", new Uint8Array([0xff, 0])));
  expect((await edge.call(READ, { path })).data.base64).toBe("/wA=");
});

test("exports and PDFs come back as files", async () => {
  const edge = await start();
  edge.vendor.queue(as("text/plain", "www IN A 192.0.2.1"), as("application/pdf", "%PDF"));
  expect((await edge.call(READ, { path: `${Z}/dns_records/export` })).data.text).toBe("www IN A 192.0.2.1");
  expect((await edge.call(READ, { path: `${A}/receipts/r/pdf` })).data.base64).toBe(btoa("%PDF"));
});

test.each(STORED)("%s parses stored JSON safely, and returns other types as files", async (path) => {
  const edge = await start();
  const read = async (type: string, body: string) => {
    edge.vendor.queue(as(type, body));
    return (await edge.call(READ, { path })).data;
  };
  const stored = JSON.stringify({ success: false, password: CANARY, note: TOKEN });
  for (const type of ["application/json", "application/ld+json"])
    expect(await read(type, stored)).toEqual({ success: false, password: REDACTED, note: REDACTED });
  expect(await read("image/png", "abc")).toEqual({ contentType: "image/png", bytes: 3, base64: btoa("abc") });
  expect(await read("application/x-ndjson", "{oops")).toMatchObject({ base64: btoa("{oops") });
  expect(await read("application/octet-stream", `x${TOKEN}`)).toMatchObject({ base64: REDACTED });
});

test.each<[string, string, unknown, unknown?]>([
  ["GET", `${A}/cfd_tunnel/t/token`, CANARY],
  ["GET", `${A}/warp_connector/t/token`, CANARY],
  ["POST", `${A}/mnm/vpc-flows/token`, CANARY],
  ["POST", `${A}/stream/v/token`, { token: CANARY }],
  ["POST", "/user/tokens", { value: CANARY }, { name: "t", policies: [] }],
  ["POST", `${A}/tokens`, { value: CANARY }, { name: "t", policies: [] }],
  ["POST", `${A}/stream/keys`, { pem: CANARY, jwk: CANARY }],
  ["POST", `${A}/d1/database/d/export`, { result: { signed_url: CANARY } }, { output_format: "polling" }],
  ["POST", `${A}/images/v2/direct_upload`, { uploadURL: CANARY }, {}],
  [
    "GET",
    `${A}/stream/live_inputs/l`,
    { rtmps: { streamKey: CANARY }, srt: { passphrase: CANARY }, webRTC: { url: CANARY } },
  ],
  ["GET", `${A}/workers/scripts/s/settings`, { bindings: [{ type: "secret_text", text: CANARY }] }],
  [
    "GET",
    `${A}/pages/projects/p`,
    { latest_deployment: { env_vars: { KEY: { type: "secret_text", value: CANARY } } } },
  ],
  ["GET", `${Z}/settings/zaraz/config`, { variables: { v: { type: "secret", value: CANARY } } }],
  ["GET", `${A}/billing/history`, [{ hosted_invoice_url: CANARY }]],
  ["GET", `${A}/ai-gateway/billing/invoice-history`, { invoices: [{ invoice_pdf: CANARY }] }],
  ["GET", `${Z}/logpush/jobs`, [{ destination_conf: `r2://b?secret-access-key=${CANARY}` }]],
])("%s %s withholds its secret, also from fields", async (method, path, result, body) => {
  const edge = await start();
  edge.vendor.queue(envelope(result));
  const seen = JSON.stringify(
    await edge.call(method === "GET" ? READ : WRITE, { method, path, body, fields: ["result"] }),
  );
  expect(seen).toContain(REDACTED);
  expect(seen).not.toContain(CANARY);
});

test("a secret binding is sent, and hidden from the approver and from an echo; a plain one is shown", async () => {
  const edge = await start();
  const bindings = [
    { type: "secret_text", name: "KEY", text: CANARY },
    { type: "plain_text", name: "MODE", text: "production" },
  ];
  const args = { method: "PUT", path: `${A}/workers/scripts/s`, body: { metadata: { bindings } } };
  let shown = "";
  edge.vendor.queue({ status: 400, json: { errors: [{ message: `Bad ${CANARY} in production` }] } });
  const { message } = await edge.failure(UPLOAD, args, {
    write(request, send) {
      shown = JSON.stringify(request.display());
      return send({ idempotencyKey: "k" });
    },
  });
  expect(edge.vendor.last.text).toContain(CANARY);
  for (const text of [shown, message])
    expect([text.includes(CANARY), text.includes("production")]).toEqual([false, true]);
});

test.each([
  ["POST", `${A}/registrar/registrations/example.com/transfer-in`, { auth_code: CANARY }],
  [
    "PATCH",
    `${A}/workers/scripts/s/secrets-bulk`,
    { secrets: { K: { name: "K", type: "secret_text", text: CANARY } } },
  ],
])("the private input of %s %s is sent, and not echoed", async (method, path, body) => {
  const edge = await start();
  edge.vendor.queue({ status: 400, json: { errors: [{ message: `Bad ${CANARY}` }] } });
  const { message } = await edge.failure(WRITE, { method, path, body });
  expect(edge.vendor.last.text).toContain(CANARY);
  expect(message).toContain(`Bad ${REDACTED}`);
});

test("a meeting's RTMP destination is withheld", async () => {
  const edge = await start();
  edge.vendor.queue({
    json: { data: { live_streaming_config: { rtmp_url: `rtmp://live.example/${CANARY}` } } },
  });
  const { data } = await edge.call(READ, { path: `${A}/realtime/kit/a/meetings/m` });
  expect(data.data).toEqual({ live_streaming_config: { rtmp_url: REDACTED } });
});

test("an account's token is verified at the account once the user route rejects it", async () => {
  const edge = await start();
  edge.vendor.queue(
    { status: 401, json: {} },
    envelope({ id: "t", status: "active", expires_on: "2030-01-01T00:00:00Z" }),
  );
  expect(await edge.call("verify_credential")).toMatchObject({
    kind: "account_token",
    expiresOn: "2030-01-01T00:00:00Z",
  });
  expect(edge.vendor.last.path).toBe(`/client/v4/accounts/${ACCOUNT}/tokens/verify`);
});

test("the credential test fails for an expired token, and names a global key's owner", async () => {
  const edge = await start();
  edge.vendor.queue(envelope({ id: "t", status: "expired" }));
  await expect(edge.connection.testCredential?.(edge.context())).rejects.toThrow(/is expired/);
  const keyed = await start({ credential: { email: "ops@example.com", apiKey: CANARY } });
  keyed.vendor.queue(envelope({ email: "ops@example.com" }));
  expect(await keyed.connection.testCredential?.(keyed.context())).toBe("ops@example.com (Global API Key)");
  expect(keyed.connector.secrets).toEqual([CANARY]);
});
