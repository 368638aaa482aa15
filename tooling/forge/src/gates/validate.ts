import { labelOf, routeShape } from "../research/schema.ts";
import { FILES } from "../run/files.ts";
import type { Finding } from "../run/ledger.ts";
import { atEveryDepth, type Pair, pairsOf } from "../validate/compare.ts";
import { readingSchema } from "../validate/readings.ts";
import { type Check, explanationsSchema, finding, findingIf, type Gate } from "./gate.ts";
import type { Subject } from "./subject.ts";

// Nothing here asks the subject for its research: that file made the package, so it would agree with it.

const readByShape = ({ readings }: Subject) =>
  Map.groupBy(
    readings().flatMap(({ operations }) => operations),
    ({ key }) => routeShape(key),
  );

/** Each parameter of each admitted operation that was read again, and each part of one, as it is built and as it was read. */
async function eachParameter(subject: Subject, problem: (pair: Pair) => string | false): Promise<Finding[]> {
  const operations = readByShape(subject);
  return (await subject.built()).flatMap(({ key, parameters, refused }) => {
    const again = operations.get(routeShape(key))?.flatMap((operation) => operation.parameters);
    if (again === undefined || refused) return [];
    const top = pairsOf(
      parameters.map((parameter) => [labelOf(parameter), parameter]),
      again.map((parameter) => [labelOf(parameter), parameter]),
    )
      // The route has compared the placeholders, whose names are free; only a shared name's type is left to compare.
      .filter(({ label, built, read }) => !label.startsWith("path ") || (built && read.length > 0));
    return atEveryDepth(top).flatMap((pair) =>
      findingIf(`${key} ${pair.label}`, problem(pair), subject.resourceOf(key)),
    );
  });
}

/** Whether every type that the provider takes is one that the vendor does. */
function fits(built: string, read: string): boolean {
  const allowed = read.split("|");
  return (
    built === "any" ||
    read === "any" ||
    built
      .split("|")
      .every((type) => allowed.includes(type) || (type === "integer" && allowed.includes("number")))
  );
}

const checks: Check[] = [
  {
    id: "V1",
    title: "There is a second reading, and it names what was read",
    run({ readings, evidenceProblem }, measure) {
      measure([...new Set(readings().flatMap(({ read }) => read))].slice(0, 3).join(", "));
      return [
        ...findingIf(
          "the second reading",
          readings().length === 0 && `is missing. Read the documentation afresh into ${FILES.reading}.`,
        ),
        ...readings().flatMap(({ read, resource }) =>
          findingIf(
            `the reading of ${resource}`,
            (read.length > 0 ? read : [undefined]).map(evidenceProblem).find(Boolean),
            resource,
          ),
        ),
      ];
    },
  },
  {
    id: "V2",
    title: "Each resource in scope is compared",
    run(subject) {
      const read = readByShape(subject);
      return subject
        .scope()
        .resources.resolved.flatMap(({ name, operations }) =>
          findingIf(
            name,
            !operations.some((key) => read.has(routeShape(key))) &&
              `is in no second reading. Add it to ${FILES.reading}.`,
            name,
          ),
        );
    },
  },
  {
    id: "V3",
    title: "No operation is missing",
    explainable: true,
    async run(subject) {
      const dropped = subject.scope().resources.dropped.flatMap(({ operations = [] }) => operations);
      const accounted = new Set(
        [...dropped, ...(await subject.built()).map(({ key }) => key)].map(routeShape),
      );
      return subject
        .readings()
        .flatMap(({ read, resource, operations }) =>
          operations
            .filter(({ key }) => !accounted.has(routeShape(key)))
            .map(({ key }) =>
              finding(
                key,
                `is in ${read[0]}, and is neither built nor dropped.`,
                subject.resourceOf(key) ?? resource,
              ),
            ),
        );
    },
  },
  {
    id: "V4",
    title: "No operation is extra",
    explainable: true,
    async run(subject) {
      const read = readByShape(subject);
      return (await subject.built()).flatMap(({ key }) =>
        findingIf(
          key,
          !read.has(routeShape(key)) && "is built, and in no second reading.",
          subject.resourceOf(key),
        ),
      );
    },
  },
  {
    id: "V5",
    title: "No parameter is missing",
    explainable: true,
    run: (subject) =>
      eachParameter(
        subject,
        ({ built, read }) =>
          !built && read.some(({ mayLack }) => !mayLack) && "is the vendor's, and the provider lacks it.",
      ),
  },
  {
    id: "V6",
    title: "No parameter is extra",
    explainable: true,
    run: (subject) =>
      eachParameter(
        subject,
        ({ read }) => read.length === 0 && "is the provider's, and in no second reading.",
      ),
  },
  {
    id: "V7",
    title: "No parameter is mistyped",
    explainable: true,
    run: (subject) =>
      eachParameter(
        subject,
        ({ built, read }) =>
          built !== undefined &&
          read.length > 0 &&
          !read.some(({ type }) => fits(built.type, type)) &&
          `is ${built.type} in the provider, and ${read[0]?.type} at the vendor.`,
      ),
  },
];

export const validateGate: Gate = {
  checks,
  reads: { [FILES.reading]: readingSchema, [FILES.explanations]: explanationsSchema },
};
