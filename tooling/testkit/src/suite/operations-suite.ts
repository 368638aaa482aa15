import { wildcard } from "@connecta/kit/host";
import { expect, test } from "vitest";
import type { Harness } from "../harness.ts";
import { argumentsFor, hatchOperations, type SuiteOptions } from "./options.ts";

const LONG_MS = 300_000;

export function operationsSuite(current: () => Harness, options: SuiteOptions): void {
  test("every operation has a verdict, and every rule names something that exists", () => {
    const { index, vendor } = current().session;
    const { review } = vendor.index;
    const { vocabulary, secrets, privateInputs } = vendor;
    expect(
      index.operations.filter(({ route, refused }) => route.unreviewed && refused).map(({ key }) => key),
    ).toEqual([]);
    const keyed = [
      review.refused,
      review.namedOnly,
      vocabulary.phrases,
      vocabulary.notes,
      secrets?.operations,
      privateInputs?.operations,
    ];
    const keys = [
      ...[review.reads, review.writes, review.setsState, vocabulary.common].flatMap((list) => list ?? []),
      ...keyed.flatMap((map) => Object.keys(map ?? {})),
    ];
    const all = index.operations.map(({ key }) => key);
    expect(keys.filter((key) => !all.some(wildcard(key)))).toEqual([]);
    const named = [secrets, privateInputs].flatMap((rules) => Object.keys(rules?.schemas ?? {}));
    expect(named.filter((name) => index.schemas[name] === undefined)).toEqual([]);
    const segments = new Set(index.operations.flatMap(({ route }) => route.path.split("/")));
    expect(Object.keys(vocabulary.resources ?? {}).filter((segment) => !segments.has(segment))).toEqual([]);
    const tools = new Set(vendor.tools.map(({ name }) => name));
    expect(Object.keys(vocabulary.tools ?? {}).filter((name) => !tools.has(name))).toEqual([]);
  });

  test("every admitted operation is called once, with a request that its contract accepts", {
    timeout: LONG_MS,
  }, async () => {
    const harness = current();
    const faults: string[] = [];
    for (const { operation, tool } of hatchOperations(harness)) {
      harness.vendor.reset();
      try {
        await harness.call(tool, argumentsFor(harness, options, operation));
        const own = harness.vendor.requests.filter((request) => harness.operationOf(request) === operation);
        if (own.length !== 1) faults.push(`${operation.key}: ${own.length} requests`);
        for (const request of own)
          faults.push(
            ...(await harness.problemsWith(request)).map(
              (problem) => `${operation.key} on the wire: ${problem}`,
            ),
          );
      } catch (error) {
        faults.push(`${operation.key}: ${(error as Error).message}`);
      }
    }
    expect(faults).toEqual([]);
  });

  test("no hatch makes an operation that is refused, named-only or of the other effect", {
    timeout: LONG_MS,
  }, async () => {
    const harness = current();
    const { session, connection } = harness;
    const hatches = connection.tools.filter(({ name }) => /_api_(?:read|write|upload)$/.test(name));
    for (const operation of session.index.operations) {
      const closed = operation.refused !== undefined || operation.namedOnly !== undefined;
      for (const hatch of hatches.filter(({ effect }) => closed || effect !== operation.effect)) {
        const { message, sent } = await harness.failure(
          hatch.name,
          argumentsFor(harness, options, operation),
        );
        expect({ key: operation.key, sent }).toEqual({ key: operation.key, sent: 0 });
        expect(message).toMatch(closed ? /is refused\.|is made only by/ : /is a (?:read|write)\. Use/);
      }
    }
  });

  test("every operation's details come in pages of at most 32 KiB", { timeout: LONG_MS }, async () => {
    const harness = current();
    for (const { route } of harness.session.index.operations) {
      let cursor: string | undefined;
      do {
        const details = await harness.call(harness.session.hatchName("details"), {
          method: route.method,
          path: route.path,
          cursor,
        });
        expect(details.path).toBe(route.path);
        expect(Buffer.byteLength(JSON.stringify(details))).toBeLessThanOrEqual(32 * 1024);
        cursor = details.page.nextCursor;
      } while (cursor !== undefined);
    }
    expect(harness.vendor.requests).toEqual([]);
  });

  test("every named tool works, with requests that their contracts accept", async () => {
    const harness = current();
    expect(Object.keys(options.examples).sort()).toEqual(
      harness.session.vendor.tools.map(({ name }) => name).sort(),
    );
    for (const [name, { args, replies = [] }] of Object.entries(options.examples)) {
      harness.vendor.reset();
      harness.vendor.queue(...replies);
      await harness.call(name, args);
      for (const request of harness.vendor.requests)
        expect(await harness.problemsWith(request), name).toEqual([]);
    }
  });
}
