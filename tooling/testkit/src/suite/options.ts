import type { Connector, ErrorCode } from "@connecta/kit";
import type { Operation } from "@connecta/kit/host";
import type { FakeReply, FakeVendor } from "../fake-vendor.ts";
import type { Harness } from "../harness.ts";
import { type HatchArguments, sampleArguments } from "../samples.ts";

export interface SuiteOptions {
  /** Builds the connector with a working credential, spreading `overrides` last. */
  connect(overrides: {
    baseUrl?: string;
    purpose?: string;
    instructions?: string;
    readOnly?: boolean;
    credential?: undefined;
  }): Connector;
  /** Prepares each fake vendor, such as with a token endpoint or replies that named tools need. */
  setUp?(vendor: FakeVendor): void;
  /** Adjusts generated arguments where the provider demands more than the index says. */
  argumentsFor?(operation: Operation, generated: HatchArguments): HatchArguments;
  /** Working arguments for every named tool, with the vendor's replies in order if samples will not do. */
  examples: Record<string, { args: object; replies?: FakeReply[] }>;
  /** A plain read and a plain write, which the checks on failures use. */
  probes: { read: HatchArguments; write?: HatchArguments };
  /** The code that each vendor status gives a read, and whether it is retryable. */
  statuses: Record<number, [code: ErrorCode, retryable: boolean]>;
  /** What the credential test gets from the vendor, and part of what it must then say. */
  identity: { replies: FakeReply[]; says: string };
  /**
   * Reply fields that look like secrets and were reviewed as harmless: a bare key, or a label as the failing
   * test prints it (`*` allowed). An entry that matches nothing fails too.
   */
  harmless: readonly string[];
  /** The exact list of conventions that a tool breaks, as `H2 tool_name`. */
  exceptions?: readonly string[];
}

export function argumentsFor(harness: Harness, options: SuiteOptions, operation: Operation): HatchArguments {
  const { index } = harness.session;
  const generated = sampleArguments(operation, index.contractOf(operation), index.schemas);
  return options.argumentsFor?.(operation, generated) ?? generated;
}

/** The operations that a hatch makes, each with its hatch. */
export function hatchOperations({ session }: Harness): { operation: Operation; tool: string }[] {
  return session.index.operations.flatMap((operation) => {
    const tool = operation.namedOnly === undefined ? session.toolFor(operation) : undefined;
    return tool === undefined ? [] : { operation, tool };
  });
}
