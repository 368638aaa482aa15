import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brokenConventions, TOOL_RULES } from "@connecta/testkit/inspect";
import type { Finding } from "../run/ledger.ts";
import adherence from "./adherence.json" with { type: "json" };
import { type Check, finding, findingIf, type Gate } from "./gate.ts";
import type { Subject } from "./subject.ts";

const STATUSES = [400, 401, 403, 404, 429, 500];
const INSTRUCTIONS = "Ask Finance first.";

/** The tools that break a convention which testkit decides from their definitions. */
async function toolsBreaking(id: string, subject: Subject): Promise<Finding[]> {
  const broken = brokenConventions(await subject.harness());
  return broken.flatMap((entry) =>
    findingIf(entry.slice(id.length + 1), entry.startsWith(`${id} `) && "breaks this convention."),
  );
}

const ofTools = (id: keyof typeof TOOL_RULES): Check => ({
  id,
  title: TOOL_RULES[id],
  run: (subject) => toolsBreaking(id, subject),
});

/** Each convention with no allowance for a provider's listed exceptions. */
const CONVENTIONS: Check[] = [
  {
    id: "H1",
    title: "A blank purpose is refused, and the operator's instructions end the guide",
    async run(subject) {
      const { connect } = await subject.suite();
      const accepted = await Promise.try(() => connect({ purpose: " " })).catch(() => undefined);
      const harness = await subject.connect({ instructions: INSTRUCTIONS });
      return [
        ...findingIf("purpose", accepted && "may be blank. Parse the options with commonOptions."),
        ...findingIf(
          "instructions",
          !harness.connection.guide(harness.context()).endsWith(INSTRUCTIONS) && "do not end the guide.",
        ),
      ];
    },
  },
  ofTools("H2"),
  ofTools("H3"),
  ofTools("H5"),
  ofTools("H6"),
  ofTools("H7"),
  {
    id: "H8",
    title: "A tool declares an output schema, and its example's result satisfies it",
    async run(subject) {
      const { examples } = await subject.suite();
      const harness = await subject.connect();
      const findings = await toolsBreaking("H8", subject);
      for (const { name } of harness.session.vendor.tools) {
        const example = examples[name];
        harness.vendor.reset();
        harness.vendor.queue(...(example?.replies ?? []));
        const problem = example
          ? await harness.call(name, example.args).then(
              () => undefined,
              (error: Error) => `fails its example: ${error.message}`,
            )
          : "has no example in the suite.";
        findings.push(...findingIf(name, problem));
      }
      return findings;
    },
  },
  ofTools("H9"),
  ofTools("H10"),
  {
    id: "H11",
    title: "The common statuses are tested, and an ambiguous 404 says so",
    async run(subject) {
      const { statuses, probes } = await subject.suite();
      const harness = await subject.connect();
      harness.vendor.queue({ status: 404, json: {} });
      const { code, message } = await harness.failure(harness.session.hatchName("read"), probes.read);
      return [
        ...STATUSES.flatMap((status) =>
          findingIf(`HTTP ${status}`, !statuses[status] && "is not among the suite's statuses."),
        ),
        ...findingIf(
          "a 404",
          code !== "not_found" &&
            !/ambiguous/.test(message) &&
            "is not not_found, and does not say that it is ambiguous.",
        ),
      ];
    },
  },
  {
    id: "H12",
    title: "A cheap credential test says who we are, and runs only when asked",
    async run(subject) {
      const { identity } = await subject.suite();
      const harness = await subject.connect();
      if (harness.vendor.requests.length > 0)
        return [finding("opening", "sends a request that nobody asked for.")];
      harness.vendor.queue(...identity.replies);
      const said = await harness.connection.testCredential?.(harness.context());
      const { length } = harness.vendor.requests;
      return [
        ...findingIf("testCredential", !said?.includes(identity.says) && `does not say "${identity.says}".`),
        ...findingIf(
          "its cost",
          (length === 0 || length > 2) && `is ${length} requests, and should be one or two.`,
        ),
      ];
    },
  },
  {
    id: "H13",
    title: "There is a guide, with a summary of at most 120 characters",
    async run(subject) {
      const { connector, session } = await subject.harness();
      return [
        ...findingIf(
          "summary",
          !/^.{10,120}$/.test(connector.summary) && "must be one line of 10 to 120 characters.",
        ),
        ...findingIf("guide", session.vendor.guide.length === 0 && "is empty."),
      ];
    },
  },
  {
    id: "H14",
    title:
      "The hatches are split by verdict and confined to the vendor's paths, and no named tool only repeats one",
    async run(subject) {
      const { probes } = await subject.suite();
      const harness = await subject.connect();
      const foreign = { ...probes.read, path: `${harness.vendor.url}${probes.read.path}` };
      const findings = await toolsBreaking("H14", subject);
      for (const [what, args] of Object.entries({
        "a whole URL": foreign,
        "a path that climbs": { path: "/../x" },
        "a write": probes.write,
      })) {
        if (args === undefined) continue;
        harness.vendor.reset();
        await harness.call(harness.session.hatchName("read"), args).catch(() => undefined);
        findings.push(...findingIf(what, harness.vendor.requests.length > 0 && "is sent by the read hatch."));
      }
      return findings;
    },
  },
  {
    id: "S1",
    title: "The package exports its factory and optionsSchema, and its README says whether it has run live",
    async run({ dir, module }) {
      const exported = await module();
      const readme = existsSync(join(dir, "README.md")) ? readFileSync(join(dir, "README.md"), "utf8") : "";
      return [
        ...findingIf(
          "default export",
          typeof exported.default !== "function" && "is not the factory, so a configuration cannot load it.",
        ),
        ...findingIf("optionsSchema", exported.optionsSchema === undefined && "is not exported."),
        ...findingIf(
          "README.md",
          !/against\s+a\s+live\s+account/.test(readme) &&
            'does not say whether it has been run "against a live account".',
        ),
      ];
    },
  },
];

export const conventionsGate: Gate = {
  reads: {},
  checks: CONVENTIONS.map((check) => ({
    ...check,
    async run(subject, measure) {
      const findings = await check.run(subject, measure);
      const { exceptions = [] } = await subject.suite();
      const left = findings.filter(({ subject: name }) => !exceptions.includes(`${check.id} ${name}`));
      const excepted =
        findings.length > left.length ? `; ${findings.length - left.length} excepted in this suite` : "";
      measure(
        `kept by ${(adherence.keptBy as Record<string, number>)[check.id]} of Connecta's ${adherence.providers} providers${excepted}`,
      );
      return left;
    },
  })),
  unchecked: [
    "H4  A description says what the tool will not do, where an agent would assume that it does",
    "H6  A bound that is said to be the vendor's is in its documentation",
    "H14 What a named tool changes is a gain in schema, projection or safety",
  ],
};
