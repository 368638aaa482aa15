import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { lines, start, TOKEN } from "./connect.ts";

const STREAM = "application/stream+json";
const many = (count, row) => Array.from({ length: count }, (_, index) => row(index));
const rows = [{ n: 1 }, { n: 2 }];

describe("a hatch", () => {
  test.each([
    [
      "/v1/billing/charges",
      "application/jsonl",
      { from: "2026-01-01T00:00:00Z", to: "2026-02-01T00:00:00Z" },
    ],
    ["/v1/billing/contract-commitments", "application/jsonl", {}],
    ["/v1/sandboxes/s/cmd/c/logs", "application/x-ndjson", {}],
    ["/v3/deployments/d/events", STREAM, {}],
    ["/v1/projects/p/deployments/d/runtime-logs", STREAM, {}],
  ])("reads %s as whole rows, and fails on a broken one", async (path, media, query) => {
    const harness = await start();
    harness.vendor.queue(lines(media, rows), lines(media, rows, '{"n":'));
    expect(await harness.call("vercel_api_read", { path, query })).toEqual({ status: 200, data: rows });
    expect(await harness.failure("vercel_api_read", { path, query })).toMatchObject({
      code: "connector_call_failed",
    });
  });

  test.each([
    ["/v1/sandboxes/s/cmd/c/logs", "application/x-ndjson", {}],
    ["/v3/deployments/d/events", STREAM, { follow: 1 }],
    ["/v1/projects/p/deployments/d/runtime-logs", STREAM, {}],
  ])("stops listening to an endless %s, and says so", async (path, media, query) => {
    const harness = await start();
    harness.vendor.queue({
      ...lines(
        media,
        many(10_000, (n) => ({ n })),
        '{"n":',
      ),
      fault: "open",
    });
    const { data, stopped } = await harness.call("vercel_api_read", { path, query });
    expect([data.length, stopped]).toEqual([10_000, "lines"]);
  });

  test("returns what a quiet stream has sent when time runs out", async () => {
    const harness = await start({ timeoutMs: 300 });
    harness.vendor.queue({ ...lines(STREAM, rows, '{"n":'), fault: "open" });
    const result = await harness.call("vercel_api_read", {
      path: "/v1/projects/p/deployments/d/runtime-logs",
    });
    expect(result).toEqual({ status: 200, data: rows, stopped: "time" });
  });

  test("reads a command's NDJSON and a sandbox file's bytes, and neither where JSON is declared", async () => {
    const harness = await start();
    const bytes = { headers: { "content-type": "application/octet-stream" }, body: Uint8Array.of(0, 255) };
    const ndjson = lines("application/x-ndjson", rows);
    harness.vendor.queue(ndjson, bytes, ndjson, bytes);
    const run = { method: "POST", path: "/v1/sandboxes/s/cmd", body: { command: "ls", wait: true } };
    expect((await harness.call("vercel_api_write", run)).data).toEqual(rows);
    const read = { method: "POST", path: "/v2/sandboxes/sessions/s/fs/read", body: { path: "a.bin" } };
    expect((await harness.call("vercel_api_read", read)).data).toMatchObject({ base64: "AP8=", bytes: 2 });
    for (const path of ["/v2/user", "/v7/deployments"])
      expect((await harness.failure("vercel_api_read", { path })).message).toContain("does not declare");
  });
});

describe("get_build_logs", () => {
  const deployment = { deploymentId: "dpl_1" };

  test("reads each shape of event, from JSON or a stream", async () => {
    const harness = await start();
    const events = [
      { type: "stdout", created: 1, text: `Using ${TOKEN}`, serial: "1" },
      { type: "stderr", created: 2, payload: { text: "Failed", date: 2 } },
      { type: "alias-assigned", date: 3, aliasError: { message: "Taken" } },
    ];
    for (const reply of [{ json: events }, lines(STREAM, events)]) {
      harness.vendor.queue(reply);
      expect(await harness.call("get_build_logs", deployment)).toEqual({
        events: [
          { createdAt: 1, type: "stdout", text: "Using [redacted]" },
          { createdAt: 2, type: "stderr", text: "Failed" },
          { createdAt: 3, type: "alias-assigned", text: "Taken" },
        ],
      });
    }
    expect(harness.vendor.last.query.get("follow")).toBe("0");
  });

  test("reports each cut at the root, and reads at most 1 MiB", async () => {
    const harness = await start();
    harness.vendor.queue(
      { json: many(3, () => ({ text: "x".repeat(5000) })) },
      { json: [{ text: "x".repeat(2 ** 20) }] },
    );
    expect(
      await harness.call("get_build_logs", { ...deployment, limit: 2, fields: ["events.text"] }),
    ).toEqual({
      events: many(2, () => ({ text: "x".repeat(4000) })),
      truncated: ["events[]", "events[].text"],
    });
    expect((await harness.failure("get_build_logs", deployment)).message).toContain("1048576 bytes");
  });
});

