import { nearest, type OperationKey, type Review, type Route } from "@connecta/kit";
import { type OptionProblem, wildcard } from "@connecta/kit/host";
import type { Settings } from "../options.ts";
import { keyOf } from "../route.ts";
import type { Findings } from "./findings.ts";

/** The operations that an option's entry names. One that names none is a problem: a typo must not leave a write a read. */
export function named(
  entry: string,
  routes: readonly Route[],
  path: OptionProblem["path"],
  findings: Findings,
): OperationKey[] {
  const test = wildcard(
    entry.replace(
      /^(?:get|head|post|put|patch|delete) +(?=[/*])/i,
      (method) => `${method.trim().toUpperCase()} `,
    ),
  );
  const keys = routes.filter((route) => test(keyOf(route)) || test(route.id)).map(keyOf);
  if (keys.length === 0) {
    const meant = nearest(
      entry,
      routes.flatMap((route) => [keyOf(route), route.id]),
    );
    const hint =
      meant === undefined ? 'Write it as "POST /search", or as an operation id' : `Did you mean "${meant}"?`;
    findings.problems.push({ path, message: `names no operation of the description. ${hint}` });
  }
  return keys;
}

/** GET and HEAD read and the rest write, but for what the operator says. `elsewhere` has the reasons for other refusals. */
export function reviewOf(
  { classification }: Settings,
  routes: readonly Route[],
  elsewhere: Record<OperationKey, string>,
  findings: Findings,
): Review {
  const keysOf = (list: keyof typeof classification): OperationKey[] =>
    classification[list].flatMap((entry, index) =>
      named(entry, routes, ["classification", list, index], findings),
    );
  const reads = new Set(keysOf("reads"));
  // Where one path serves every action, the method says nothing: `GET /?Action=DeleteQueue`.
  const actions = routes
    .map(keyOf)
    .filter((key) => /\/~(?:[^/]*-)?Action=(?!Get|List|Describe)/i.test(key) && !reads.has(key));
  return {
    rest: "by-method",
    reads: [...reads],
    writes: [...keysOf("writes"), ...actions],
    refused: {
      ...elsewhere,
      ...Object.fromEntries(keysOf("refused").map((key) => [key, "The operator has ruled it out."])),
    },
  };
}
