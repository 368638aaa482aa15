import { canonicalJson } from "@connecta/kit";
import { ForgeError } from "../forge-error.ts";
import { entriesOf } from "../research/mechanisms.ts";
import {
  isOAuth,
  labelOf,
  type Mechanism,
  placeholdersIn,
  type ResearchedOperation,
  researchSchema,
  routeShape,
} from "../research/schema.ts";
import { FILES } from "../run/files.ts";
import type { Finding } from "../run/ledger.ts";
import { resolveScope } from "../run/scope.ts";
import { type Check, finding, findingIf, type Gate, PLACEHOLDER } from "./gate.ts";
import type { Subject } from "./subject.ts";

function eachOperation(
  { research }: Subject,
  problem: (operation: ResearchedOperation) => string | false | undefined,
): Finding[] {
  return research().operations.flatMap((operation) =>
    findingIf(operation.key, problem(operation), operation.resource),
  );
}

function stated(id: string, topic: "paging" | "rateLimits" | "errors", title: string): Check {
  return {
    id,
    title,
    run({ research, evidenceProblem }) {
      const { statement = "", source } = research()[topic] ?? {};
      const missing = statement.trim().length < 15 || PLACEHOLDER.test(statement);
      return findingIf(
        topic,
        missing ? 'is not stated. Give it a "statement" and a "source".' : evidenceProblem(source),
      );
    },
  };
}

const urlProblem = (url = ""): string | false =>
  !/^https:\/\/[^/\s]\S*$/.test(url) && "is not an https:// URL.";

function endpointProblems(mechanism: Mechanism): Finding[] {
  const { id, kind, tokenUrl, authorizationUrl } = mechanism;
  return [
    ...findingIf(`auth ${id} tokenUrl`, isOAuth(mechanism) && urlProblem(tokenUrl)),
    ...findingIf(
      `auth ${id} authorizationUrl`,
      kind === "authorization-code" && urlProblem(authorizationUrl),
    ),
  ];
}

const repeats = (values: string[]): string[] =>
  [...Map.groupBy(values, (value) => value)].flatMap(([value, all]) => (all.length > 1 ? value : []));

function placeholdersAt(value: unknown, path: string): Finding[] {
  if (typeof value === "string")
    return findingIf(path, PLACEHOLDER.test(value) && `is a placeholder: ${value}`);
  const members = Array.isArray(value)
    ? value.map((item, at): [string, unknown] => [item?.key ?? item?.id ?? item?.name ?? at, item])
    : entriesOf(value);
  return members.flatMap(([key, member]) => placeholdersAt(member, path ? `${path}.${key}` : key));
}

