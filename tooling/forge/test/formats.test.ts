import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { DOCS, generated, project, root, state } from "./support.ts";

const COMPARISONS = ["gate", "validate", "--only", "V1,V2,V3,V4,V5,V6,V7"];

function saved(name, description) {
  const text = JSON.stringify(description);
  writeFileSync(join(root, name), name.endsWith(".gz") ? gzipSync(text) : text);
  return join(root, name);
}

const replying = (schema) => ({ responses: { 200: { description: "OK", schema } } });

test("gzipped Swagger 2 with an API key, numbered pages and a constant header", async () => {
  const version = { name: "Api-Version", in: "header", required: true, type: "string", enum: ["7"] };
  const file = saved("swagger.json.gz", {
    swagger: "2.0",
    host: "api.notes.test",
    schemes: ["https"],
    produces: ["application/json"],
    securityDefinitions: { key: { type: "apiKey", in: "header", name: "X-Key" } },
    paths: {
      "/me": { get: { parameters: [version], ...replying({ type: "object" }) } },
      "/notes": {
        parameters: [version],
        get: {
          parameters: [{ name: "page", in: "query", type: "integer" }],
          ...replying({ type: "array", items: { type: "string" } }),
        },
        post: {
          parameters: [{ name: "title", in: "formData", type: "string" }],
          ...replying({ type: "object" }),
        },
      },
    },
  });
  const notes = await generated(file);
  await notes.ok("gate", "auth");
  await notes.ok("gate", "build", "--only", "B4,B5,B6");
  await notes.ok(...COMPARISONS);

  const harness = await (await import(join(notes.dir, "test/connect.ts"))).start();
  const list = async (cursor) => (await harness.call("notes_api_read", { path: "/notes", cursor })).page;
  harness.vendor.queue({ json: ["a"] }, { json: [] });
  expect((await list((await list()).nextCursor)).hasMore).toBe(false);
  expect(harness.vendor.last).toMatchObject({
    url: "/notes?page=2",
    headers: { "api-version": "7", "x-key": "made-up-token-Zq81kLw4" },
  });
});

test("Google Discovery, with a credential test that takes a path value", async () => {
  const method = (httpMethod, path, rest) => ({
    id: `notes.${httpMethod}.${path}`,
    httpMethod,
    path,
    response: { $ref: "Note" },
    ...rest,
  });
  const file = saved("discovery.json", {
    kind: "discovery#restDescription",
    discoveryVersion: "v1",
    name: "notes",
    version: "v1",
    rootUrl: "https://api.notes.test/",
    servicePath: "notes/v1/",
    parameters: {
      fields: { type: "string", location: "query" },
      prettyPrint: { type: "boolean", location: "query" },
    },
    schemas: { Note: { id: "Note", type: "object", properties: { title: { type: "string" } } } },
    resources: {
      notes: {
        methods: {
          me: method("GET", "users/{userId}", {
            parameters: { userId: { type: "string", location: "path", required: true } },
          }),
          patch: method("PATCH", "items/{id}", {
            request: { $ref: "Note" },
            parameters: { id: { type: "string", location: "path", required: true } },
          }),
        },
      },
    },
  });
  const notes = await generated(file, (research) =>
    Object.assign(research, { credentialTest: "GET /notes/v1/users/{userId}" }),
  );
  await notes.ok("gate", "auth");
  await notes.ok(...COMPARISONS);
});

test("a description in two files, with basic auth and a sandbox", async () => {
  saved("me.json", {
    get: { responses: { 200: { content: { "application/json": { schema: { type: "object" } } } } } },
  });
  const file = saved("split.json", {
    openapi: "3.0.3",
    servers: [{ url: "https://sandbox.notes.test" }, { url: "https://api.notes.test" }],
    paths: { "/me": { $ref: "./me.json" } },
    components: {
      securitySchemes: {
        login: { type: "http", scheme: "basic" },
        key: { type: "apiKey", in: "cookie", name: "k" },
      },
    },
  });
  const notes = project();
  await notes.ok("init", "notes-2", "--description", file);
  await notes.ok("scope", "--sandbox");
  await notes.ok("research");
  notes.research(state);
  for (const args of [["gate", "research"], ["build"], ["gate", "auth"], COMPARISONS])
    await notes.ok(...args);
  expect((await notes.status()).scope.auth.dropped).toEqual([
    { name: "key", reason: "Kit cannot send this kind of credential." },
  ]);
  const { notes2 } = await import(join(notes.dir, "src/index.ts"));
  const { session } = await notes2("notes", { purpose: "Tests", mode: "sandbox" }).open();
  expect(session.vendor.baseUrl).toBe("https://sandbox.notes.test");
});

