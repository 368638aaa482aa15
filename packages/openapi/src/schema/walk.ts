import type { Contract, Schema } from "@connecta/kit";
import { mapValues } from "../description.ts";

type Change = (schema: Schema) => Schema;

export function childrenOf(schema: Schema): Schema[] {
  const { anyOf = [], properties = {}, additionalProperties, items } = schema;
  return [...anyOf, ...Object.values(properties), additionalProperties, items].filter(
    (child) => typeof child === "object",
  );
}

export function mapChildren(schema: Schema, change: Change): Schema {
  const { anyOf, properties, additionalProperties, items } = schema;
  return {
    ...schema,
    ...(anyOf && { anyOf: anyOf.map((branch) => change(branch)) }),
    ...(properties && { properties: mapValues(properties, change) }),
    ...(typeof additionalProperties === "object" && { additionalProperties: change(additionalProperties) }),
    ...(items && { items: change(items) }),
  };
}

/** Changes each parameter's, body's and reply's schema. The objects that list parameters stay in place. */
export function mapContract(contract: Contract, change: Change): Contract {
  const changed = { ...contract };
  for (const place of ["path", "query", "headers"] as const) {
    if (contract[place]) changed[place] = mapChildren(contract[place], change);
  }
  for (const place of ["body", "reply"] as const) {
    if (contract[place]) changed[place] = mapValues(contract[place], change);
  }
  return changed;
}

export function schemasOf({ path, query, headers, body, reply }: Contract): Schema[] {
  return [path?.properties, query?.properties, headers?.properties, body, reply].flatMap((schemas) =>
    Object.values(schemas ?? {}),
  );
}

/** The names that these schemas refer to; with `named`, also the names that those refer to, and so on. */
export function referencesFrom(roots: Schema[], named?: Map<string, Schema>): Set<string> {
  const names = new Set<string>();
  const pending = new Set(roots);
  for (const schema of pending) {
    for (const child of childrenOf(schema)) pending.add(child);
    if (schema.$ref === undefined) continue;
    names.add(schema.$ref);
    const target = named?.get(schema.$ref);
    if (target) pending.add(target);
  }
  return names;
}

/** The schemas with content that stand behind references and unions. */
export function branchesIn(schema: Schema, named: Map<string, Schema>): Schema[] {
  const found = new Set([schema]);
  for (const { $ref, anyOf = [] } of found) {
    for (const next of $ref === undefined ? anyOf : [named.get($ref)]) if (next) found.add(next);
  }
  return [...found].filter((branch) => branch.$ref === undefined && !branch.anyOf);
}
