import { describe, expect, test } from "vitest";
import { PEM, READ, start, TOKEN, WIDGET, WRITE } from "./connect.ts";

/** As GitHub sends a file: base64 in lines of 60. */
const file = (content: string | Buffer) => ({
  json: {
    sha: "abc",
    encoding: "base64",
    content: Buffer.from(content)
      .toString("base64")
      .replace(/.{1,60}/g, "$&\n"),
  },
});
const decoded = ({ data }: { data: { content: string } }) => Buffer.from(data.content, "base64").toString();

async function read(path: string, reply: object, args = {}, options = {}) {
  const harness = await start(options);
  harness.vendor.queue(reply);
  return harness.call(READ, { path: `${WIDGET}${path}`, ...args });
}

async function failure(reply: object, tool = READ, args: object = { path: WIDGET }) {
  const harness = await start();
  harness.vendor.queue(reply, reply, reply);
  return harness.failure(tool, args);
}

const release = { method: "POST", path: `${WIDGET}/releases`, body: { tag_name: "v1" } };

describe("contents and patches", () => {
  test("a clean file keeps GitHub's base64 as it came", async () => {
    const reply = file(`\ufeff${"é😀 Promise<string>\r\n".repeat(20)}`);
    expect(await read("/contents/src/index.ts", reply)).toEqual({ status: 200, data: reply.json });
  });

  test.each(["/contents/a", "/readme", "/license", "/git/blobs/abc"])(
    "%s is redacted before it is cut",
    async (path) => {
      const result = await read(path, file(`${"x".repeat(32_750)}${TOKEN}${"y".repeat(100)}`));
      expect(decoded(result)).toBe(`${"x".repeat(32_750)}[redacted]${"y".repeat(8)}`);
      expect(result).toMatchObject({ truncated: ["data.content"], data: { sha: "abc" } });
    },
  );

  test.each([0, 1, 2])(
    "a secret whose base64 form fits one line, at offset %i, leaves the file readable",
    async (offset) => {
      const result = await read(
        "/contents/a",
        file(`${" ".repeat(offset)}short-secret end`),
        {},
        { credential: "short-secret" },
      );
      expect(decoded(result)).toBe(`${" ".repeat(offset)}[redacted] end`);
    },
  );

  test("a cut does not split a character", async () => {
    expect(decoded(await read("/contents/a", file(`x${"😀".repeat(20_000)}`)))).toBe(
      `x${"😀".repeat(16_383)}`,
    );
  });

  test("a file that GitHub leaves out is reported", async () => {
    expect((await read("/contents/a", { json: { encoding: "none", content: "" } })).truncated).toEqual([
      "data.content",
    ]);
  });

  test.each([[[0xff, 0xd8]], [[0x41, 0]]])("the binary file %j is refused", async (bytes) => {
    expect((await failure(file(Buffer.from(bytes)), READ, { path: `${WIDGET}/contents/a` })).message).toMatch(
      /binary files are refused/,
    );
  });

  const changed = { filename: "a", patch: `${"x".repeat(32_758)}${TOKEN} and more` };
  const cut = { filename: "a", patch: `${"x".repeat(32_758)}[redacted]` };

  test.each([
    ["/pulls/1/files", [changed], [cut], "data[].patch"],
    ["/commits/main", { files: [changed] }, { files: [cut] }, "data.files[].patch"],
    ["/compare/a...b", { files: [changed] }, { files: [cut] }, "data.files[].patch"],
  ])("a patch in %s is redacted and then cut", async (path, json, data, truncated) => {
    expect(await read(path, { json })).toMatchObject({ data, truncated: [truncated] });
  });

  test("others' tokens and keys are withheld by their spelling", async () => {
    const removed = PEM.trim().replace(/^/gm, "-");
    const patch = [
      ["ghs", "12", "eyJhbGciOiJ.eyJpc3M.c2ln-x"].join("_"),
      ["github", "pat", "A1".repeat(41)].join("_"),
      removed,
    ].join(" ");
    expect((await read("/pulls/1/files", { json: [{ patch }] })).data).toEqual([
      { patch: "[redacted] [redacted] -[redacted]" },
    ]);
  });
});

