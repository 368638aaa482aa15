import { describe, expect, test } from "vitest";
import { start } from "./connect.ts";

const VALUE = "postgres://app:hunter22@db.example.com";
const OLD_VALUE = "a-value-that-this-call-never-sent";
const record = {
  id: "env_1",
  key: "DATABASE_URL",
  type: "encrypted",
  target: ["production"],
  value: OLD_VALUE,
};
const shown = { id: "env_1", key: "DATABASE_URL", type: "encrypted", targets: ["production"] };
const failed = [
  { error: { code: "ENV_CONFLICT", key: "DATABASE_URL", message: `Was ${OLD_VALUE}`, value: OLD_VALUE } },
];

const upsert = { projectId: "shop", key: "DATABASE_URL", value: VALUE, targets: ["production"] };
const entry = { key: "DATABASE_URL", value: VALUE, type: "encrypted", target: ["production"] };
const create = { method: "POST", path: "/v10/projects/shop/env", body: [entry] };
const shared = [
  { method: "POST", path: "/v1/env", body: { evs: [{ key: "A", value: VALUE }], target: ["production"] } },
  { method: "PATCH", path: "/v1/env", body: { updates: { env_1: { value: VALUE } } } },
];
const projectWrites = [
  ["upsert_project_env_var", upsert],
  ["update_project_env_var", { projectId: "shop", envVarId: "env_1", value: VALUE }],
  ["vercel_api_write", create],
  ["vercel_api_write", { method: "PATCH", path: "/v9/projects/shop/env/env_1", body: { value: VALUE } }],
] as const;
const writes = [...projectWrites, ...shared.map((args) => ["vercel_api_write", args] as const)];

describe("the named tools", () => {
  test("list metadata only, as one whole page", async () => {
    const harness = await start();
    harness.vendor.queue(
      { json: { envs: [record, { ...record, target: "production" }], hiddenProductionEnvCount: 2 } },
      { json: record },
      { json: {} },
    );
    const list = { projectId: "shop" };
    expect(await harness.call("list_project_env_vars", list)).toEqual({
      items: [shown, shown],
      page: { hasMore: false },
      hiddenProductionEnvCount: 2,
    });
    expect(harness.vendor.last.url).toBe("/v10/projects/shop/env?teamId=team_home");
    expect((await harness.call("list_project_env_vars", { ...list, fields: ["id"] })).items).toEqual([
      { id: "env_1" },
    ]);
    expect(await harness.failure("list_project_env_vars", list)).toMatchObject({
      code: "connector_call_failed",
    });
  });

  test("upsert an encrypted variable unless told otherwise", async () => {
    const harness = await start();
    harness.vendor.handle(() => ({ status: 201, json: { created: record, failed: [] } }));
    expect(await harness.call("upsert_project_env_var", upsert)).toEqual(shown);
    expect(harness.vendor.last.query.get("upsert")).toBe("true");
    expect(JSON.parse(harness.vendor.last.text)).toEqual(entry);
    await harness.call("upsert_project_env_var", { ...upsert, upsert: false });
    expect(harness.vendor.last.query.has("upsert")).toBe(false);
    expect(await harness.failure("upsert_project_env_var", { ...upsert, targets: [] })).toMatchObject({
      sent: 0,
    });
  });

  test("update only what is given, and never with a withheld marker", async () => {
    const harness = await start();
    const target = { projectId: "shop", envVarId: "env_1" };
    harness.vendor.queue({ json: record });
    expect(await harness.call("update_project_env_var", { ...target, gitBranch: null })).toEqual(shown);
    expect(harness.vendor.last.text).toBe('{"gitBranch":null}');
    for (const args of [target, { ...target, value: "[redacted]" }])
      expect(await harness.failure("update_project_env_var", args)).toMatchObject({
        code: "invalid_args",
        sent: 0,
      });
  });

  test("declare the value write-only, and leave deleting to the hatch", async () => {
    const { tools } = (await start()).connection;
    const writeOnly = tools.filter(({ inputSchema }) => inputSchema.properties?.value?.writeOnly);
    expect(writeOnly.map(({ name }) => name).sort()).toEqual([
      "update_project_env_var",
      "upsert_project_env_var",
    ]);
    expect(tools.map(({ name }) => name)).not.toContain("delete_project_env_var");
  });
});

