import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { Harness } from "../harness.ts";
import { brokenConventions, TOOL_RULES } from "./conventions.ts";
import { failuresSuite } from "./failures-suite.ts";
import { operationsSuite } from "./operations-suite.ts";
import type { SuiteOptions } from "./options.ts";
import { collected } from "./read-suites.ts";
import { secretsSuite } from "./secrets-suite.ts";

function connectorSuite(current: () => Harness, options: SuiteOptions): void {
  test("its tools keep the conventions, but for the listed exceptions", () => {
    const { exceptions = [] } = options;
    const broken = brokenConventions(current());
    const rules = Object.entries(TOOL_RULES)
      .filter(([id]) => broken.some((entry) => entry.startsWith(`${id} `) && !exceptions.includes(entry)))
      .map(([id, rule]) => `${id}: ${rule}`);
    expect(broken.sort(), rules.join(". ")).toEqual(exceptions.toSorted());
  });

  test("a blank purpose is refused", () => {
    expect(() => options.connect({ purpose: " " })).toThrow(/purpose/);
  });

  test("the guide has a short summary and ends with the operator's instructions", async () => {
    const connector = options.connect({ instructions: "Ask Finance first." });
    expect(connector.summary).toMatch(/^.{10,120}$/);
    expect((await connector.open()).guide(current().context())).toMatch(/\n- [\s\S]*Ask Finance first\.$/);
  });

  test("readOnly offers no write", async () => {
    const { tools, operations } = await options.connect({ readOnly: true }).open();
    expect([...tools, ...operations].filter(({ effect }) => effect === "write")).toEqual([]);
  });

  test("without a credential it is searchable, and its calls answer auth_required", async () => {
    const harness = await Harness.start((baseUrl) => options.connect({ baseUrl, credential: undefined }));
    try {
      const { method, path } = options.probes.read;
      // A path such as /me has no word to search by, so the operation's id is added.
      const id = harness.session.index.match(method, path.split("/").slice(1))?.operation.route.id ?? "";
      const found = await harness.call(harness.session.hatchName("search"), {
        query: `${path} ${id}`,
        limit: 8,
      });
      expect(found.items).not.toEqual([]);
      expect(Buffer.byteLength(JSON.stringify(found))).toBeLessThanOrEqual(16 * 1024);
      expect(await harness.failure(harness.session.hatchName("read"), options.probes.read)).toMatchObject({
        code: "auth_required",
        sent: 0,
      });
    } finally {
      await harness.close();
    }
  });

  test("the credential test says who we are", async () => {
    const harness = current();
    harness.vendor.queue(...options.identity.replies);
    expect(await harness.connection.testCredential?.(harness.context())).toContain(options.identity.says);
    expect(harness.vendor.requests).toHaveLength(options.identity.replies.length);
  });

  test.each(["https://elsewhere.example/x", "//elsewhere.example/x", "/../x", "/%2e%2e/x", "/x?y=1"])(
    "the read hatch refuses the path %s",
    async (path) => {
      const harness = current();
      expect(await harness.failure(harness.session.hatchName("read"), { path })).toMatchObject({
        code: "invalid_args",
        sent: 0,
      });
    },
  );
}

/** The tests that every provider passes. */
export function providerSuite(name: string, options: SuiteOptions): void {
  if (collected(options)) return;
  describe(`${name}, as any provider`, () => {
    let harness: Harness;
    beforeAll(async () => {
      harness = await Harness.start((baseUrl) => options.connect({ baseUrl }));
      expect(harness.vendor.requests, "nothing is sent unasked").toEqual([]);
      options.setUp?.(harness.vendor);
    });
    beforeEach(() => harness.vendor.reset());
    afterAll(() => harness.close());
    for (const suite of [connectorSuite, operationsSuite, secretsSuite, failuresSuite])
      suite(() => harness, options);
  });
}
