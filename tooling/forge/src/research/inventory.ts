import { branchesOf, type Route, textAt, valueAt } from "@connecta/kit";
import { type Compiled, compile } from "@connecta/openapi";
import { readDescription } from "@connecta/openapi/node";
import { type Material, parseMaterial, pathOf } from "../run/material.ts";
import { bodyMediaOf, parametersOf, replyOf, shapeOf } from "./contract-facts.ts";
import { pointerStep } from "./evidence.ts";
import { guessList } from "./lists.ts";
import { bearer, entriesOf, mechanismsIn } from "./mechanisms.ts";
import type { Research } from "./schema.ts";

const IDENTITY = /^GET [^{]*\/(?:me|self|whoami|user|account|profile|current|organi[sz]ation)$/i;
const NO_RESOURCE = /^(?:|api|rest|me|v?\d[\w.-]*|.*\{.*)$/;

const todo = (what: string): { statement: string } => ({ statement: `TODO: ${what}` });

/** The file to fill in when there is only documentation, and the open questions that a description leaves. */
export function blankResearch(): Research {
  return {
    baseUrl: "TODO: the origin, and any path that every operation is under.",
    auth: [
      {
        id: "token",
        ...bearer(),
        source: "TODO: where the vendor documents it. Correct the kind if it is another.",
      },
    ],
    credentialTest: "TODO: a cheap read that says who the credential is, as METHOD /path.",
    paging: todo("how lists page."),
    rateLimits: todo("the limits, and how the vendor says that one is reached."),
    errors: todo("the statuses and the body of a failure."),
    resources: [],
    operations: [],
  };
}

const wordsIn = ({ path }: Route): string[] => path.split("/").filter((part) => !NO_RESOURCE.test(part));

/** How many words every path starts with and goes on from, as with /gmail/v1/users/{userId}. They name no resource. */
function sharedWords(routes: Route[]): number {
  const all = routes.map(wordsIn);
  const first = all[0] ?? [];
  return Math.max(
    0,
    first.findIndex((word, at) => all.some((words) => words[at] !== word || words.length === at + 1)),
  );
}

function serversOf(openapi: unknown): string[] {
  return [valueAt(openapi, "servers") ?? []].flat().flatMap((server) => {
    const url = textAt(server, "url")?.replace(
      /\{([^}]+)\}/g,
      (whole, name) => textAt(server, `variables.${name}.default`) ?? whole,
    );
    return url?.startsWith("https://") ? url.replace(/\/$/, "") : [];
  });
}

/** Headers that every operation requires, with only one value possible. */
function constantHeaders({ contracts: { operations, schemas } }: Compiled): Record<string, string> {
  const each = Object.values(operations).map(({ headers }) =>
    (headers?.required ?? []).flatMap((name) => {
      const values = branchesOf(headers?.properties?.[name] ?? {}, schemas).flatMap(
        (branch) => branch.enum ?? [],
      );
      return values.length === 1 ? [[name, String(values[0])] as const] : [];
    }),
  );
  return Object.fromEntries(
    (each[0] ?? []).filter(([name, value]) =>
      each.every((own) => own.some((pair) => pair[0] === name && pair[1] === value)),
    ),
  );
}

function pagingIn({ contracts: { operations, schemas } }: Compiled): string | undefined {
  const ways = Object.values(operations).flatMap((contract) => {
    const { style, param, in: place, next } = guessList(contract, schemas) ?? {};
    return style
      ? `by ${style}, with ${param} in the ${place}${next ? ` and ${next} in the reply` : ""}`
      : [];
  });
  return ways.length === 0 ? undefined : `Lists page ${[...new Set(ways)].join("; ")}.`;
}

/** All that a description says of itself, as names and types. None of its prose is taken. */
export async function inventoryOf(
  dir: string,
  material: Material,
  groupBy: string,
): Promise<{ research: Research; warnings: string[] }> {
  const original = parseMaterial(dir, material);
  const { description: openapi, warnings } = await readDescription(pathOf(dir, material));
  const compiled = compile(openapi);
  const { operations: contracts, schemas } = compiled.contracts;
  const cite = (...steps: string[]): string => {
    const found = steps.reduce((at, step) => (at as Record<string, unknown> | undefined)?.[step], original);
    return found === undefined ? material.name : `${material.name}#/${steps.map(pointerStep).join("/")}`;
  };
  const paths = new Map(entriesOf(valueAt(openapi, "paths")));
  const nodeOf = ({ method, path }: Route): unknown => valueAt(paths.get(path), method.toLowerCase());
  const shared = sharedWords(compiled.routes);
  const resourceOf = (route: Route): string =>
    textAt([valueAt(nodeOf(route), groupBy)].flat(), "0") ?? wordsIn(route)[shared] ?? "root";

  const operations = compiled.routes.map((route) => {
    const key = `${route.method} ${route.path}`;
    const contract = contracts[key] ?? {};
    const reply = replyOf(contract);
    return {
      key,
      id: route.id,
      resource: resourceOf(route),
      deprecated: route.deprecated,
      parameters: parametersOf(contract, schemas),
      bodyMedia: bodyMediaOf(contract),
      reply: reply ? shapeOf(reply, schemas) : contract.emptyReply && "empty",
      source: cite("paths", route.path, route.method.toLowerCase()),
    };
  });
  const statuses = compiled.routes.flatMap((route) =>
    entriesOf(valueAt(nodeOf(route), "responses")).map(([status]) => status),
  );
  const failures = [...new Set(statuses)].filter((status) => /^[45]\d\d$/.test(status)).sort();
  const servers = serversOf(openapi);
  const sandbox = servers.find((url) => /sandbox|staging|\btest[.-]/.test(url));
  const blank = blankResearch();
  const baseUrl = servers.find((url) => url !== sandbox);
  const auth = mechanismsIn(openapi, baseUrl ?? "", (scheme) =>
    cite("components", "securitySchemes", scheme),
  );
  const paging = pagingIn(compiled);
  const research: Research = {
    baseUrl: baseUrl ?? blank.baseUrl,
    version: textAt(openapi, "info.version"),
    sandbox: sandbox === undefined ? undefined : { baseUrl: sandbox, source: cite("servers") },
    headers: constantHeaders(compiled),
    auth: auth.length > 0 ? auth : blank.auth,
    credentialTest:
      operations
        .map(({ key }) => key)
        .filter((key) => IDENTITY.test(key))
        .sort((a, b) => a.length - b.length)[0] ?? blank.credentialTest,
    paging: paging === undefined ? blank.paging : { statement: paging, source: cite("paths") },
    rateLimits: blank.rateLimits,
    errors:
      failures.length === 0
        ? blank.errors
        : { statement: `Failures have the statuses ${failures.join(", ")}.`, source: cite("paths") },
    resources: [...new Set(operations.map(({ resource }) => resource))].map((name) => ({
      name,
      source: cite("paths"),
    })),
    operations,
  };
  return { research, warnings: [...warnings, ...compiled.warnings] };
}
