import { branchesOf, type JsonObject, type Schema, type Schemas } from "@connecta/kit";
import type { SeenRequest } from "./fake-vendor.ts";
import type { Harness } from "./harness.ts";
import { sampleOf } from "./samples.ts";
import { argumentsFor, hatchOperations, type SuiteOptions } from "./suite/options.ts";

const MAX_DEPTH = 5;

/** Values that have every optional property, and between them every alternative of each union. */
function fullSamples(schema: Schema, schemas: Schemas, depth = 0): unknown[] {
  return branchesOf(schema, schemas).flatMap((branch): unknown[] => {
    if (depth >= MAX_DEPTH || !(branch.properties || branch.items)) return [sampleOf(branch, schemas, depth)];
    if (branch.items)
      return fullSamples(branch.items, schemas, depth + 1).map((item) =>
        Array(branch.minItems || 1).fill(item),
      );
    const members = Object.entries(branch.properties ?? {}).map(
      ([name, member]) => [name, fullSamples(member, schemas, depth + 1)] as const,
    );
    const length = Math.max(1, ...members.map(([, samples]) => samples.length));
    return Array.from({ length }, (_, turn) =>
      Object.fromEntries(members.map(([name, samples]) => [name, samples[turn % samples.length]])),
    );
  });
}

/** What the vendor gets when each operation is called with the least and the most that it takes, and each named tool with its example. */
export async function everyRequest(
  harness: Harness,
  options: Pick<SuiteOptions, "examples" | "argumentsFor">,
): Promise<SeenRequest[]> {
  const { index } = harness.session;
  const client = await harness.session.client();
  for (const { operation, tool } of hatchOperations(harness)) {
    const { contract, pager } = client.handlingOf(operation);
    const least = argumentsFor(harness, options as SuiteOptions, operation);
    const calls = [least];
    for (const query of contract.query ? (fullSamples(contract.query, index.schemas) as JsonObject[]) : []) {
      // A caller cannot choose a position.
      for (const param of pager?.params ?? []) delete query[param];
      calls.push({ ...least, query });
    }
    for (const schema of Object.values(contract.body ?? {}).slice(0, 1))
      calls.push(...fullSamples(schema, index.schemas).map((body) => ({ ...least, body })));
    for (const args of calls)
      await harness.call(tool, args === least ? args : (options.argumentsFor?.(operation, args) ?? args));
  }
  for (const [name, { args, replies = [] }] of Object.entries(options.examples)) {
    harness.vendor.queue(...replies);
    await harness.call(name, args);
  }
  return harness.vendor.requests;
}
