import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { VendorRequest } from "@connecta/kit";
import type { Operation } from "@connecta/kit/host";
import { Harness } from "@connecta/testkit";
import { readSuites, type SuiteOptions } from "@connecta/testkit/inspect";
import { ForgeError } from "../forge-error.ts";
import { wholeParametersOf } from "../research/contract-facts.ts";
import { evidenceChecker } from "../research/evidence.ts";
import { inventoryOf } from "../research/inventory.ts";
import { labelOf, loadResearch, type Parameter, type Research, routeShape } from "../research/schema.ts";
import { loadRun, type Run, scopeOf } from "../run/run.ts";
import type { Scope } from "../run/scope.ts";
import type { Value } from "../validate/compare.ts";
import { readingsOf } from "../validate/readings.ts";

const SUITE = "test/suite.test.ts";

interface BuiltOperation extends Operation {
  /** As a caller meets them, after the provider's amendments, with the headers that the provider adds itself. */
  parameters: (Parameter & Value)[];
}

function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

/** What a gate judges. Each part is read when a check first asks for it, so a gate reads only what it needs. */
export class Subject {
  readonly dir: string;
  readonly #harnesses: Harness[] = [];

  constructor(dir: string) {
    this.dir = dir;
  }

  readonly run = once((): Run => loadRun(this.dir));
  readonly scope = (): Scope => scopeOf(this.run());
  readonly research = once((): Research => loadResearch(this.dir));
  readonly evidenceProblem = (source: string | undefined): string | undefined => this.#evidence()(source);
  readonly #evidence = once(() => evidenceChecker(this.dir, this.run()));

  /** What research finds in the description today, if the run has one. */
  readonly described = once(async (): Promise<Research | undefined> => {
    const { description, groupBy } = this.run();
    return description && (await inventoryOf(this.dir, description, groupBy)).research;
  });

  readonly readings = once(() => readingsOf(this.dir, this.run()));

  readonly #resources = once(() => {
    const { resolved, dropped } = this.scope().resources;
    return new Map(
      [...resolved, ...dropped].flatMap(({ name, operations = [] }) =>
        operations.map((key) => [routeShape(key), name]),
      ),
    );
  });
  readonly resourceOf = (key: string): string | undefined => this.#resources().get(routeShape(key));

  readonly module = once(
    (): Promise<Record<string, unknown>> => import(pathToFileURL(join(this.dir, "src/index.ts")).href),
  );

  /** The package's own statement of how to connect to it and what to try. */
  readonly suite = once(async (): Promise<SuiteOptions> => {
    if (!existsSync(join(this.dir, SUITE)))
      throw new ForgeError(`There is no ${SUITE} here. Generate the package with "build".`);
    const suites = await readSuites(join(this.dir, SUITE)).catch((error: Error) => {
      if (!/Cannot find package/.test(error.message)) throw error;
      throw new ForgeError(`${error.message}. Install the package's dependencies first.`);
    });
    if (suites[0] === undefined) throw new Error(`${SUITE} does not call providerSuite.`);
    return suites[0];
  });

  /** A fresh connector, wired to a fake vendor on loopback. `first` prepares the fake before the suite does. */
  async connect(options: object = {}, first?: (harness: Harness) => void): Promise<Harness> {
    const suite = await this.suite();
    const harness = await Harness.start((baseUrl) => suite.connect({ ...options, baseUrl }));
    this.#harnesses.push(harness);
    first?.(harness);
    suite.setUp?.(harness.vendor);
    return harness;
  }

  readonly harness = once(() => this.connect());

  readonly built = once(async (): Promise<BuiltOperation[]> => {
    const { index, vendor } = (await this.harness()).session;
    return index.operations.map((operation) => {
      const { key, route, effect } = operation;
      const request: VendorRequest = {
        operation: key,
        route,
        effect,
        params: {},
        query: {},
        headers: {},
        body: undefined,
        extras: {},
      };
      const added = Object.keys(vendor.headers?.(request) ?? {}).map(
        (name): Parameter => ({ name, in: "header", type: "any", required: true }),
      );
      const all = [...wholeParametersOf(index.contractOf(operation), index.schemas), ...added];
      return {
        ...operation,
        parameters: [...new Map(all.map((parameter) => [labelOf(parameter), parameter])).values()],
      };
    });
  });

  async close(): Promise<void> {
    await Promise.all(this.#harnesses.map((harness) => harness.close()));
  }
}