const checks: Check[] = [
  {
    id: "R1",
    title: "Every resource is listed, with its source and its operations",
    run({ research, evidenceProblem }) {
      const { resources, operations } = research();
      const used = new Set(operations.map(({ resource }) => resource));
      return [
        ...findingIf("resources", resources.length === 0 && "has none."),
        ...[...used].flatMap((name) =>
          findingIf(name, !resources.some((each) => each.name === name) && 'is not in "resources".', name),
        ),
        ...resources.flatMap(({ name, source }) =>
          findingIf(name, used.has(name) ? evidenceProblem(source) : "has no operation.", name),
        ),
      ];
    },
  },
  {
    id: "R2",
    title: "Every operation of the description is listed",
    async run({ research, described: describe }, measure) {
      const described = await describe();
      const listed = new Set(research().operations.map(({ key }) => routeShape(key)));
      measure(
        described
          ? `${listed.size} listed`
          : `${listed.size} listed; with no description, only Validate can find an omission`,
      );
      return [
        ...findingIf("operations", listed.size === 0 && "has none."),
        ...(described?.operations ?? []).flatMap(({ key, resource }) =>
          findingIf(
            key,
            !listed.has(routeShape(key)) && 'is described and not listed. Run "research" again.',
            resource,
          ),
        ),
      ];
    },
  },
  {
    id: "R3",
    title: "Each operation has its parameters",
    async run(subject) {
      const described = new Map(
        (await subject.described())?.operations.map(({ key, parameters }) => [key, parameters]),
      );
      return eachOperation(subject, ({ key, parameters }) => {
        if (parameters === undefined) return 'has no "parameters". An empty list says that it takes none.';
        const expected = [
          ...placeholdersIn(key).map((name) => `path ${name}`),
          ...(described.get(key) ?? []).map(labelOf),
        ];
        const missing = new Set(expected).difference(new Set(parameters.map(labelOf)));
        return missing.size > 0 && `lacks ${[...missing].join(", ")}.`;
      });
    },
  },
  {
    id: "R4",
    title: "Each operation has its reply's shape",
    run(subject) {
      // A large description has holes, and those in what will not be built need no filling.
      const excused = subject.run().description ? subject.scope().resources.dropped : [];
      const dropped = new Set(excused.flatMap(({ operations = [] }) => operations));
      return eachOperation(
        subject,
        ({ key, reply }) =>
          !dropped.has(key) &&
          Object.keys(reply ?? {}).length === 0 &&
          'has no "reply". Give its shape, "empty", or "any".',
      );
    },
  },
  {
    id: "R5",
    title: "Each operation names its source",
    run: (subject) => eachOperation(subject, ({ source }) => subject.evidenceProblem(source)),
  },
  {
    id: "R6",
    title: "The base URL, auth and a credential test are stated",
    run({ research, scope, evidenceProblem }) {
      const { baseUrl, sandbox, auth, credentialTest, operations } = research();
      const test = operations.find(({ key }) => key === credentialTest);
      const plainRead =
        test?.key.startsWith("GET ") &&
        !test.parameters?.some((each) => each.required && each.in === "query");
      return [
        ...findingIf("baseUrl", urlProblem(baseUrl)),
        ...findingIf("sandbox", sandbox && (urlProblem(sandbox.baseUrl) || evidenceProblem(sandbox.source))),
        ...auth.filter(({ id }) => scope().auth.resolved.includes(id)).flatMap(endpointProblems),
        ...findingIf(
          "auth",
          auth.every(({ kind }) => kind === "unsupported") && "has no mechanism that a provider can use.",
        ),
        ...auth.flatMap(({ id, source }) => findingIf(`auth ${id}`, evidenceProblem(source))),
        ...findingIf("credentialTest", !plainRead && "is not a listed GET that needs no query."),
      ];
    },
  },
  stated("R7", "paging", "Paging is stated"),
  stated("R8", "rateLimits", "Rate limits are stated"),
  stated("R9", "errors", "Errors are stated"),
  {
    id: "R10",
    title: "Nothing is listed twice",
    run({ research }) {
      const { operations, resources, auth } = research();
      return repeats([
        ...resources.map(({ name }) => `resource ${name}`),
        ...auth.map(({ id }) => `auth ${id}`),
        ...operations.map(({ key }) => routeShape(key)),
        ...operations.flatMap(({ key, parameters = [] }) =>
          parameters.map((each) => `${key} ${labelOf(each)}`),
        ),
      ]).map((subject) => finding(subject, "is listed more than once."));
    },
  },
  {
    id: "R11",
    title: "No placeholder is left",
    run({ research, scope }) {
      // A mechanism that will not be built needs no more than its name and source.
      const auth = research().auth.filter(({ id }) => !scope().auth.dropped.some(({ name }) => name === id));
      return placeholdersAt({ ...research(), auth }, "");
    },
  },
  {
    id: "R12",
    title: "The scope accounts for all that the research lists",
    run({ research, scope }) {
      const [listed, agreed] = [research(), scope()];
      try {
        const changed = canonicalJson(resolveScope(listed, agreed.request)) !== canonicalJson(agreed);
        return findingIf(
          "scope",
          changed && 'was set before the research changed. Run "scope" again; it keeps what you asked for.',
        );
      } catch (error) {
        if (!(error instanceof ForgeError)) throw error;
        return [finding("scope", `no longer fits the research. ${error.message}`)];
      }
    },
  },
];

export const researchGate: Gate = { checks, reads: { [FILES.research]: researchSchema } };
