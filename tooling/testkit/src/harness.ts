import { ConnectaError, type Connector } from "@connecta/kit";
import type { CallContext, Connection, ErrorBody, Sender, Tool, VendorConnection } from "@connecta/kit/host";
import { createSender } from "@connecta/kit/node";
import { Ajv, type ValidateFunction } from "ajv";
import { FakeVendor, type SeenRequest } from "./fake-vendor.ts";
import { sampleReply } from "./samples.ts";
import { testContext } from "./test-context.ts";
import { wireProblems } from "./wire-check.ts";

// biome-ignore lint/suspicious/noExplicitAny: tests read results freely
export type Result = any;

const ajv = new Ajv({ strict: false });

/** A connector wired to a fake vendor over real HTTP. */
export class Harness {
  readonly vendor: FakeVendor;
  readonly connector: Connector;
  readonly connection: Connection;
  readonly #sender: Sender = createSender();
  readonly #outputChecks = new Map<Tool, ValidateFunction>();

  /**
   * `make` builds the connector on the fake's address. For an indexed vendor, the fake answers each
   * operation with a sample of its declared reply until it is told otherwise.
   */
  static async start(make: (baseUrl: string) => Connector): Promise<Harness> {
    const vendor = await FakeVendor.start();
    const connector = make(vendor.url);
    const harness = new Harness(vendor, connector, await connector.open());
    if ("session" in harness.connection) {
      const { index } = harness.session;
      await index.loadContracts();
      vendor.handle((request) => {
        const operation = harness.operationOf(request);
        return operation
          ? sampleReply(index.contractOf(operation), index.schemas)
          : { status: 404, json: {} };
      });
    }
    return harness;
  }

  private constructor(vendor: FakeVendor, connector: Connector, connection: Connection) {
    this.vendor = vendor;
    this.connector = connector;
    this.connection = connection;
  }

  get session(): VendorConnection["session"] {
    return (this.connection as VendorConnection).session;
  }

  context(overrides?: Partial<CallContext>): CallContext {
    return testContext(this.#sender, this.connector.secrets, overrides);
  }

  /** Calls a tool and returns its result as a client would parse it. The result must satisfy the output schema. */
  async call(name: string, args: unknown = {}, overrides?: Partial<CallContext>): Promise<Result> {
    const tool = this.connection.tools.find((candidate) => candidate.name === name);
    if (tool === undefined) throw new Error(`There is no tool ${name}.`);
    const result = JSON.parse(JSON.stringify(await tool.call(args, this.context(overrides))));
    const check = this.#outputChecks.get(tool) ?? ajv.compile(tool.outputSchema);
    this.#outputChecks.set(tool, check);
    if (!check(result)) throw new Error(`${name} broke its output schema: ${ajv.errorsText(check.errors)}`);
    return result;
  }

  /** Calls a tool that must fail, and returns the error with how many requests the vendor got. */
  async failure(
    name: string,
    args: unknown = {},
    overrides?: Partial<CallContext>,
  ): Promise<ErrorBody & { sent: number }> {
    const before = this.vendor.requests.length;
    try {
      await this.call(name, args, overrides);
    } catch (error) {
      if (!ConnectaError.is(error)) throw error;
      return { ...error.toJSON(), sent: this.vendor.requests.length - before };
    }
    throw new Error(`${name} succeeded, and a failure was expected.`);
  }

  operationOf({ method, path }: SeenRequest): ReturnType<Harness["session"]["index"]["get"]> {
    const { index, vendor } = this.session;
    const base = new URL(vendor.baseUrl).pathname.replace(/\/$/, "");
    return index.match(
      method,
      path
        .slice(path.startsWith(`${base}/`) ? base.length + 1 : 1)
        .split("/")
        .map(decodeURIComponent),
    )?.operation;
  }

  /** What is wrong with a request that the vendor got, by the index. */
  async problemsWith(request: SeenRequest): Promise<string[]> {
    const operation = this.operationOf(request);
    if (operation === undefined) return [`${request.method} ${request.path} is no operation.`];
    return wireProblems(request, this.session.index.contractOf(operation), this.session.index.schemas);
  }

  async close(): Promise<void> {
    await Promise.all([this.#sender.close(), this.vendor.close()]);
  }
}
