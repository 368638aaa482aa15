import type { Connector, Vendor } from "@connecta/kit";
import { OptionsError } from "@connecta/kit/host";
import { DescriptionError } from "../description.ts";
import type { Settings } from "../options.ts";
import type { Api } from "../survey/api.ts";
import { Findings } from "./findings.ts";
import { describedVendor } from "./vendor.ts";

export interface Host {
  /** Where a relative path starts. The cache is kept under it. */
  directory?: string;
}

/** A compiled description, and a way to get the same one again without holding it meanwhile. */
export interface Loaded {
  api: Api;
  again(): Promise<Api>;
}

type Verdict = Awaited<ReturnType<NonNullable<Connector["verify"]>>>;

const MAX_WARNINGS = 10;

/** The file that each connector last checked. One that the host makes again with a stored credential is not checked. */
const checked = new Map<string, Loaded["again"]>();

async function load({ spec, withhold, reveal }: Settings, host: Host): Promise<Loaded> {
  if (typeof spec !== "string") {
    const api = await (await import("../survey/from-object.ts")).surveyObject(spec, { withhold, reveal });
    return { api, again: async () => api };
  }
  return (await import("#spec-file")).loadSpecFile(spec, { withhold, reveal }, host);
}

/** One connector's description: checked at start-up, let go, and taken up again on first use. */
export class Loader {
  readonly #id: string;
  readonly #settings: Settings;
  readonly #host: Host;
  /** Equal for connectors that differ only in what does not change the index. Undefined without a file. */
  readonly #name: string | undefined;
  #again?: Loaded["again"];

  constructor(id: string, settings: Settings, host: Host) {
    this.#id = id;
    this.#settings = settings;
    this.#host = host;
    const { spec, withhold, reveal } = settings;
    this.#name =
      typeof spec === "string" ? JSON.stringify([id, host.directory, spec, withhold, reveal]) : undefined;
  }

  async verify(): Promise<Verdict> {
    const { findings, warnings } = await this.#fit();
    if (this.#name !== undefined && this.#again !== undefined) checked.set(this.#name, this.#again);
    const { problems, blockers, notices } = findings;
    // With no credential nothing is at stake yet, and the connector can be searched.
    const strict = this.#settings.credential !== undefined;
    const rest = warnings.length - MAX_WARNINGS;
    return {
      problems: [...problems, ...(strict ? blockers : [])],
      notices: [
        ...(strict
          ? []
          : blockers.map(
              ({ path, message }) => `Nothing can be sent yet, since ${path.join(".")} ${message}.`,
            )),
        ...notices,
        ...warnings.slice(0, MAX_WARNINGS),
        ...(rest > 0 ? [`The description has ${rest} more flaws like these.`] : []),
      ],
    };
  }

  async vendor(): Promise<Vendor> {
    if (this.#name !== undefined) this.#again ??= checked.get(this.#name);
    const { vendor, findings } = await this.#fit();
    if (vendor === undefined || findings.problems.length > 0)
      throw new OptionsError(`Connector "${this.#id}"`, findings.problems);
    return vendor;
  }

  async #fit(): Promise<{ vendor?: Vendor; findings: Findings; warnings: string[] }> {
    const findings = new Findings();
    try {
      const api = await this.#api();
      return {
        vendor: describedVendor(this.#id, this.#settings, api, findings),
        findings,
        warnings: api.outline.warnings,
      };
    } catch (error) {
      if (!(error instanceof DescriptionError)) throw error;
      findings.problems.push({ path: ["spec"], message: `cannot be used. ${error.message}` });
      return { findings, warnings: [] };
    }
  }

  async #api(): Promise<Api> {
    if (this.#again !== undefined) return this.#again();
    const { api, again } = await load(this.#settings, this.#host);
    this.#again = again;
    return api;
  }
}