describe("get_runtime_logs", () => {
  const deployment = { projectId: "prj_1", deploymentId: "dpl_1" };
  const row = (n, level = "info") => ({
    level,
    message: `row ${n}`,
    timestampInMs: n,
    responseStatusCode: 200,
  });
  const listen = async (reply, args = {}) => {
    const harness = await start();
    harness.vendor.queue(reply);
    return harness.call("get_runtime_logs", { ...deployment, ...args });
  };

  test("filters by level until the stream ends", async () => {
    const reply = lines(STREAM, [row(1), row(2), { ...row(3, "error"), messageTruncated: true }]);
    expect(await listen(reply, { levels: ["error"], limit: 1 })).toEqual({
      logs: [{ createdAt: 3, level: "error", status: 200, text: "row 3" }],
      stopped: "end",
      truncated: ["logs[].text"],
    });
  });

  test("stops after waitMs with whole rows, and says so whatever fields asks for", async () => {
    const reply = { ...lines(STREAM, [row(1)], '{"level":'), fault: "open" };
    expect(await listen(reply, { waitMs: 50, fields: ["logs.text"] })).toEqual({
      logs: [{ text: "row 1" }],
      stopped: "time",
    });
  });

  test("stops at 200 rows by default, and at 1 MiB", async () => {
    const byRows = await listen({ ...lines(STREAM, many(300, row)), fault: "open" });
    expect(byRows).toMatchObject({ logs: { length: 200 }, stopped: "rows", truncated: ["logs[]"] });
    const large = many(20, () => ({ message: "x".repeat(100_000) }));
    const byBytes = await listen({ ...lines(STREAM, large), fault: "open" });
    expect(byBytes).toMatchObject({
      logs: { length: 10 },
      stopped: "bytes",
      truncated: ["logs[]", "logs[].text"],
    });
  });

  test.each([{ limit: 1001 }, { maxRows: 5 }, { waitMs: 30_001 }])("refuses %j", async (args) => {
    expect(await (await start()).failure("get_runtime_logs", { ...deployment, ...args })).toMatchObject({
      sent: 0,
    });
  });
});

describe("vercel_api_upload", () => {
  const bytes = Buffer.from([0, 255, 128, 10]);
  const digest = createHash("sha1").update(bytes).digest("hex");
  const file = { method: "POST", path: "/v2/files", body: { base64: bytes.toString("base64") } };

  test("sends the bytes with their digest, and returns it", async () => {
    const harness = await start();
    harness.vendor.queue({ json: { urls: [] } });
    expect(await harness.call("vercel_api_upload", file)).toEqual({
      status: 200,
      data: { urls: [] },
      digest,
    });
    expect(harness.vendor.last.body).toEqual(bytes);
    expect(harness.vendor.last.headers).toMatchObject({ "x-vercel-digest": digest, "content-length": "4" });
  });

  test("sends a sandbox's archive as gzip", async () => {
    const harness = await start();
    await harness.call("vercel_api_upload", {
      ...file,
      path: "/v2/sandboxes/sessions/s/fs/write",
      headers: { "x-cwd": "/app" },
    });
    expect(harness.vendor.last.headers).toMatchObject({
      "content-type": "application/gzip",
      "x-cwd": "/app",
    });
  });

  test.each([
    { body: undefined },
    { body: "./index.html" },
    { headers: { "x-vercel-digest": "0".repeat(40) } },
    { headers: { "content-length": "1" } },
    { path: "/v11/projects" },
  ])("refuses %j", async (args) => {
    expect(await (await start()).failure("vercel_api_upload", { ...file, ...args })).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
  });

  test("is unknown when the acknowledgement is text", async () => {
    const harness = await start();
    harness.vendor.queue({ headers: { "content-type": "text/plain" }, body: "OK" });
    expect(await harness.failure("vercel_api_upload", file)).toMatchObject({
      code: "write_outcome_unknown",
      sent: 1,
    });
  });
});