describe.each(writes)("%s %j", (tool, args) => {
  test("sends the value, and shows it to neither the caller nor an approver", async () => {
    const harness = await start();
    const echo = { ...record, id: `env_${VALUE}`, key: VALUE, comment: `Is ${btoa(VALUE)}` };
    harness.vendor.queue({ json: { ...echo, created: [echo], updated: [echo], failed: [] } });
    const seen: unknown[] = [];
    const write = (request, send) => {
      seen.push(request.display());
      return send({ idempotencyKey: "k" });
    };
    seen.push(await harness.call(tool, args, { write }));
    harness.vendor.queue({ status: 400, json: { error: { code: VALUE, message: `Bad: ${VALUE}` } } });
    seen.push(await harness.failure(tool, args));
    expect(harness.vendor.last.text).toContain(VALUE);
    expect(seen).toHaveLength(3);
    for (const secret of [VALUE, btoa(VALUE), OLD_VALUE]) expect(JSON.stringify(seen)).not.toContain(secret);
  });

  test.each([{ json: {} }, { json: null }, { status: 204 }])(
    "is unknown after %j, and sent once",
    async (reply) => {
      const harness = await start();
      harness.vendor.queue(reply);
      expect(await harness.failure(tool, args)).toMatchObject({ code: "write_outcome_unknown", sent: 1 });
    },
  );
});

describe("failed[] inside a success", () => {
  test.each([
    ["upsert_project_env_var", upsert],
    ["vercel_api_write", create],
  ])("is invalid_args from %s when nothing was created", async (tool, args) => {
    const harness = await start();
    harness.vendor.queue({ status: 201, json: { created: [], failed } });
    const { code, message } = await harness.failure(tool, args);
    expect(code).toBe("invalid_args");
    expect(message).toMatch(/DATABASE_URL \(ENV_CONFLICT\).*upsert.*update it by id/);
    expect(message).not.toMatch(new RegExp(`400|${OLD_VALUE}`));
  });

  test("makes a named upsert unknown when part was created, and says which", async () => {
    const harness = await start();
    harness.vendor.queue({
      status: 201,
      json: { created: [record], failed: [...failed, { error: { key: VALUE, code: VALUE } }] },
    });
    const { code, message, sent } = await harness.failure("upsert_project_env_var", upsert);
    expect({ code, sent }).toEqual({ code: "write_outcome_unknown", sent: 1 });
    expect(message).toMatch(
      /Created: env_1 \(DATABASE_URL\).*DATABASE_URL \(ENV_CONFLICT\).*check before repeating/,
    );
    for (const secret of [VALUE, OLD_VALUE]) expect(message).not.toContain(secret);
  });

  test.each([create, ...shared, { method: "DELETE", path: "/v1/env", body: { ids: ["env_1"] } }])(
    "comes back from $method $path without its message, whatever fields says",
    async (args) => {
      const harness = await start();
      harness.vendor.handle(() => ({ json: { created: [record], failed } }));
      const { data } = await harness.call("vercel_api_write", args);
      expect(data.created).toEqual([{ ...record, value: "[redacted]" }]);
      expect(data.failed).toEqual([
        { error: { ...failed[0]?.error, message: "[redacted]", value: "[redacted]" } },
      ]);
      const selected = await harness.call("vercel_api_write", { ...args, fields: ["failed.error.message"] });
      expect(selected.data).toEqual({ failed: [{ error: { message: "[redacted]" } }] });
    },
  );
});