test("fields narrow a result, and recover no secret", async () => {
  const json = { id: 1, name: "widget", temp_clone_token: "t" };
  expect((await read("", { json }, { fields: ["id", "temp_clone_token"] })).data).toEqual({
    id: 1,
    temp_clone_token: "[redacted]",
  });
  expect(
    (await read("/contents", { json: [{ name: "a", download_url: "https://x.example/?token=t" }] })).data,
  ).toEqual([{ name: "a", download_url: "[redacted]" }]);
  expect(await failure({}, WRITE, { ...release, fields: ["nope"] })).toMatchObject({
    code: "invalid_args",
    sent: 0,
  });
});

test("an empty delete has null data", async () => {
  expect(await (await start()).call(WRITE, { method: "DELETE", path: `${WIDGET}/releases/3` })).toEqual({
    status: 204,
    data: null,
  });
});

test("a cursor restores the page, and no Link is followed", async () => {
  const harness = await start();
  const { vendor } = harness;
  const link = `<${vendor.url}/a?labels=x,y&page=1>; rel="prev", <${vendor.url}/repositories/1/issues?per_page=2&page=2>; rel="next"`;
  vendor.queue({ json: [], headers: { link } }, { json: [], headers: { link } });
  const args = { path: `${WIDGET}/issues`, query: { per_page: 2 } };
  const { page } = await harness.call(READ, args);
  expect(page).toMatchObject({ hasMore: true, param: "page", in: "query" });
  // The second reply links to itself, which must not loop.
  expect((await harness.call(READ, { ...args, cursor: page.nextCursor })).page.nextCursor).toBeUndefined();
  expect(vendor.last.url).toBe(`${WIDGET}/issues?per_page=2&page=2`);
  expect((await harness.call(READ, args)).page.hasMore).toBe(false);
  expect(await harness.failure(READ, { path: `${WIDGET}/pulls`, cursor: page.nextCursor })).toMatchObject({
    sent: 0,
  });
});

describe("failures", () => {
  test.each([
    ["past 4 MiB", { json: { text: "x".repeat(4 * 1024 * 1024) } }, /limit of 4194304 bytes/],
    [
      "a raw diff",
      { headers: { "content-type": "application/vnd.github.diff" }, body: "diff" },
      /does not declare/,
    ],
    ["malformed", { headers: { "content-type": "application/json" }, body: "{" }, /malformed JSON/],
    ["broken off", { json: { some: "value" }, fault: "cut" }, /could not be read completely/],
    ["a redirect", { status: 301, headers: { location: "/repositories/1" } }, /renamed or moved/],
  ])("a reply that is %s fails", async (_name, reply, message) => {
    const error = await failure(reply, READ, { path: `${WIDGET}/commits/main` });
    expect(error).toMatchObject({ code: "connector_call_failed", message: expect.stringMatching(message) });
  });

  test.each([
    [{ status: 403, headers: { "retry-after": "30", "x-ratelimit-remaining": "0" } }, 30_000],
    [{ status: 403, json: { message: "You have exceeded a secondary rate limit." } }, 60_000],
    [{ status: 403, headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "soon" } }, 60_000],
    [{ status: 429 }, 60_000],
  ])("%j is a rate limit", async (reply, retryAfterMs) => {
    expect(await failure(reply)).toMatchObject({ code: "rate_limited", retryAfterMs, sent: 1 });
  });

  test("a spent quota lasts until its reset, and a 403 with quota left is no limit", async () => {
    const headers = {
      "x-ratelimit-remaining": "0",
      "x-ratelimit-reset": String(Math.floor(Date.now() / 1000) + 3000),
    };
    expect(((await failure({ status: 403, headers })).retryAfterMs ?? 0) / 1e6).toBeCloseTo(3, 1);
    expect((await failure({ status: 403, headers: { ...headers, "x-ratelimit-remaining": "7" } })).code).toBe(
      "connector_call_failed",
    );
  });

  test.each([400, 401, 403, 404, 409, 422, 429, 500])("HTTP %i never quotes GitHub", async (status) => {
    const json = {
      message: "CANARY",
      errors: [
        { field: "CANARY", code: "CANARY", message: "CANARY" },
        { field: "tag_name", code: "CANARY" },
      ],
    };
    expect((await failure({ status, json }, WRITE, release)).message).not.toContain("CANARY");
  });

  test("a 422 names the caller's field in our words", async () => {
    const json = { errors: [{ field: "tag_name", code: "already_exists" }] };
    expect((await failure({ status: 422, json }, WRITE, release)).message).toContain(
      "body.tag_name is already in use",
    );
  });
});