test("a relative token endpoint, a reply in an envelope and a paging token give a package that works", async () => {
  const object = (properties) => ({ type: "object", properties });
  const get = (properties, parameters) => ({
    get: {
      parameters,
      responses: { 200: { content: { "application/json": { schema: object(properties) } } } },
    },
  });
  const text = { type: "string" };
  const file = saved("bikes.json", {
    openapi: "3.0.3",
    servers: [{ url: "https://api.notes.test/v3" }],
    paths: {
      "/organisation": get({ data: object({ name: text }) }),
      "/rides": get({ data: { type: "array", items: text }, meta: object({ next_token: text }) }, [
        { name: "after", in: "query", schema: text },
      ]),
      "/bikes/unlock": get({ access_code: text }),
    },
    components: {
      securitySchemes: {
        app: { type: "oauth2", flows: { clientCredentials: { tokenUrl: "/oauth/token", scopes: {} } } },
      },
    },
  });
  const notes = await generated(file);
  expect(notes.read("src/auth.ts")).toContain('"https://api.notes.test/oauth/token"');
  expect(notes.read("src/vendor.ts")).toContain('textAt(data, "data.name")');
  expect(notes.read("src/review.ts")).toContain("GET /bikes/unlock: it is a GET that may write");
  expect(notes.read("src/secrets.ts")).not.toContain("next_token");
  expect(notes.read("test/suite.test.ts")).toContain('harmless: ["next_token"]');
  await notes.ok("gate", "auth");
  await notes.ok("gate", "build", "--only", "B2");
});

test("from documentation alone, validate finds what the research missed", async () => {
  const notes = project();
  await notes.ok("init", "notes");
  await notes.ok("research");
  const title = { name: "title", in: "body", type: "string", required: true };
  const me = { key: "GET /me", resource: "me", parameters: [], reply: { name: "string" }, source: DOCS };
  const create = {
    key: "POST /notes",
    resource: "notes",
    parameters: [title],
    reply: { tags: ["string"] },
    source: DOCS,
  };
  notes.research((research) => {
    state(research);
    const resources = ["me", "notes"].map((name) => ({ name, source: DOCS }));
    Object.assign(research, {
      baseUrl: "https://api.notes.test",
      credentialTest: "GET /me",
      resources,
      operations: [me, create],
    });
  });
  for (const args of [["scope"], ["gate", "research"], ["build"], ["gate", "auth"]]) await notes.ok(...args);
  const recompile = ["--conditions=connecta-source", "scripts/compile.ts", ".forge/research.json", "--check"];
  const env = { ...process.env, INIT_CWD: notes.dir };
  expect(execFileSync(process.execPath, recompile, { cwd: notes.dir, env }).toString()).toContain(
    "The index is current. Operations: 2.",
  );

  const gaps = async () => {
    await notes.forge(...COMPARISONS);
    return (await notes.status()).gaps.map(({ check, subject }) => `${check} ${subject}`);
  };
  expect(await gaps()).toContain("V1 the second reading");
  const pinned = { name: "pinned", in: "body", type: "boolean", required: false };
  notes.write(".forge/reading.json", [
    { resource: "me", read: [DOCS], operations: [{ key: "GET /me", parameters: [] }] },
    {
      resource: "notes",
      read: [DOCS],
      operations: [
        { key: "POST /notes", parameters: [title, pinned] },
        { key: "GET /notes", parameters: [] },
      ],
    },
  ]);
  expect(await gaps()).toEqual(["V3 GET /notes", "V5 POST /notes body pinned"]);
});
