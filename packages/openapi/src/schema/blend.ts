import type { Schema } from "@connecta/kit";
import { unionOf } from "./union.ts";
import { branchesIn } from "./walk.ts";

/**
 * Under `anyOf`, one value may use the properties of several branches, and each closed branch would
 * refuse the others' properties. This gives one more branch for each group that can be mixed.
 */
export function blendsOf(union: Schema, named: Map<string, Schema>): Schema[] {
  const objectsIn = (schema: Schema): Schema[] =>
    branchesIn(schema, named).filter((branch) => branch.properties);
  // "That component, or null" mixes nothing, whatever the component's own branches do.
  if ((union.anyOf ?? []).filter((branch) => objectsIn(branch).length > 0).length < 2) return [];

  let groups: Schema[][] = [];
  for (const branch of objectsIn(union)) {
    const mixable = groups.filter((group) => group.some((other) => !haveDifferentTags(branch, other, named)));
    groups = [...groups.filter((group) => !mixable.includes(group)), [...mixable.flat(), branch]];
  }
  return groups.flatMap((group) => blend(group) ?? []);
}

function haveDifferentTags(a: Schema, b: Schema, named: Map<string, Schema>): boolean {
  const valuesOf = (schema: Schema | undefined): unknown[] | undefined => {
    const branches = branchesIn(schema ?? {}, named);
    return branches.every((branch) => branch.enum) ? branches.flatMap((branch) => branch.enum) : undefined;
  };
  return Object.entries(a.properties ?? {}).some(([name, schema]) => {
    const ours = valuesOf(schema);
    const theirs = valuesOf(b.properties?.[name]);
    return ours && theirs && !ours.some((value) => theirs.includes(value));
  });
}

function blend(group: Schema[]): Schema | undefined {
  const byName = Map.groupBy(
    group.flatMap((branch) => Object.entries(branch.properties ?? {})),
    ([name]) => name,
  );
  const coversAll = (branch: Schema): boolean => Object.keys(branch.properties ?? {}).length === byName.size;
  if (group.every((branch) => branch.additionalProperties || coversAll(branch))) return undefined;

  const required = [...byName.keys()].filter((name) =>
    group.every((branch) => branch.required?.includes(name)),
  );
  const properties = [...byName].map(([name, found]) => {
    const schemas = found.map(([, schema]) => schema);
    return [name, schemas.find((schema) => schema.writeOnly) ? privateUnion(schemas) : unionOf(schemas)];
  });
  return {
    type: "object",
    properties: Object.fromEntries(properties),
    ...(required.length > 0 && { required }),
  };
}

function privateUnion(schemas: Schema[]): Schema {
  return asWriteOnly(unionOf(schemas.map(({ writeOnly: _, ...schema }) => schema)));
}

/** A reference takes no other keyword, so a private one is wrapped. */
export function asWriteOnly(schema: Schema): Schema {
  return { ...(schema.$ref === undefined ? schema : { anyOf: [schema] }), writeOnly: true };
}
