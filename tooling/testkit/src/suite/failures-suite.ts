import { expect, test } from "vitest";
import type { FakeReply } from "../fake-vendor.ts";
import type { Harness } from "../harness.ts";
import type { SuiteOptions } from "./options.ts";

const AMBIGUOUS: Record<string, FakeReply> = {
  "a dropped connection": { fault: "drop" },
  "a 503": { status: 503, json: {} },
  "a body that breaks off": { json: { some: "value" }, fault: "cut" },
  "malformed JSON": { headers: { "content-type": "application/json" }, body: "{nope" },
  "a page of HTML": { headers: { "content-type": "text/html" }, body: "<p>OK</p>" },
  "a redirect": { status: 307, headers: { location: "/elsewhere" } },
};

export function failuresSuite(current: () => Harness, { probes, statuses }: SuiteOptions): void {
  test("the statuses that every vendor has are mapped", () => {
    expect(Object.keys(statuses)).toEqual(expect.arrayContaining(["400", "401", "403", "404", "429", "500"]));
  });

  test.each(Object.entries(statuses))("HTTP %s on a read is %j", async (status, [code, retryable]) => {
    const harness = current();
    // A read may be tried three times.
    harness.vendor.queue(...Array<FakeReply>(3).fill({ status: Number(status), json: {} }));
    const error = await harness.failure(harness.session.hatchName("read"), probes.read);
    expect(error).toMatchObject({ code, retryable });
    if (status === "404" && code !== "not_found") expect(error.message).toMatch(/ambiguous/);
  });

  if (probes.write === undefined) return;
  test.each(Object.entries(AMBIGUOUS))(
    "a write that meets %s is sent once and is unknown",
    async (_name, reply) => {
      const harness = current();
      harness.vendor.queue(reply);
      const error = await harness.failure(harness.session.hatchName("write"), probes.write);
      expect(error).toMatchObject({ code: "write_outcome_unknown", retryable: false, sent: 1 });
    },
  );

  test("a write that the vendor refuses is sent once and is not unknown", async () => {
    const harness = current();
    harness.vendor.queue({ status: 429, headers: { "retry-after": "1" }, json: {} });
    const error = await harness.failure(harness.session.hatchName("write"), probes.write);
    expect(error).toMatchObject({ code: "rate_limited", retryAfterMs: 1000, sent: 1 });
  });
}
